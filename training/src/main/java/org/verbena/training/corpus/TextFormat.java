package org.verbena.training.corpus;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.Strictness;
import java.text.Normalizer;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.verbena.store.input.TextLines;

/** The layouts of a text file. In the documents they give, a line break always ends a sentence. */
enum TextFormat {
    /** wikiextractor's default: a doc tag, the title, the text and a closing tag. It is not XML. */
    DOC_TAGS {
        @Override
        void read(String first, TextLines lines, String fileName, Consumer<Document> sink) {
            for (String tag = first; tag != null; tag = lines.nextFilled()) {
                if (!OPENING_TAG.matcher(tag).lookingAt()) {
                    throw lines.fault("expected <doc …>, which starts an article in wikiextractor's output");
                }
                String source = find(URL, tag).orElse(fileName);
                sink.accept(article(find(TITLE, tag).orElse(""), source, textUpToClosingTag(lines)));
            }
        }
    },

    /** One object a line, with "text" and perhaps "title" and "url". */
    JSON_LINES {
        @Override
        void read(String first, TextLines lines, String fileName, Consumer<Document> sink) {
            for (String line = first; line != null; line = lines.nextFilled()) {
                JsonObject object = parse(line, lines);
                String text = field(object, "text", lines).orElseThrow(() -> lines.fault("the object has no \"text\""));
                String source = field(object, "url", lines)
                        .filter(url -> !url.isBlank())
                        .orElse(fileName);
                sink.accept(article(field(object, "title", lines).orElse(""), source, text));
            }
        }
    },

    /** Each paragraph is a document with no title. */
    PLAIN {
        @Override
        void read(String first, TextLines lines, String fileName, Consumer<Document> sink) {
            StringBuilder paragraph = new StringBuilder();
            String previous = "";
            for (String raw = first; raw != null; raw = lines.next()) {
                String line = raw.strip();
                boolean wrapped = isWrapped(previous, line) && paragraph.length() < 2 * LONG_PARAGRAPH;
                if (line.isEmpty() || (!wrapped && paragraph.length() > LONG_PARAGRAPH)) {
                    flush(paragraph, fileName, sink);
                }
                paragraph.append(wrapped ? ' ' : '\n').append(line);
                previous = line;
            }
            flush(paragraph, fileName, sink);
        }
    };

    private static final int LONG_PARAGRAPH = 20_000;
    private static final int SHORTEST_WRAPPED_LINE = 40;
    private static final int LONGEST_WRAPPED_LINE = 130;
    private static final Pattern OPENING_TAG = Pattern.compile("\\s*<doc[\\s>]");
    private static final Pattern JSON_START = Pattern.compile("\\s*+(\\[\\s*+$|\\[?\\s*+\\{\\s*+(\"|$))");
    private static final Pattern JSON_NAME = Pattern.compile("(?i)\\.(nd)?jsonl?$");
    private static final Pattern RDF_START = Pattern.compile("@prefix |# started \\d|<[^\\s<>]++>\\s++<http");
    private static final Pattern URL = Pattern.compile(" url=\"([^\"]+)\"");
    private static final Pattern TITLE = Pattern.compile(" title=\"(.*?)\"(?:>| \\w+=\")");
    private static final Gson JSON =
            new GsonBuilder().setStrictness(Strictness.STRICT).create();

    /** Reads the rest of a file whose first line has been read. */
    abstract void read(String first, TextLines lines, String fileName, Consumer<Document> sink);

    static TextFormat of(String first, TextLines lines, String fileName) {
        if (RDF_START.matcher(first).lookingAt()) {
            throw lines.fault("this is RDF, not text. Give it without --text, and its abstracts will be read");
        }
        if (first.startsWith("<mediawiki") || first.startsWith("<?xml")) {
            throw lines.fault("this is XML, not text. Run wikiextractor on a Wikipedia dump first");
        }
        if (OPENING_TAG.matcher(first).lookingAt()) {
            return DOC_TAGS;
        }
        return JSON_START.matcher(first).lookingAt()
                        || JSON_NAME.matcher(fileName).find()
                ? JSON_LINES
                : PLAIN;
    }

    private static String textUpToClosingTag(TextLines lines) {
        StringBuilder text = new StringBuilder();
        for (String line = lines.next(); line != null && !line.startsWith("<doc id="); line = lines.next()) {
            if (line.strip().equals("</doc>")) {
                return text.toString();
            }
            if (text.append(line).append('\n').length() > TextLines.LONGEST_LINE_MB << 20) {
                throw lines.fault("the article is longer than the limit of " + TextLines.LONGEST_LINE_MB + " MB");
            }
        }
        throw lines.fault("an article has no </doc>, so the file seems to be truncated");
    }

    private static JsonObject parse(String line, TextLines lines) {
        try {
            if (JSON.fromJson(line, JsonElement.class) instanceof JsonObject object) {
                return object;
            }
        } catch (JsonParseException e) {
            throw lines.fault("this is not valid JSON. JSON Lines has one whole object on each line");
        }
        throw lines.fault("this is not a JSON object. JSON Lines has one whole object on each line");
    }

    /** A null counts as empty: exports write it for an article with no text. */
    private static Optional<String> field(JsonObject object, String name, TextLines lines) {
        for (Map.Entry<String, JsonElement> entry : object.entrySet()) {
            if (entry.getKey().strip().equalsIgnoreCase(name)) {
                JsonElement value = entry.getValue();
                if (value.isJsonArray() || value.isJsonObject()) {
                    throw lines.fault("\"" + name + "\" is not a string");
                }
                return Optional.of(value.isJsonNull() ? "" : value.getAsString());
            }
        }
        return Optional.empty();
    }

    private static Optional<String> find(Pattern attribute, String tag) {
        Matcher matcher = attribute.matcher(tag);
        return matcher.find() ? Optional.of(matcher.group(1)) : Optional.empty();
    }

    /** Some versions of wikiextractor repeat the title as the text's first line, and some escape the text. */
    private static Document article(String rawTitle, String source, String rawText) {
        String title = clean(unescape(rawTitle)).replace('\n', ' ');
        String text = clean(unescape(rawText).replace("\r\n", "\n"));
        if (text.equals(title) || text.startsWith(title + "\n")) {
            text = text.substring(title.length()).strip();
        }
        return new Document("", title, source, text);
    }

    private static String unescape(String text) {
        return text.replace("&lt;", "<")
                .replace("&gt;", ">")
                .replace("&quot;", "\"")
                .replace("&amp;", "&");
    }

    static String clean(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC)
                .replace('\u00a0', ' ')
                .strip();
    }

    /** Whether a line goes on with the sentence of the one before, as in text that an editor has wrapped. */
    static boolean isWrapped(String previous, String line) {
        if (previous.isEmpty() || line.isEmpty() || ".!?".indexOf(previous.charAt(previous.length() - 1)) >= 0) {
            return false;
        }
        return Character.isLowerCase(line.charAt(0))
                || (previous.length() >= SHORTEST_WRAPPED_LINE && previous.length() <= LONGEST_WRAPPED_LINE);
    }

    private static void flush(StringBuilder paragraph, String fileName, Consumer<Document> sink) {
        sink.accept(new Document("", "", fileName, clean(paragraph.toString())));
        paragraph.setLength(0);
    }
}
