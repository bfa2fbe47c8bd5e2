package org.verbena.training.corpus;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.apache.pdfbox.pdmodel.font.PDType1Font;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts.FontName;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.verbena.store.Progress;
import org.verbena.store.VerbenaException;

class DocumentFormatTest {
    @TempDir
    Path folder;

    /** Keeps PDFBox from scanning the machine's fonts when a test writes a file. */
    @BeforeAll
    static void useTheBundledFont() {
        new PdfLines("", List.of());
    }

    @Test
    void readsOnlyTheRunningTextOfAPage() throws IOException {
        Document page = read(Files.writeString(folder.resolve("a.HTML"), """
                <!DOCTYPE html><title>Mira Holt | Lives</title><style>p { color: red }</style>
                <nav>Go to the start</nav><ul><li><a href="/">Back to Kent</a></ul>
                <h1>A painter</h1><h2>Early life</h2>
                <p>She was <b>born</b> in
                <a href="k">K&ouml;ln</a>.<sup><a href="#1">[1]</a></sup><script>var a = "It is code.";</script>
                <pre>print it</pre><p hidden>She is hidden.</p>
                <table><tr><th>Key<td>She died in<td>Kent</table>
                <p>She lived<br>in Ash&shy;by.<br>The end</p><footer>All rights are kept.</footer>"""));

        assertThat(page.titles()).containsExactly("Mira Holt | Lives", "Mira Holt", "A painter");
        assertThat(page.text()).isEqualTo("She was born in Köln.\nShe died in\nKent\nShe lived in Ashby.\nThe end");
    }

    @Test
    void aPageMayDeclareAnotherEncodingAndHaveOnlyItsFileNameForATitle() throws IOException {
        byte[] page = "<meta charset=iso-8859-1><p>It is in Köln.".getBytes(ISO_8859_1);

        assertThat(read(Files.write(folder.resolve("Mira_Holt.htm"), page)))
                .isEqualTo(new Document("", "Mira Holt", "Mira_Holt.htm", "It is in Köln."));
    }

    @Test
    void readsMarkdown() throws IOException {
        Document notes = read(Files.writeString(folder.resolve("a.md"), """
                ---
                title: "Mira Holt"
                ---
                # A painter
                She was *born* in
                [Kent](https://example.org/kent)[^1] ~~or Ashby~~ in `1900`.

                ```
                She is code.
                ```

                | Fact | Place |
                |---|---|
                | She died in | Kent |

                [^1]: It is a county.
                """));

        assertThat(notes.titles()).containsExactly("Mira Holt", "A painter");
        assertThat(notes.text()).isEqualTo("She was born in Kent in 1900.\nShe died in\nKent\nIt is a county.");
    }

    @Test
    void readsWord() throws IOException {
        Document word = read(word("a.docx", "", """
                <w:p><w:pPr><w:pStyle w:val="Title"/></w:pPr><w:r><w:t>Mira Holt</w:t></w:r></w:p>
                <w:p><w:pPr><w:pStyle w:val="Heading2"/></w:pPr><w:r><w:t>Early life</w:t></w:r></w:p>
                <w:p><w:r><w:t>She was bo</w:t></w:r><w:del><w:r><w:delText>not</w:delText></w:r></w:del>
                  <w:r><w:t>rn in Kent.</w:t></w:r></w:p>
                <w:tbl><w:tr><w:tc><w:p><w:r><w:t>She died in</w:t></w:r></w:p></w:tc>
                  <w:tc><w:p><w:r><w:t>Kent</w:t></w:r></w:p></w:tc></w:tr></w:tbl>"""));

        assertThat(word).isEqualTo(new Document("", "Mira Holt", "a.docx", "She was born in Kent.\nShe died in\nKent"));
    }

    @Test
    void aWordFileCannotIncludeAnotherFile() throws IOException {
        Path other = Files.writeString(folder.resolve("other.txt"), "It is private.");
        String entity = "<!DOCTYPE d [<!ENTITY other SYSTEM \"%s\">]>".formatted(other.toUri());

        assertRefused(word("a.docx", entity, "<w:p><w:r><w:t>It is &other;</w:t></w:r></w:p>"), "damaged");
    }

    @Test
    void mendsTheLinesOfAPdf() throws IOException {
        Path file = folder.resolve("a.pdf");
        try (PDDocument pdf = new PDDocument()) {
            addPage(
                    pdf,
                    "#Mira Holt",
                    "Early life",
                    "She was a painter of ships and harbours, and a well-",
                    "known teacher. The school that she found-",
                    "ed in the spring of that year is in Upper",
                    "Ashby.",
                    "She died in|Kent",
                    "After many years abroad she moved to");
            addPage(pdf, "Lower Ashby.", "`print it");
            pdf.save(file.toFile());
        }

        assertThat(read(file)).isEqualTo(new Document("", "Mira Holt", "a.pdf", """
                Early life
                She was a painter of ships and harbours, and a well-known teacher. The school that she founded in the \
                spring of that year is in Upper Ashby.
                She died in
                Kent
                After many years abroad she moved to Lower Ashby."""));
    }

    @Test
    void anUnreadableFileIsAnErrorWhenNamedAndIsPassedOverInAFolder() throws IOException {
        Path locked = folder.resolve("locked.pdf");
        Path scan = folder.resolve("scan.pdf");
        try (PDDocument pdf = new PDDocument()) {
            pdf.addPage(new PDPage());
            pdf.save(scan.toFile());
            addPage(pdf, "It is secret.");
            pdf.protect(new StandardProtectionPolicy("owner", "user", new AccessPermission()));
            pdf.save(locked.toFile());
        }
        byte[] word = Files.readAllBytes(word("good.docx", "", "<w:p><w:r><w:t>It is good.</w:t></w:r></w:p>"));
        byte[] latin = "It is fine.\n\nIt is so.\n\nIt is in Köln.".getBytes(ISO_8859_1);

        assertRefused(locked, "encrypted. Save a copy");
        assertRefused(scan, "holds no text");
        assertRefused(Files.write(folder.resolve("cut.docx"), Arrays.copyOf(word, 100)), "damaged");
        assertRefused(Files.writeString(folder.resolve("page.pdf"), "<html>Not found"), "not a PDF file");
        assertRefused(Files.write(folder.resolve("photo.png"), new byte[] {1, 0, 2}), "not UTF-8");
        assertRefused(Files.writeString(folder.resolve("old.rtf"), "{\\rtf1 It is old.}"), "save it as .docx");
        for (String name : List.of("latin.txt", "latin.md", "latin.html")) {
            assertRefused(Files.write(folder.resolve(name), latin), "not UTF-8");
        }

        List<Document> documents = new ArrayList<>();
        List<String> notes = new ArrayList<>();
        TextFiles.read(folder, true, documents::add, notes::add);
        assertThat(documents).map(Document::text).containsExactly("It is good.");
        assertThat(notes)
                .hasSize(9)
                .allMatch(note -> note.startsWith("Passed over") && note.contains(folder.toString()));
    }

    @Test
    void refusesWhatIsTooLargeOrUnpacksToTooMuch() throws IOException {
        Path file = folder.resolve("bomb.pdf");
        try (PDDocument pdf = new PDDocument()) {
            PDStream content = new PDStream(pdf);
            try (OutputStream out = content.createOutputStream(COSName.FLATE_DECODE)) {
                out.write(new byte[16 << 20]);
            }
            byte[] packed = content.getCOSObject().createRawInputStream().readAllBytes();
            for (int i = 0; i < 17; i++) {
                PDStream copy = new PDStream(pdf);
                try (OutputStream out = copy.getCOSObject().createRawOutputStream()) {
                    out.write(packed);
                }
                copy.getCOSObject().setItem(COSName.FILTER, COSName.FLATE_DECODE);
                PDPage page = new PDPage();
                page.setContents(copy);
                pdf.addPage(page);
            }
            pdf.save(file.toFile());
        }

        assertRefused(file, "limit of 256 MB");
        assertRefused(word("spaces.docx", "", " ".repeat(65 << 20)), "limit of 64 MB");
        assertRefused(word("tags.docx", "", "<w:p/>".repeat(2_000_000)), "2,000,000 tags");
        assertRefused(Files.writeString(folder.resolve("long.md"), "a ".repeat(9 << 20)), "limit of 16 MB");
    }

    private static void assertRefused(Path file, String cause) {
        assertThatThrownBy(() -> read(file))
                .isInstanceOf(VerbenaException.class)
                .hasMessageContainingAll(file.toString(), cause);
    }

    private static Document read(Path file) {
        List<Document> documents = new ArrayList<>();
        TextFiles.read(file, documents::add, Progress.SILENT);
        assertThat(documents).hasSize(1);
        return documents.get(0);
    }

    private Path word(String name, String prolog, String body) throws IOException {
        Path file = folder.resolve(name);
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            zip.putNextEntry(new ZipEntry("[Content_Types].xml"));
            zip.write("""
                    <Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
                    <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
                    <Override PartName="/word/document.xml"
                      ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/>
                    </Types>""".getBytes(UTF_8));
            zip.putNextEntry(new ZipEntry("_rels/.rels"));
            zip.write("""
                    <Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
                    <Relationship Id="r1" Target="word/document.xml"
                      Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument"/>
                    </Relationships>""".getBytes(UTF_8));
            zip.putNextEntry(new ZipEntry("word/document.xml"));
            String root = "<w:document xmlns:w=\"http://schemas.openxmlformats.org/wordprocessingml/2006/main\">";
            zip.write((prolog + root + "<w:body>" + body + "</w:body></w:document>").getBytes(UTF_8));
        }
        return file;
    }

    /** A page with a footer. "#" starts a heading, "`" starts code, and "|" parts cells. */
    private static void addPage(PDDocument pdf, String... lines) throws IOException {
        PDPage page = new PDPage();
        pdf.addPage(page);
        try (PDPageContentStream out = new PDPageContentStream(pdf, page)) {
            for (int row = 0; row < lines.length; row++) {
                String line = lines[row];
                FontName font = line.startsWith("`") ? FontName.COURIER : FontName.HELVETICA;
                String[] cells = line.replaceFirst("^[#`]", "").split("\\|");
                for (int column = 0; column < cells.length; column++) {
                    show(out, cells[column], font, line.startsWith("#") ? 16 : 11, 50 + 200 * column, 700 - 14 * row);
                }
            }
            show(out, "Lives of the painters, page " + pdf.getNumberOfPages(), FontName.HELVETICA, 11, 50, 40);
        }
    }

    private static void show(PDPageContentStream out, String text, FontName font, int size, int x, int y)
            throws IOException {
        out.beginText();
        out.setFont(new PDType1Font(font), size);
        out.newLineAtOffset(x, y);
        out.showText(text);
        out.endText();
    }
}
