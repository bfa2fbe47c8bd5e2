package org.verbena.core.lemon;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFDataMgr;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.shacl.ShaclValidator;
import org.apache.jena.shacl.validation.ReportEntry;
import org.apache.jena.shacl.validation.Severity;
import org.apache.jena.sparql.graph.GraphFactory;
import org.apache.jena.vocabulary.RDF;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.verbena.testing.SharedFiles;

class ConformanceTest {
    /** The terms that we may use from vocabularies whose files are not at hand, as their specifications name them. */
    private static final Map<String, Set<String>> LISTED = Map.of(
            Dialect.ORIGINAL,
            names("""
                    Lexicon entry language LexicalEntry SynRoleMarker Form canonicalForm otherForm writtenRep sense
                    LexicalSense reference synBehavior marker subjOfProp objOfProp isA condition propertyDomain
                    propertyRange example UsageExample value"""),
            Dialect.MODULES + "frac#",
            names("Attestation attestation quotedText Frequency frequency observedIn"),
            Dialect.PROV,
            names("Activity Entity SoftwareAgent used wasAssociatedWith wasGeneratedBy"),
            "http://purl.org/dc/terms/",
            names("source title"),
            "http://rdfs.org/ns/void#",
            names("entities"),
            "urn:verbena:lex#",
            names("template confidence frequency fit same narrower broader"),
            RDF.uri,
            names("type value"),
            "http://www.w3.org/2000/01/rdf-schema#",
            names("label"));

    private static TestLexicon lexicon;

    @BeforeAll
    static void publish(@TempDir Path folder) {
        lexicon = new TestLexicon(folder, TestLexicon.SAMPLE);
    }

    @Test
    void theCommunitysShapesFindNothingToWarnOf() throws IOException {
        // One of their queries uses a prefix that it does not declare.
        String text = Files.readString(SharedFiles.get("data/vocabularies/ontolex-shapes.ttl"))
                .replace("SELECT $this", "PREFIX rdf: <" + RDF.uri + "> SELECT $this");
        Graph shapes = RDFParser.fromString(text, Lang.TURTLE).toGraph();
        Graph dump = lexicon.parsed(Dialect.ONTOLEX, Format.TTL);
        assertThat(faults(shapes, dump)).isEmpty();

        dump.remove(Node.ANY, Dialect.ONTOLEX.core("reference"), TestLexicon.CAPITAL);
        assertThat(faults(shapes, dump)).hasSize(1);
    }

    @ParameterizedTest
    @EnumSource
    void framesHaveTheirShapes(Dialect dialect) throws IOException {
        String text = IOUtils.resourceToString("/org/verbena/core/lemon/frame-shapes.ttl", UTF_8);
        if (dialect == Dialect.LEMON) {
            text = text.replaceAll(Dialect.MODULES + "\\w+#", Dialect.ORIGINAL).replace("/3.0/", "/2.0/");
        }
        Graph shapes = RDFParser.fromString(text, Lang.TURTLE).toGraph();
        Graph dump = lexicon.parsed(dialect, Format.TTL);
        assertThat(faults(shapes, dump)).isEmpty();

        dump.remove(Node.ANY, dialect.lexinfo("directObject"), Node.ANY);
        assertThat(faults(shapes, dump))
                .as("the frame of 'found' and both its senses")
                .hasSize(3);
    }

    @ParameterizedTest
    @EnumSource
    void everyTermExistsInItsVocabulary(Dialect dialect) {
        List<String> files = dialect == Dialect.ONTOLEX
                ? List.of("ontolex", "synsem", "lime", "lexinfo-3.0")
                : List.of("lexinfo-2.0");
        Graph vocabularies = GraphFactory.createDefaultGraph();
        files.forEach(name -> RDFDataMgr.read(
                vocabularies,
                SharedFiles.get("data/vocabularies/" + name + ".ttl").toString()));
        List<Node> terms = lexicon.parsed(dialect, Format.NT).stream()
                .flatMap(ConformanceTest::terms)
                .distinct()
                .toList();
        assertThat(terms)
                .hasSizeGreaterThan(40)
                .allMatch(term -> vocabularies.contains(term, RDF.Nodes.type, Node.ANY)
                        || LISTED.getOrDefault(term.getNameSpace(), Set.of()).contains(term.getLocalName()));
    }

    private static Stream<Node> terms(Triple triple) {
        Node object = triple.getObject();
        boolean isTerm = triple.getPredicate().equals(RDF.Nodes.type)
                || (object.isURI() && object.getURI().contains("lexinfo#"));
        return isTerm ? Stream.of(triple.getPredicate(), object) : Stream.of(triple.getPredicate());
    }

    private static List<ReportEntry> faults(Graph shapes, Graph data) {
        return ShaclValidator.get().validate(shapes, data).getEntries().stream()
                .filter(entry -> !entry.severity().level().equals(Severity.Info.level()))
                .toList();
    }

    private static Set<String> names(String text) {
        return Set.of(text.split("\\s+"));
    }
}
