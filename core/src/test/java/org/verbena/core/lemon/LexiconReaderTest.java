package org.verbena.core.lemon;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.verbena.core.lemon.TestLexicon.EX;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.verbena.core.decision.TermKind;
import org.verbena.core.lemon.ReadLexicon.Reason;
import org.verbena.core.lemon.ReadLexicon.Skipped;
import org.verbena.english.clause.Templates;
import org.verbena.store.VerbenaException;

class LexiconReaderTest {
    private static final String XML_ENTRY = """
            <rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://lemon-model.net/lemon#">
              <LexicalEntry>
                <canonicalForm><Form><writtenRep>word&outside;</writtenRep></Form></canonicalForm>
                <sense><LexicalSense/></sense>
              </LexicalEntry>
            </rdf:RDF>""";

    @TempDir
    private Path folder;

    @Test
    void readsArgumentsRatherThanClassesAndSaysWhatItCouldNotUse() throws IOException {
        ReadLexicon read = read("varied.ttl", "\uFEFF" + varied());
        assertThat(templates(read))
                .containsExactly(
                        "City town",
                        "capital {o} is the chief town of {s}",
                        "deathCause {s} perishes from {o}",
                        "deathPlace {s} perishes at {o}",
                        "founder {s} is set up by {o}");
        assertThat(read.skipped())
                .extracting(skipped -> skipped.reason() + " " + skipped.what().replace(EX, ""))
                .containsExactlyInAnyOrder(
                        "NOT_ENGLISH \"Hauptstadt\" for <capital>",
                        "COMPOUND \"grandchild\"",
                        "NO_FRAME \"host\" for <venue>",
                        "THIRD_ARGUMENT \"spend\" for <deathPlace>",
                        "NO_MARKER \"happen\" for <venue>",
                        "BUILT_IN \"label\" for <http://www.w3.org/2000/01/rdf-schema#label>");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "EX:deathPlace\tdie in\tforward\t0.9\nEX:capital\tcapital of\tinverse\t1.0\n",
                "\uFEFFproperty\tphrase\tdirection\r\nEX:deathPlace\tdied in\tForward\r\n\t\t\r\nEX:capital\tcapital of\tinverse",
                "property;phrase;direction;score\r\nEX:deathPlace;die in;forward;0,9\r\nEX:capital;capital of;inverse;1",
                "# Ours\nDirection\tnote\tPhrase\tProperty\nforward\t\tdie in\tEX:deathPlace\ninverse\t?\tcapital of\tEX:capital",
                "\"EX:deathPlace\"\t\"die\u00A0in \"\tforward\t0,9\t\r<EX:capital>\t{o} is the capital of {s}\tforward\t1\r"
            })
    void aTableReadsTheSameHoweverItWasSaved(String table) throws IOException {
        ReadLexicon read = read("table.tsv", table.replace("EX:", EX));
        assertThat(templates(read)).containsExactly("deathPlace {s} died in {o}", "capital {o} is the capital of {s}");
        assertThat(read.skipped()).isEmpty();
    }

    @Test
    void aBadRowIsReportedWithItsLine() throws IOException {
        String table = String.join(
                "\n",
                EX + "a,die in,forward",
                EX + "a\tdie in\tbackward",
                "dbo:a\tdie in\tforward",
                EX + "a\t\tforward",
                EX + "a\t" + "x".repeat(201) + "\tforward\t1\n");
        List<Skipped> skipped = read("bad.tsv", table).skipped();
        assertThat(skipped)
                .extracting(Skipped::reason)
                .containsExactly(
                        Reason.TOO_FEW_COLUMNS, Reason.NO_DIRECTION, Reason.NO_IRI, Reason.NO_PHRASE, Reason.TOO_LONG);
        assertThat(skipped.get(2).what()).isEqualTo("line 3: dbo:a die in forward");
    }

    @Test
    void aFileThatCannotBeReadGetsAMessageWithItsCause() throws IOException {
        assertRefused(folder.resolve("missing.ttl"), "There is no file");
        assertRefused(Files.writeString(folder.resolve("bad.ttl"), "<a> <b> <c> .\n<a> <b> ."), "line 2");
        assertRefused(Files.writeString(folder.resolve("old.tsv"), EX + "a\tcafé of\tinverse", ISO_8859_1), "UTF-8");
        assertRefused(Files.writeString(folder.resolve("sheet.xlsx"), "PK\3\4"), "tab-separated");
        assertRefused(Files.writeString(folder.resolve("cut.ttl"), "@prefix : <a:> .\n:a :b :Lon"), "line 2");
        String stray = "EX:a\t\"half of\tforward\nEX:a\tconsort of\tforward\nEX:a\tmate\" of\tforward\n";
        assertRefused(Files.writeString(folder.resolve("stray.tsv"), stray), "line 1: a cell starts with a quotation");
        assertRefused(Files.writeString(folder.resolve("deep.ttl"), "<a> <b> " + "(".repeat(200_000)), "nested");
        assertRefused(Files.writeString(folder.resolve("bad.jsonld"), "{\"@graph\": ["), "");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ttl", "nt", "jsonld", "rdf", "tsv"})
    void aCutOffArchiveIsRefused(String ending) throws IOException {
        Format format = Arrays.stream(Format.values())
                .filter(each -> each.extension().equals(ending))
                .findFirst()
                .orElseThrow();
        Path archive = folder.resolve("lexicon." + ending + ".gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(archive))) {
            out.write(new TestLexicon(folder, TestLexicon.SAMPLE)
                    .dump(Dialect.LEMON, format)
                    .getBytes(UTF_8));
        }
        assertThat(LexiconReader.read(archive).proposals())
                .filteredOn(each -> each.kind() == TermKind.PROPERTY)
                .hasSize(7);
        byte[] whole = Files.readAllBytes(archive);
        assertRefused(Files.write(archive, Arrays.copyOf(whole, whole.length - 20)), "cut off");
    }

    /** This module, like the drop-in jar, does not depend on the OWL API's parsers. */
    @Test
    void anOwlSyntaxWithoutItsParserIsRefusedWithTheWayOut() throws IOException {
        assertRefused(Files.writeString(folder.resolve("lexicon.owl"), "Ontology(<a:o>)"), "Save the file as Turtle");
    }

    @Test
    void nothingOutsideTheFileIsFetched() throws IOException {
        AtomicInteger requests = new AtomicInteger();
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            requests.incrementAndGet();
            exchange.sendResponseHeaders(204, -1);
            exchange.close();
        });
        server.start();
        try {
            String remote = "http://127.0.0.1:" + server.getAddress().getPort() + "/outside";
            String local = Files.writeString(folder.resolve("outside"), "{\"@context\": {}}")
                    .toUri()
                    .toString();
            for (String address : List.of(remote, local)) {
                for (String context : List.of("'%s'", "{'@version': 1.1, '@import': '%s'}")) {
                    String document = ("{'@context': " + context + ", '@id': 'urn:x:a'}").replace("%s", address);
                    assertRefused(
                            Files.writeString(folder.resolve("a.jsonld"), document.replace('\'', '"')),
                            "is never fetched");
                }
                String entity = "<!DOCTYPE rdf:RDF SYSTEM '%s' [<!ENTITY outside SYSTEM '%s'>]>".replace("%s", address);
                assertThat(read("a.rdf", entity + XML_ENTRY).skipped())
                        .extracting(Skipped::what)
                        .containsExactly("\"word\"");
            }
        } finally {
            server.stop(0);
        }
        assertThat(requests).hasValue(0);
    }

    private static String varied() throws IOException {
        return IOUtils.resourceToString("/org/verbena/core/lemon/varied.ttl", UTF_8);
    }

    private static void assertRefused(Path file, String cause) {
        assertThatThrownBy(() -> LexiconReader.read(file))
                .isInstanceOf(VerbenaException.class)
                .hasMessageContainingAll(file.toString(), cause);
    }

    private ReadLexicon read(String name, String text) throws IOException {
        return LexiconReader.read(Files.writeString(folder.resolve(name), text));
    }

    private static List<String> templates(ReadLexicon read) {
        return read.proposals().stream()
                .map(each -> each.decision().property().getLocalName() + " "
                        + (each.kind() == TermKind.CLASS
                                ? each.decision().phrase().head()
                                : Templates.of(
                                        each.decision().phrase(),
                                        each.decision().usage())))
                .toList();
    }
}
