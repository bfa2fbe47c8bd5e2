package org.verbena.store.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.riot.RDFWriter;
import org.apache.jena.riot.system.StreamRDF;
import org.apache.jena.riot.system.StreamRDFBase;
import org.apache.jena.riot.system.StreamRDFLib;
import org.apache.jena.sparql.graph.GraphFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.verbena.store.VerbenaException;

class RdfFilesTest {
    private static final String GOOD = "<http://example.org/s> <http://example.org/p> <http://example.org/o> .\n";
    private static final String ONTOLOGY = """
            PREFIX : <http://example.org/>
            PREFIX owl: <http://www.w3.org/2002/07/owl#>
            PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
            :onto a owl:Ontology ; owl:imports <file:///absent/other.owl> .
            :serves a owl:ObjectProperty .
            :Tea a owl:Class .
            :Cafe a owl:Class ; rdfs:label "café 😀"@en ;
                rdfs:subClassOf [ a owl:Restriction ; owl:onProperty :serves ; owl:someValuesFrom :Tea ] .
            """;

    @TempDir
    Path folder;

    static Stream<String> syntaxes() {
        Stream<String> rdf = Stream.of(Lang.NT, Lang.TTL, Lang.TRIG, Lang.RDFXML, Lang.JSONLD, Lang.TRIX)
                .map(lang -> RDFWriter.source(ontology()).lang(lang).asString());
        return Stream.concat(rdf, Stream.of("""
                # Functional syntax
                Prefix(:=<http://example.org/>)
                Ontology(<http://example.org/onto> Import(<file:///absent/other.owl>)
                Declaration(Class(:Cafe)) Declaration(Class(:Tea)) Declaration(ObjectProperty(:serves))
                AnnotationAssertion(rdfs:label :Cafe "café 😀"@en)
                SubClassOf(:Cafe ObjectSomeValuesFrom(:serves :Tea)))
                """, """
                <Ontology xmlns="http://www.w3.org/2002/07/owl#" ontologyIRI="http://example.org/onto"
                  xml:base="http://example.org/">
                <Import>file:///absent/other.owl</Import>
                <SubClassOf><Class IRI="Cafe"/>
                <ObjectSomeValuesFrom><ObjectProperty IRI="serves"/><Class IRI="Tea"/></ObjectSomeValuesFrom></SubClassOf>
                <AnnotationAssertion><AnnotationProperty IRI="http://www.w3.org/2000/01/rdf-schema#label"/>
                <IRI>Cafe</IRI><Literal xml:lang="en">café 😀</Literal></AnnotationAssertion>
                </Ontology>
                """, """
                Prefix: : <http://example.org/>
                Ontology: <http://example.org/onto>
                Import: <file:///absent/other.owl>
                ObjectProperty: serves
                Class: Tea
                Class: Cafe
                    Annotations: rdfs:label "café 😀"@en
                    SubClassOf: serves some Tea
                """));
    }

    @ParameterizedTest
    @MethodSource("syntaxes")
    void everySyntaxReadsTheSameHoweverItWasSaved(String text) throws IOException {
        List<Path> files = List.of(
                write("plain.owl", text),
                write("from windows.OWL", "\uFEFF" + text.replace("\n", "\r\n")),
                Files.write(folder.resolve("packed.ttl.gz"), inTwoStreams("gz", text)),
                Files.write(folder.resolve("databus.ttl.bzip2"), inTwoStreams("bzip2", text)),
                Files.write(folder.resolve("PACKED.RDF.BZ2"), inTwoStreams("bzip2", text)));
        for (Path file : files) {
            assertThat(RdfFiles.hasRdfName(file)).isTrue();
            Graph graph = read(file);
            assertThat(graph.isIsomorphicWith(ontology()))
                    .as("%s: %s", file, graph)
                    .isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"dump.ttl", "dump.nt"})
    void aDumpsBadLinesAreSkippedAndItsOddOnesKept(String name) throws IOException {
        String start = "<http://example.org/s> <http://example.org/p> ";
        List<String> bad = List.of(
                start + "<http://example.org/a\\\"b\\\"> .",
                start + "\"cut \\u00\"@en .",
                start + "\"untagged\"^^<http://www.w3.org/1999/02/22-rdf-syntax-ns#langString> .",
                start + "<http://example.org/a space> .",
                start + "\"cut off, here,",
                start + "\"say \"hello\", twice\"@en .",
                "<http://example.org/cut> <http://example.org/off>",
                start + "\"in '''bold''' \\u0\"@en .",
                start + "\"a \"1\" in quotes\"@en .",
                "not RDF at all");
        List<String> odd = List.of(
                start + "<http://example.org/`Abdu> .",
                start + "<http://example.org/a\uFFFCb> .",
                start + "<http://example.org/career__1> . # a remark",
                start + "\"\\U0001F600 \uFFFD\"@en-GB .");
        Path file =
                write(name, "# started\n" + String.join("\n", bad) + "\n" + String.join("\n", odd) + "\n# completed");
        Files.write(file, ("\n" + start + "\"Latin é\" .").getBytes(ISO_8859_1), StandardOpenOption.APPEND);

        Graph graph = GraphFactory.createDefaultGraph();
        List<Long> numbers = new ArrayList<>();
        RdfFiles.read(
                file,
                RdfFiles.base(name),
                new UUID(0, 0),
                StreamRDFLib.graph(graph),
                (path, number, line, why) -> numbers.add(number));

        assertThat(numbers).containsExactly(2L, 3L, 4L, 5L, 6L, 7L, 8L, 9L, 10L, 11L, 17L);
        assertThat(graph.size()).isEqualTo(odd.size());
        assertRefused(file, name + ", line 2");
    }

    @Test
    void turtleThatStartsLikeADumpIsReadAsTurtle() throws IOException {
        String start = "_:b <http://example.org/p> \"first\" .\n" + GOOD.repeat(4999) + "_:b a <#Thing> .\n"
                + "@prefix : <http://example.org/> .\n";
        Graph graph = read(write("late.ttl", start + "_:b :p\n  \"second\" , 3 .\n"));
        assertThat(graph.size()).isEqualTo(5);
        assertThat(graph.stream().map(Triple::getSubject).distinct()).hasSize(2);
        assertRefused(write("broken.ttl", start + ":a :b .\n"), "broken.ttl, line 5003");
    }

    @ParameterizedTest
    @ValueSource(strings = {"gz", "bzip2"})
    void aTruncatedArchiveIsAnError(String packing) throws IOException {
        String lines = IntStream.range(0, 20_000)
                .mapToObj(i -> GOOD.replace("/o>", "/" + i + ">"))
                .collect(Collectors.joining());
        for (String text : List.of(lines, ONTOLOGY + lines)) {
            byte[] whole = inTwoStreams(packing, text);
            assertRefused(
                    Files.write(folder.resolve("cut.ttl.z"), Arrays.copyOf(whole, whole.length - 20)), "truncated");
        }
    }

    @Test
    void whatIsNotRdfIsRefusedWithItsCause() throws IOException {
        assertRefused(
                write("dump.ttl.bz2", "<!DOCTYPE HTML PUBLIC \"-//IETF//DTD HTML 2.0//EN\">\n<html>404"), "HTML page");
        assertRefused(write("dump.nt", "<html>\r\n<head><title>502</title></head>"), "HTML page");
        assertRefused(write("dump.nt", "Not Found\n"), "dump.nt, line 1");
        assertRefused(write("a.owl", "<?xml version=\"1.0\"?>\n<Error><Code>AccessDenied</Code></Error>"), "a.owl");
        assertRefused(write("a.json", "{\"error\": \"rate limit\"}"), "JSON-LD");
        assertRefused(write("two.jsonld", "{\"a:p\": 1}\n{\"a:p\": 2}"), "one array");
        assertRefused(write("a.ofn", "Prefix(:=<http://example.org/>)\nOntology(\nSubClassOf(:A))"), "line 3");
        assertRefused(
                write("a.omn", "Prefix: : <http://example.org/>\nOntology:\nClass: A\n  SubClassOf: and"), "line 4");
        assertRefused(write("a.owx", "<Ontology xmlns=\"http://www.w3.org/2002/07/owl#\">\n<Declaration>"), "a.owx");
        assertRefused(write("deep.ttl", ONTOLOGY + ":a :b " + "[ :c ".repeat(100_000)), "nested too deeply");
        assertRefused(Files.write(folder.resolve("wide.ttl"), ONTOLOGY.getBytes(UTF_16)), "UTF-16");
        assertRefused(Files.write(folder.resolve("latin.ttl"), ONTOLOGY.getBytes(ISO_8859_1)), "not UTF-8");
        assertRefused(folder.resolve("absent.ttl"), "does not exist");
    }

    static Stream<String> closedSyntaxes() {
        return syntaxes().filter(text -> text.matches("(?s)(<(?!http)|[{#]).*"));
    }

    /** Manchester syntax is left out: it has no closing mark, so most of its beginnings are whole documents. */
    @ParameterizedTest
    @MethodSource("closedSyntaxes")
    void aDocumentWithAClosingMarkIsRefusedWhereverItIsCut(String text) {
        String whole = text.strip();
        for (int length = whole.length() - 1; length > 50; length -= 23) {
            byte[] cut = whole.substring(0, length).getBytes(UTF_8);
            assertThatThrownBy(() -> RdfFiles.read(new ByteArrayInputStream(cut), "cut.owl", StreamRDFLib.sinkNull()))
                    .isInstanceOf(VerbenaException.class)
                    .hasMessageContaining("cut.owl");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@prefix : <#> . :ada <urn:x:p> :bob .",
                "<#ada> <urn:x:p> <#bob> .",
                "{\"@id\": \"#ada\", \"urn:x:p\": {\"@id\": \"#bob\"}}",
                """
                <rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="urn:x:">
                <rdf:Description rdf:ID="ada"><p rdf:resource="#bob"/></rdf:Description></rdf:RDF>""",
                """
                <TriX xmlns="http://www.w3.org/2004/03/trix/trix-1/"><graph><triple>
                <uri>#ada</uri><uri>urn:x:p</uri><uri>#bob</uri></triple></graph></TriX>""",
                """
                <Ontology xmlns="http://www.w3.org/2002/07/owl#"><ObjectPropertyAssertion><ObjectProperty IRI="urn:x:p"/>
                <NamedIndividual IRI="#ada"/><NamedIndividual IRI="#bob"/></ObjectPropertyAssertion></Ontology>""",
                "Ontology(ObjectPropertyAssertion(<urn:x:p> <#ada> <#bob>))",
                "Prefix: : <#> Ontology: ObjectProperty: <urn:x:p> Individual: bob Individual: ada Facts: <urn:x:p> bob"
            })
    void relativeIrisAreTheSameWhereverTheFileIs(String text) throws IOException {
        Files.createDirectory(folder.resolve("moved"));
        Graph here = read(write("my people.owl", text));
        Graph there = read(Files.write(folder.resolve("moved/my people.owl.gz"), inTwoStreams("gz", text)));
        assertThat(here.isIsomorphicWith(there)).isTrue();
        assertThat(here.stream(null, NodeFactory.createURI("urn:x:p"), null))
                .singleElement()
                .extracting(triple -> triple.getSubject().getURI())
                .isEqualTo("https://verbena.invalid/my_people.owl#ada");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "'@id': 'http://e/a b', 'a:p': 1                                       | http://e/a b",
                "'a:p': {'@id': 'Ada Lovelace'}                                        | Ada Lovelace",
                "'@context': {'@base': 'http://e/'}, '@id': 'Ada Lovelace', 'a:p': 1   | Ada Lovelace",
                "'@context': {'@vocab': 'http://e/'}, 'first name': 'Ada'              | first name",
                "'@context': {'a:p': {'@type': '@id'}}, 'a:p': {'@list': ['100%']}     | 100%",
                "'@id': 'Ada%20Lovelace', 'a:p': 1                                     | Write it in full",
                "'@type': 'http://e/A B'                                               | http://e/A B",
                "'a:p': {'@value': '1', '@type': 'http://e/a b'}                       | invalid type",
                "'a:p': {'@value': 'colour', '@language': 'en_GB'}                     | language tag"
            })
    void jsonLdWithAMalformedTermIsRefused(String members, String cause) throws IOException {
        assertRefused(write("a.jsonld", ("{" + members + ", 'a:good': 'a text'}").replace('\'', '"')), cause);
    }

    @Test
    void jsonLdKeepsTheOddIrisThatTurtleKeeps() throws IOException {
        Graph turtle = read(write("a.ttl", "<http://e/100%> <a:p> <http://e/a%20b>, <http://e/[1]x>, 'a b' ."));
        Graph jsonLd = read(write("a.jsonld", """
                {"@id": "http://e/100%", "a:p": [{"@id": "http://e/a%20b"}, {"@id": "http://e/[1]x"}, "a b"]}"""));
        assertThat(jsonLd.find().toSet()).hasSize(3).isEqualTo(turtle.find().toSet());
    }

    @Test
    void aConfigurationMayLackItsLastDot() throws IOException {
        Path file = write("config.ttl", "@prefix : <#>\n:words :models <models>\n");
        Graph graph = GraphFactory.createDefaultGraph();
        RdfFiles.readConfiguration(file, StreamRDFLib.graph(graph));
        assertThat(graph.stream().map(triple -> triple.getObject().getURI()))
                .containsExactly(folder.resolve("models").toUri().toString());
        assertRefused(file, "config.ttl, line");
    }

    @Test
    void owlKeepsPropertiesThatXmlCannotNameAndEveryLiteral() throws IOException {
        Graph graph = read(write("numeric.ofn", """
                Prefix(:=<http://e/>)
                Ontology(<http://e/o>
                ObjectPropertyAssertion(<http://e/id/116680003> :a :b)
                DataPropertyAssertion(<http://e/id/2> :a "5"^^xsd:decimal)
                DataPropertyAssertion(<http://e/id/2> :a "plain"))
                """));
        String expected = """
                PREFIX : <http://e/>
                :a <http://e/id/116680003> :b ; <http://e/id/2> "5"^^<http://www.w3.org/2001/XMLSchema#decimal>, "plain" .
                """;
        assertThat(graph.find().toSet())
                .containsAll(RDFParser.fromString(expected, Lang.TTL)
                        .toGraph()
                        .find()
                        .toSet());
    }

    @Test
    void anOwlListIsAnRdfCollection() throws IOException {
        Graph graph = read(write("list.ofn", "Ontology(SubClassOf(<a:A> ObjectUnionOf(<a:B> <a:C>)))"));
        String expected = """
                PREFIX owl: <http://www.w3.org/2002/07/owl#>
                [] a owl:Ontology . <a:B> a owl:Class . <a:C> a owl:Class .
                <a:A> a owl:Class ;
                    <http://www.w3.org/2000/01/rdf-schema#subClassOf> [ a owl:Class ; owl:unionOf (<a:B> <a:C>) ] .
                """;
        assertThat(graph.isIsomorphicWith(
                        RDFParser.fromString(expected, Lang.TTL).toGraph()))
                .as("%s", graph)
                .isTrue();
    }

    @Test
    void rdfThatIsPackedOtherwiseCountsUntilItIsUnpacked() throws IOException {
        Path packed = Files.write(folder.resolve("dump.nt.xz"), HexFormat.of().parseHex("fd377a585a000004"));
        assertThat(RdfFiles.hasRdfName(packed)).isTrue();
        assertRefused(packed, "Unpack it first");
        write("dump.nt", GOOD);
        assertThat(RdfFiles.hasRdfName(packed)).isFalse();
    }

    @ParameterizedTest
    @MethodSource("syntaxes")
    void aFaultOfTheReceiverIsNotBlamedOnTheFile(String text) throws IOException {
        Path file = write("good.owl", text);
        RuntimeException full = new IllegalStateException("The disk is full");
        StreamRDF failing = new StreamRDFBase() {
            @Override
            public void triple(Triple triple) {
                throw full;
            }
        };
        assertThatThrownBy(() -> RdfFiles.read(file, failing)).isSameAs(full);
    }

    @Test
    void aContextInAnotherDocumentIsNotFetched() throws IOException {
        Path context = write("context.jsonld", "{\"@context\": {\"@vocab\": \"http://example.org/\"}}");
        assertRefused(
                write("a.jsonld", "{\"@context\": \"" + context.toUri() + "\", \"name\": \"A\"}"),
                "context.jsonld> is never fetched");
    }

    @ParameterizedTest
    @ValueSource(strings = {"""
                <rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://example.org/">
                <rdf:Description rdf:about="http://example.org/s"><p>said &outside;</p></rdf:Description></rdf:RDF>
                """, """
                <Ontology xmlns="http://www.w3.org/2002/07/owl#"><AnnotationAssertion>
                <AnnotationProperty IRI="http://example.org/p"/><IRI>http://example.org/s</IRI>
                <Literal>said &outside;</Literal></AnnotationAssertion></Ontology>
                """, """
                <TriX xmlns="http://www.w3.org/2004/03/trix/trix-1/"><graph><triple><uri>http://example.org/s</uri>
                <uri>http://example.org/p</uri><plainLiteral>said &outside;</plainLiteral></triple></graph></TriX>
                """})
    void anExternalEntityIsNotRead(String body) throws IOException {
        String type = "<!DOCTYPE any SYSTEM \"%s\" [ <!ENTITY outside SYSTEM \"%s\"> ]>\n"
                .formatted(
                        folder.resolve("absent.dtd").toUri(),
                        write("outside.txt", "from elsewhere").toUri());
        String outcome;
        try {
            outcome = read(write("a.owl", type + body)).toString();
        } catch (VerbenaException refused) {
            outcome = refused.getMessage();
        }
        assertThat(outcome).containsAnyOf("said", "outside").doesNotContain("from elsewhere", "absent.dtd");
    }

    private static void assertRefused(Path file, String cause) {
        assertThatThrownBy(() -> read(file))
                .isInstanceOf(VerbenaException.class)
                .hasMessageContaining(cause);
    }

    private static Graph ontology() {
        return RDFParser.fromString(ONTOLOGY, Lang.TTL).toGraph();
    }

    private static Graph read(Path file) {
        Graph graph = GraphFactory.createDefaultGraph();
        RdfFiles.read(file, StreamRDFLib.graph(graph));
        return graph;
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private static byte[] inTwoStreams(String packing, String text) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        int half = bytes.length / 2;
        for (byte[] part : List.of(Arrays.copyOf(bytes, half), Arrays.copyOfRange(bytes, half, bytes.length))) {
            try (OutputStream out = new CompressorStreamFactory().createCompressorOutputStream(packing, packed)) {
                out.write(part);
            }
        }
        return packed.toByteArray();
    }
}
