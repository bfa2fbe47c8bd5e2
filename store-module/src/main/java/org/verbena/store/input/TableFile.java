package org.verbena.store.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.CharBuffer;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.verbena.store.VerbenaException;

/**
 * Reads a table as spreadsheets and programs save it: with tabs, semicolons or commas between the cells, in UTF-8 or in
 * UTF-16 with a byte-order mark, and maybe compressed. Cells come without surrounding space, and empty rows are left out.
 */
public final class TableFile {
    private static final Pattern TABLE_NAME = Pattern.compile("(?i).*\\.(tsv|csv|tab|txt|xlsx?|ods|numbers)");
    private static final Pattern WORKBOOK_NAME = Pattern.compile("(?i).*\\.(xlsx?|ods|numbers)");
    private static final Pattern QUOTED = Pattern.compile("\"(?:[^\"]++|\"\")*+\"");
    private static final Pattern CELL_IN_QUOTES =
            Pattern.compile("(?<![^\\t;,\\n])\"(?:[^\"\\t]++|\"\")*+\"(?![^\\t;,\\n])");
    private static final Pattern EXCEL_HINT = Pattern.compile("sep=[,;\t]");
    private static final String SPACES = " \t\n\u00A0\u202F\u3000";
    private static final int SAMPLE_CHARS = 1 << 14;
    private static final String STRAY_QUOTE = "a cell starts with a quotation mark, and does not end with one."
            + " Remove the mark, or put the whole cell in quotation marks and double those inside it";

    /** Who wrote a table, which decides what quotation marks and {@code #} mean in it. */
    public enum Origin {
        /** Quotation marks follow the rules of CSV, and a row that starts with {@code #} is a comment. */
        SPREADSHEET,
        /** Every row is data. Between tabs a quotation mark is text, unless a pair of them encloses a whole cell. */
        CORPUS
    }

    /** A row, and the line of the file on which it starts. */
    public record Row(String file, long line, List<String> cells) {
        /** Empty for a column that the row lacks, or for -1. */
        public String cell(int column) {
            return column < 0 || column >= cells.size() ? "" : cells.get(column);
        }

        /** The cells as the names of columns, in lower case. */
        public List<String> headings() {
            return cells.stream().map(cell -> cell.toLowerCase(Locale.ROOT)).toList();
        }

        /** An error that names the file and the line. */
        public VerbenaException fault(String cause) {
            return TextLines.fault(file, line, cause);
        }
    }

    private final TextLines lines;
    private final String name;
    private final Origin origin;

    /** The first lines, which were read ahead to find the delimiter. */
    private final Deque<String> sample = new ArrayDeque<>();

    private long linesParsed;
    private long rowStart;
    private long rowChars;

    private TableFile(TextLines lines, String name, Origin origin) {
        this.lines = lines;
        this.name = name;
        this.origin = origin;
    }

    /** Whether a file is named as a table. A workbook is, and is refused when it is read. */
    public static boolean hasTableName(String name) {
        return TABLE_NAME.matcher(Compression.plainName(name)).matches();
    }

    /** Refuses a spreadsheet's own format, with the way to save it as text. */
    public static void refuseWorkbook(String name) {
        if (WORKBOOK_NAME.matcher(name).matches()) {
            throw new VerbenaException(name + ": save the sheet as CSV or tab-separated text, in UTF-8.");
        }
    }

    public static void read(Path file, Origin origin, Consumer<Row> sink) {
        refuseWorkbook(file.toString());
        read(Compression.open(file), file.toString(), origin, sink);
    }

    /** Reads and closes what {@link Compression} has opened. */
    public static void read(InputStream content, String name, Origin origin, Consumer<Row> sink) {
        try (content;
                TextLines lines = new TextLines(asUtf8(content), name)) {
            new TableFile(lines, name, origin).read(sink);
        } catch (IOException e) {
            throw new VerbenaException("Cannot read " + name + ": " + e.getMessage(), e);
        }
    }

    /** Excel's only tab-separated format that keeps every letter is UTF-16. */
    private static InputStream asUtf8(InputStream content) throws IOException {
        BOMInputStream marked = BOMInputStream.builder()
                .setInputStream(content)
                .setByteOrderMarks(ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        if (!marked.hasBOM()) {
            return marked;
        }
        return ReaderInputStream.builder()
                .setReader(new InputStreamReader(marked, marked.getBOMCharsetName()))
                .setCharset(UTF_8)
                .get();
    }

    private void read(Consumer<Row> sink) throws IOException {
        char delimiter = findDelimiter();
        boolean quotesAreText = origin == Origin.CORPUS && delimiter == '\t';
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(delimiter)
                .setQuote(quotesAreText ? null : Character.valueOf('"'))
                .setIgnoreSurroundingSpaces(true)
                .get();
        try (CSVParser parser = format.parse(new LineFeeder())) {
            Iterator<CSVRecord> records = parser.iterator();
            while (hasNext(records)) {
                List<String> cells = records.next().toList();
                if (cells.stream().anyMatch(cell -> holdsRows(cell, delimiter, cells.size()))) {
                    throw TextLines.fault(name, rowStart, STRAY_QUOTE);
                }
                Row row = new Row(
                        name,
                        rowStart,
                        cells.stream()
                                .map(cell -> StringUtils.strip(quotesAreText ? unquoted(cell) : cell, SPACES))
                                .toList());
                if (!row.cells().stream().allMatch(String::isEmpty) && !isComment(row.cell(0))) {
                    sink.accept(row);
                }
                rowChars = 0;
            }
        }
    }

    private boolean hasNext(Iterator<CSVRecord> records) {
        try {
            return records.hasNext();
        } catch (UncheckedIOException e) {
            throw e.getCause() instanceof CSVException ? TextLines.fault(name, rowStart, STRAY_QUOTE) : e;
        }
    }

    /** The first of tab, semicolon and comma that at least half the first lines have outside quotation marks. */
    private char findDelimiter() {
        String first = lines.first();
        linesParsed = lines.number() - 1;
        if (first != null && EXCEL_HINT.matcher(first).matches()) {
            linesParsed++;
            return first.charAt(first.length() - 1);
        }
        int chars = 0;
        for (String line = first; line != null; line = chars < SAMPLE_CHARS ? lines.next() : null) {
            sample.add(line);
            chars += isComment(line) ? 1 : line.length() + 1;
        }
        String text = sample.stream().filter(line -> !isComment(line)).collect(Collectors.joining("\n"));
        List<String> rows = CELL_IN_QUOTES
                .matcher(text)
                .replaceAll("_")
                .lines()
                .filter(line -> !line.isBlank())
                .toList();
        return Stream.of('\t', ';', ',')
                .filter(mark ->
                        2 * rows.stream().filter(row -> row.indexOf(mark) >= 0).count() >= rows.size())
                .findFirst()
                .orElse('\t');
    }

    /** Two stray quotation marks can make sound CSV, in which one cell has swallowed the rows between them. */
    private static boolean holdsRows(String cell, char delimiter, int columns) {
        return cell.contains("\n")
                && StringUtils.countMatches(cell, delimiter) >= (delimiter == '\t' ? 1 : Math.max(1, columns - 1));
    }

    private static String unquoted(String cell) {
        return cell.startsWith("\"") && QUOTED.matcher(cell).matches()
                ? cell.substring(1, cell.length() - 1).replace("\"\"", "\"")
                : cell;
    }

    private boolean isComment(String text) {
        return origin == Origin.SPREADSHEET && text.startsWith("#");
    }

    /** Gives the parser one line at a time, so that we know where each row starts and how long it has grown. */
    private final class LineFeeder extends Reader {
        private CharBuffer unread = CharBuffer.allocate(0);

        @Override
        public int read(char[] into, int offset, int length) {
            if (!unread.hasRemaining()) {
                String line = nextLine();
                if (line == null) {
                    return -1;
                }
                unread = CharBuffer.wrap(line + "\n");
            }
            int count = Math.min(length, unread.remaining());
            unread.get(into, offset, count);
            return count;
        }

        private @Nullable String nextLine() {
            String line;
            do {
                line = sample.isEmpty() ? lines.next() : sample.remove();
                linesParsed++;
            } while (line != null && rowChars == 0 && (line.isBlank() || isComment(line)));
            if (rowChars == 0) {
                rowStart = linesParsed;
            }
            rowChars += line == null ? 0 : line.length() + 1;
            if (rowChars > TextLines.LONGEST_LINE_MB << 20) {
                throw TextLines.fault(name, rowStart, STRAY_QUOTE);
            }
            return line;
        }

        @Override
        public void close() {}
    }
}
