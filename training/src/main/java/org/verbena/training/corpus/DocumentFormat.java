package org.verbena.training.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipInputStream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.commonmark.Extension;
import org.commonmark.ext.footnotes.FootnotesExtension;
import org.commonmark.ext.front.matter.YamlFrontMatterExtension;
import org.commonmark.ext.front.matter.YamlFrontMatterVisitor;
import org.commonmark.ext.gfm.strikethrough.StrikethroughExtension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;
import org.verbena.store.VerbenaException;
import org.verbena.store.input.Compression;

/** The formats in which a whole file is one document. Markdown is turned into HTML, and read as that. */
enum DocumentFormat {
    HTML("HTML", 16, "html", "htm", "xhtml") {
        @Override
        Prose parse(byte[] content) throws IOException {
            checkTags(tagsIn(content, content.length));
            var page = Jsoup.parse(new ByteArrayInputStream(content), null, "");
            if (page.charset().equals(UTF_8)) {
                utf8(content);
            }
            return HtmlProse.of(page);
        }
    },

    MARKDOWN("Markdown", 16, "md", "markdown") {
        @Override
        Prose parse(byte[] content) {
            List<Extension> extensions = List.of(
                    TablesExtension.create(),
                    StrikethroughExtension.create(),
                    FootnotesExtension.create(),
                    YamlFrontMatterExtension.create());
            Node tree = Parser.builder().extensions(extensions).build().parse(utf8(content));
            String html = HtmlRenderer.builder().extensions(extensions).build().render(tree);
            checkTags(StringUtils.countMatches(html, '<'));
            var page = Jsoup.parse(html);
            YamlFrontMatterVisitor frontMatter = new YamlFrontMatterVisitor();
            tree.accept(frontMatter);
            page.title(String.join(" ", frontMatter.getData().getOrDefault("title", List.of())));
            return HtmlProse.of(page);
        }
    },

    PDF("PDF", 64, "pdf") {
        @Override
        Prose parse(byte[] content) throws IOException {
            return PdfProse.of(PdfLines.read(content));
        }
    },

    WORD("Word", 64, "docx") {
        /** Compression refuses a zip archive, which a Word file is. */
        @Override
        InputStream open(Path file) throws IOException {
            return Files.newInputStream(file);
        }

        @Override
        Prose parse(byte[] content) throws IOException {
            checkUnpacked(content);
            return WordProse.of(content);
        }
    };

    /** The parsers hold an object for each tag, so size alone does not bound their memory. */
    private static final int MAX_TAGS = 2_000_000;

    /** What parts a page's own title from its site's name. */
    private static final Pattern SITE_NAME = Pattern.compile(" [-|\u2013\u2014\u00B7] ");

    private final String label;
    private final int maxMegabytes;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> extensions;

    DocumentFormat(String label, int maxMegabytes, String... extensions) {
        this.label = label;
        this.maxMegabytes = maxMegabytes;
        this.extensions = List.of(extensions);
    }

    /** @param extension in lower case, without its dot */
    static Optional<DocumentFormat> of(String extension) {
        return Arrays.stream(values())
                .filter(format -> format.extensions.contains(extension))
                .findFirst();
    }

    /** @throws VerbenaException naming the file and why it cannot be read */
    Document read(Path file) {
        byte[] content;
        try (InputStream in = open(file)) {
            content = in.readNBytes((maxMegabytes << 20) + 1);
        } catch (IOException e) {
            throw new VerbenaException("Cannot read " + file + ": it is missing or may not be opened.", e);
        }
        try {
            if (content.length > maxMegabytes << 20) {
                throw new VerbenaException("it is larger than the limit of " + maxMegabytes + " MB");
            }
            return document(parse(content), Compression.plainName(file));
        } catch (VerbenaException e) {
            throw new VerbenaException("Cannot read " + file + ": " + e.getMessage() + ".", e);
        } catch (StackOverflowError e) {
            throw new VerbenaException("Cannot read " + file + ": it is nested too deeply.", e);
        } catch (IOException | RuntimeException e) {
            // The libraries meet a damaged file with exceptions of every kind.
            throw new VerbenaException(
                    "Cannot read %s: it is damaged, encrypted or not a %s file.".formatted(file, label), e);
        }
    }

    InputStream open(Path file) throws IOException {
        return Compression.open(file);
    }

    /** A {@link VerbenaException} from here holds only the cause, without the file's name. */
    abstract Prose parse(byte[] content) throws IOException;

    private static Document document(Prose prose, String fileName) {
        String titles = prose.titles().stream()
                .flatMap(title -> Stream.of(title, SITE_NAME.split(title, 2)[0]))
                .map(title -> StringUtils.normalizeSpace(TextFormat.clean(title)))
                .filter(title -> !title.isEmpty())
                .distinct()
                .collect(Collectors.joining("\n"));
        String title =
                titles.isEmpty() ? FilenameUtils.removeExtension(fileName).replace('_', ' ') : titles;
        return new Document("", title, fileName, TextFormat.clean(String.join("\n", prose.blocks())));
    }

    private static String utf8(byte[] content) {
        String notText = "it is not UTF-8 text. Save the file as UTF-8";
        try {
            String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(content)).toString();
            if (text.indexOf(0) >= 0) {
                throw new VerbenaException(notText);
            }
            return text;
        } catch (CharacterCodingException e) {
            throw new VerbenaException(notText, e);
        }
    }

    /** Measures an archive by unpacking it, as the sizes that it declares may be false. */
    private static void checkUnpacked(byte[] archive) throws IOException {
        long bytes = 0;
        long tags = 0;
        byte[] buffer = new byte[1 << 16];
        try (ZipInputStream parts = new ZipInputStream(new ByteArrayInputStream(archive))) {
            while (parts.getNextEntry() != null) {
                for (int read = parts.read(buffer); read >= 0; read = parts.read(buffer)) {
                    bytes += read;
                    tags += tagsIn(buffer, read);
                    checkTags(tags);
                    if (bytes > WORD.maxMegabytes << 20) {
                        throw new VerbenaException("it unpacks to more than the limit of " + WORD.maxMegabytes + " MB");
                    }
                }
            }
        }
    }

    private static int tagsIn(byte[] markup, int length) {
        int tags = 0;
        for (int i = 0; i < length; i++) {
            tags += markup[i] == '<' ? 1 : 0;
        }
        return tags;
    }

    private static void checkTags(long tags) {
        if (tags > MAX_TAGS) {
            throw new VerbenaException(String.format(Locale.ROOT, "it has more than the limit of %,d tags", MAX_TAGS));
        }
    }
}
