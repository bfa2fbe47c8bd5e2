package org.verbena.training.corpus;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.Gson;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.io.input.InfiniteCircularInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.verbena.store.Progress;
import org.verbena.store.VerbenaException;
import org.verbena.testing.SharedFiles;

class TextFilesTest {
    private static final String URL = "https://example.org/wiki?curid=1";
    private static final String TITLE = "Zoë \"Z\" 𠮷 & Co";
    private static final Document ARTICLE = new Document("", TITLE, URL, "It was founded in Köln.\nIts B&Q < 3.");
    private static final String TAGGED =
            "<doc id=\"1\" url=\"%s\" title=\"%s\">\n%2$s\n\n%s\n</doc>\n".formatted(URL, TITLE, ARTICLE.text());

    @Test
    void readsBothFormsOfWikiextractorAlike() {
        String json = new Gson().toJson(Map.of("id", 1, "url", URL, "title", TITLE, "text", ARTICLE.text()));
        assertThat(read(TAGGED)).containsExactly(ARTICLE);
        assertThat(read(TAGGED.replace("&", "&amp;").replace("< 3", "&lt; 3"))).containsExactly(ARTICLE);
        assertThat(read("\n" + json + "\n\n{\"title\": \"Redirect\", \"text\": \"\"}"))
                .containsExactly(ARTICLE);
    }

    @Test
    void readsAFolderInOrderHoweverItsFilesWereSaved(@TempDir Path folder) throws IOException {
        Path inner = Files.createDirectories(folder.resolve("my texts/AA"));
        Files.write(inner.resolve("wiki_00.BZ2"), compress("bzip2", TAGGED));
        Files.writeString(inner.resolve("wiki_01"), "\uFEFF" + TAGGED.replace("\n", "\r\n"));
        Files.write(inner.resolve("x.txt.gz"), compress("gz", "Zoe\u0308 lives here."));
        Files.write(inner.resolve(".DS_Store"), new byte[] {0, 1});
        assertThat(read(folder)).containsExactly(ARTICLE, ARTICLE, new Document("", "", "x.txt", "Zoë lives here."));
    }

    @Test
    void joinsWrappedLinesButNotHeadings() {
        String text = """
                Early life
                The engineer who drew the first plans of the bridge was born in
                Leeds and died
                in York.
                She was famous.

                [1] A note.
                """;
        assertThat(read(text))
                .map(Document::text)
                .containsExactly(
                        "Early life\nThe engineer who drew the first plans of the bridge was born in Leeds and died in"
                                + " York.\nShe was famous.",
                        "[1] A note.");
    }

    @Property(tries = 100, seed = "1")
    void plainTextLosesNoWord(@ForAll @Chars({'a', 'B', '.', ' ', '\n', '\r'}) @StringLength(max = 300) String piece) {
        String text = ("the " + piece + "\n").repeat(200);
        String kept = String.join(" ", read(text).stream().map(Document::text).toList());
        assertThat(kept.split("\\s+")).containsExactly(text.split("\\s+"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Die Brücke wurde von einer Firma aus der Stadt gebaut und ist seit 1990 in Betrieb.",
                "Le pont est situé dans la vallée et relie les deux rives du fleuve.",
                "Ulm ist die Stadt der Brücken.",
                "El puente fue construido por una empresa de la ciudad.",
                "Мост был построен в 1990 году и соединяет два берега реки.",
                "Most został zbudowany przez miejscową firmę i łączy dwa brzegi rzeki, która płynie obok."
            })
    void leavesOutAndCountsOtherLanguages(String text) {
        List<Document> kept = new ArrayList<>();
        String english = "Juan de la Cierva y de Codorníu (Хуан де ла Сьерва) was an engineer.";
        assertThat(TextFiles.read(stream((text + "\n\n" + english).getBytes(UTF_8)), "t", "t", kept::add))
                .isEqualTo(1);
        assertThat(kept).map(Document::text).containsExactly(english);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "<!DOCTYPE html>~<p>Not found | line 1: this is an HTML page",
                "<http://a/b> <http://a/c> \"D\" . | line 1: this is RDF",
                "<mediawiki xmlns> | line 1: this is XML",
                "<doc id=\"1\" title=\"A\">~A~~Cut off | line 5: an article has no </doc>",
                "{\"text\": \"A.\"}~{\"text\": \"Cut | line 2: this is not valid JSON",
                "{\"title\": \"A\", \"body\": \"B\"} | line 1: the object has no \"text\"",
                "[{\"text\": \"A.\"}] | line 1: this is not a JSON object"
            })
    void namesTheLineOfAFault(String content, String message) {
        assertThatThrownBy(() -> read(content.replace('~', '\n')))
                .isInstanceOf(VerbenaException.class)
                .hasMessageStartingWith("texts/t, " + message);
    }

    @Test
    void aFileNamedAsJsonIsNeverReadAsProse(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.JSONL"), "// exported\n{\"text\": \"A.\"}");
        assertThatThrownBy(() -> read(file)).hasMessageContaining("line 1: this is not valid JSON");
    }

    @Test
    void refusesOtherEncodings() {
        assertThatThrownBy(() -> read(stream("One.\nKöln.".getBytes(ISO_8859_1))))
                .hasMessageContaining("line 2: this is not UTF-8");
        assertThatThrownBy(() -> read(stream("One.".getBytes(UTF_16)))).hasMessageContaining("not UTF-8");
    }

    @Test
    void refusesAnEndlessLine() {
        assertThatThrownBy(() -> read(new InfiniteCircularInputStream("word ".getBytes(UTF_8))))
                .hasMessageContaining("limit of 16 MB");
    }

    @Test
    void readsRealWikiextractorOutput() {
        Path file = SharedFiles.get("data/formats/wiki_01.bz2");
        List<Document> documents = read(file);
        assertThat(documents).hasSizeGreaterThan(100).allSatisfy(document -> {
            assertThat(document.title()).isNotEmpty();
            assertThat(document.source()).startsWith("http");
            assertThat(document.text()).doesNotContain("<doc ", "</doc>").doesNotStartWith(document.title() + "\n\n");
        });
    }

    private static List<Document> read(Path path) {
        List<Document> documents = new ArrayList<>();
        TextFiles.read(path, documents::add, Progress.SILENT);
        return documents;
    }

    private static List<Document> read(String content) {
        return read(stream(content.getBytes(UTF_8)));
    }

    private static List<Document> read(InputStream content) {
        List<Document> documents = new ArrayList<>();
        TextFiles.read(content, "texts/t", "t", documents::add);
        return documents;
    }

    private static InputStream stream(byte[] bytes) {
        return new ByteArrayInputStream(bytes);
    }

    private static byte[] compress(String format, String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new CompressorStreamFactory().createCompressorOutputStream(format, bytes)) {
            out.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }
}
