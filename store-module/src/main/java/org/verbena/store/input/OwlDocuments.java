package org.verbena.store.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.util.stream.Collectors;
import org.semanticweb.owlapi.functional.parser.OWLFunctionalSyntaxOWLParser;
import org.semanticweb.owlapi.io.OWLParser;
import org.semanticweb.owlapi.io.StreamDocumentSource;
import org.semanticweb.owlapi.manchestersyntax.parser.ManchesterOWLSyntaxOntologyParser;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLDocumentFormat;
import org.semanticweb.owlapi.model.OWLImportsDeclaration;
import org.semanticweb.owlapi.model.OWLOntology;
import org.semanticweb.owlapi.model.OWLOntologyCreationException;
import org.semanticweb.owlapi.model.OWLOntologyLoaderConfiguration;
import org.semanticweb.owlapi.model.OWLOntologyManager;
import org.semanticweb.owlapi.model.OWLRuntimeException;
import org.semanticweb.owlapi.owlxml.parser.OWLXMLParser;
import org.semanticweb.owlapi.rdf.rdfxml.renderer.RDFXMLRenderer;
import uk.ac.manchester.cs.owl.owlapi.OWLDataFactoryImpl;
import uk.ac.manchester.cs.owl.owlapi.OWLOntologyFactoryImpl;
import uk.ac.manchester.cs.owl.owlapi.OWLOntologyManagerImpl;
import uk.ac.manchester.cs.owl.owlapi.concurrent.NoOpReadWriteLock;
import uk.ac.manchester.cs.owl.owlapi.concurrent.NonConcurrentOWLOntologyBuilder;

/** Turns the OWL syntaxes that Jena cannot read into RDF/XML. */
final class OwlDocuments {
    private static final int MESSAGE_LINES = 3;

    private OwlDocuments() {}

    static InputStream asRdfXml(InputStream in, Syntax syntax, String base) throws IOException {
        OWLParser parser = switch (syntax) {
            case OWL_XML -> new OWLXMLParser();
            case FUNCTIONAL -> new OWLFunctionalSyntaxOWLParser();
            default -> new ManchesterOWLSyntaxOntologyParser();
        };
        OWLOntologyManager manager = new ManagerWithoutImports();
        manager.getOntologyFactories().add(new OWLOntologyFactoryImpl(new NonConcurrentOWLOntologyBuilder()));
        StreamDocumentSource source =
                new StreamDocumentSource(new ByteArrayInputStream(in.readAllBytes()), IRI.create(base), null, null);
        ByteArrayOutputStream xml = new ByteArrayOutputStream();
        try (PrintWriter writer = new PrintWriter(xml, false, UTF_8)) {
            OWLOntology ontology = manager.createOntology();
            OWLDocumentFormat format = parser.parse(source, ontology, new OWLOntologyLoaderConfiguration());
            manager.setOntologyFormat(ontology, format);
            new RDFXMLRenderer(ontology, writer, format).render();
        } catch (OWLOntologyCreationException | OWLRuntimeException e) {
            throw new IOException(firstLines(String.valueOf(e.getMessage())), e);
        }
        return new ByteArrayInputStream(xml.toByteArray());
    }

    /** The parsers go on to list every token that they would have taken. */
    private static String firstLines(String message) {
        return message.lines().map(String::strip).limit(MESSAGE_LINES).collect(Collectors.joining(" "));
    }

    private static final class ManagerWithoutImports extends OWLOntologyManagerImpl {
        private static final long serialVersionUID = 1L;

        ManagerWithoutImports() {
            super(new OWLDataFactoryImpl(), new NoOpReadWriteLock());
        }

        @Override
        public void makeLoadImportRequest(OWLImportsDeclaration imported, OWLOntologyLoaderConfiguration settings) {}
    }
}
