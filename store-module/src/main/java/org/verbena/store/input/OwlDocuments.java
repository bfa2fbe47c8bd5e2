package org.verbena.store.input;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.irix.IRIs;
import org.apache.jena.riot.lang.LabelToNode;
import org.apache.jena.riot.system.StreamRDF;
import org.apache.jena.vocabulary.RDF;
import org.semanticweb.owlapi.functional.parser.OWLFunctionalSyntaxOWLParser;
import org.semanticweb.owlapi.io.OWLParser;
import org.semanticweb.owlapi.io.RDFLiteral;
import org.semanticweb.owlapi.io.RDFNode;
import org.semanticweb.owlapi.io.RDFResource;
import org.semanticweb.owlapi.io.RDFTriple;
import org.semanticweb.owlapi.io.StreamDocumentSource;
import org.semanticweb.owlapi.manchestersyntax.parser.ManchesterOWLSyntaxOntologyParser;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAnnotationProperty;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLDataProperty;
import org.semanticweb.owlapi.model.OWLDatatype;
import org.semanticweb.owlapi.model.OWLImportsDeclaration;
import org.semanticweb.owlapi.model.OWLNamedIndividual;
import org.semanticweb.owlapi.model.OWLObjectProperty;
import org.semanticweb.owlapi.model.OWLOntology;
import org.semanticweb.owlapi.model.OWLOntologyCreationException;
import org.semanticweb.owlapi.model.OWLOntologyLoaderConfiguration;
import org.semanticweb.owlapi.model.OWLOntologyManager;
import org.semanticweb.owlapi.model.OWLRuntimeException;
import org.semanticweb.owlapi.owlxml.parser.OWLXMLParser;
import org.semanticweb.owlapi.rdf.RDFRendererBase;
import uk.ac.manchester.cs.owl.owlapi.OWLDataFactoryImpl;
import uk.ac.manchester.cs.owl.owlapi.OWLOntologyFactoryImpl;
import uk.ac.manchester.cs.owl.owlapi.OWLOntologyManagerImpl;
import uk.ac.manchester.cs.owl.owlapi.concurrent.NoOpReadWriteLock;
import uk.ac.manchester.cs.owl.owlapi.concurrent.NonConcurrentOWLOntologyBuilder;

/** Reads the OWL syntaxes that Jena cannot. The OWL API is optional, so no other class here may mention it. */
final class OwlDocuments {
    private static final int MESSAGE_LINES = 3;

    private OwlDocuments() {}

    static void read(InputStream document, Syntax syntax, String base, LabelToNode blankNodes, StreamRDF out)
            throws IOException {
        OWLParser parser = switch (syntax) {
            case OWL_XML -> new OWLXMLParser();
            case FUNCTIONAL -> new OWLFunctionalSyntaxOWLParser();
            default -> new ManchesterOWLSyntaxOntologyParser();
        };
        OWLOntologyManager manager = new ManagerWithoutImports();
        manager.getOntologyFactories().add(new OWLOntologyFactoryImpl(new NonConcurrentOWLOntologyBuilder()));
        StreamDocumentSource source = new StreamDocumentSource(document, IRI.create(base), null, null);
        try {
            OWLOntology ontology = manager.createOntology();
            manager.setOntologyFormat(ontology, parser.parse(source, ontology, new OWLOntologyLoaderConfiguration()));
            new TripleRenderer(ontology, base, blankNodes, out).render();
        } catch (OWLOntologyCreationException | OWLRuntimeException e) {
            throw new IOException(firstLines(String.valueOf(e.getMessage())), e);
        }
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

    /**
     * Hands the OWL API's triples straight to Jena. Its RDF/XML cannot name a property that ends in a number, and its
     * Turtle turns the decimal 5 into an integer.
     */
    private static final class TripleRenderer extends RDFRendererBase {
        private final String base;
        private final LabelToNode blankNodes;
        private final StreamRDF out;

        TripleRenderer(OWLOntology ontology, String fileBase, LabelToNode blankNodes, StreamRDF out) {
            super(ontology);
            this.base = ontology.getOntologyID()
                    .getOntologyIRI()
                    .filter(IRI::isAbsolute)
                    .map(IRI::toString)
                    .orElse(fileBase);
            this.blankNodes = blankNodes;
            this.out = out;
        }

        /** Gives the triples of a node, and of the blank nodes that it leads to. */
        @Override
        protected void render(RDFResource node, boolean root) {
            Set<RDFNode> seen = new HashSet<>(Set.of(node));
            Deque<RDFNode> waiting = new ArrayDeque<>(seen);
            while (!waiting.isEmpty()) {
                for (RDFTriple triple : getRDFGraph().getTriplesForSubject(waiting.remove())) {
                    RDFNode object = triple.getObject();
                    Triple said = Triple.create(term(triple.getSubject()), term(triple.getPredicate()), term(object));
                    // The OWL API types each cell of a list, which OWL's mapping to RDF does not.
                    if (!(said.getPredicate().equals(RDF.Nodes.type)
                            && said.getObject().equals(RDF.Nodes.List))) {
                        out.triple(said);
                    }
                    if (object.isAnonymous() && seen.add(object)) {
                        waiting.add(object);
                    }
                }
            }
        }

        private Node term(RDFNode node) {
            if (node instanceof RDFLiteral literal) {
                String type = literal.getDatatype().toString();
                return literal.hasLang() || literal.isPlainLiteral() || type.equals(RDF.dtLangString.getURI())
                        ? NodeFactory.createLiteralLang(literal.getLexicalValue(), literal.getLang())
                        : NodeFactory.createLiteralDT(literal.getLexicalValue(), NodeFactory.getType(type));
            }
            String name = node.getIRI().toString();
            if (node.isAnonymous()) {
                return blankNodes.get(null, name);
            }
            return NodeFactory.createURI(node.getIRI().isAbsolute() ? name : IRIs.resolve(base, name));
        }

        @Override
        protected void beginDocument() {}

        @Override
        protected void endDocument() {}

        @Override
        protected void writeBanner(String name) {}

        @Override
        protected void writeAnnotationPropertyComment(OWLAnnotationProperty property) {}

        @Override
        protected void writeDataPropertyComment(OWLDataProperty property) {}

        @Override
        protected void writeObjectPropertyComment(OWLObjectProperty property) {}

        @Override
        protected void writeClassComment(OWLClass type) {}

        @Override
        protected void writeDatatypeComment(OWLDatatype datatype) {}

        @Override
        protected void writeIndividualComments(OWLNamedIndividual individual) {}
    }
}
