package org.verbena.training.paraphrase;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.lang3.StringUtils;
import org.verbena.store.VerbenaException;
import org.verbena.store.input.TextLines;
import org.verbena.training.corpus.TextFiles;

/** Streams the pairs of PPDB files, and of files whose first two columns are a pair, such as WikiAnswers. */
public final class ParaphraseFiles {
    /** All of WikiAnswers has 18 million. */
    private static final int MOST_PAIRS = 20_000_000;

    private static final String PPDB = "|||";
    private static final Pattern SLOT = Pattern.compile("\\[[^\\[\\]\\s]+,\\d+]");
    private static final Set<String> NOT_PARAPHRASES = Set.of("Exclusion", "Independent");
    private static final Pattern COLUMN_NAME = Pattern.compile(
            "(?i)(word|phrase|paraphrase|synonym|source|target|question|sentence|text|left|right|first|second)[ _]?[12ab]?");
    private static final Pattern NUMBER = Pattern.compile("\\d+");

    private ParaphraseFiles() {}

    public static void read(Path fileOrFolder, BiConsumer<String, String> sink) {
        for (Path file : TextFiles.list(fileOrFolder)) {
            try (TextLines lines = new TextLines(file)) {
                if (read(lines, sink) == 0) {
                    throw new VerbenaException(file + " holds no pairs of paraphrases.");
                }
            }
        }
    }

    private static int read(TextLines lines, BiConsumer<String, String> sink) {
        String first = lines.first();
        if (first == null) {
            return 0;
        }
        String separator = Stream.of(PPDB, "\t", ";", ",")
                .filter(first::contains)
                .findFirst()
                .orElseThrow(() -> notAPair(lines));
        int pairs = 0;
        for (String line = first; line != null; line = lines.nextFilled()) {
            List<String> pair = separator.equals(PPDB) ? rule(line, lines) : row(line, separator, lines);
            if (pair.isEmpty() || (pairs == 0 && isHeader(pair))) {
                continue;
            }
            if (++pairs > MOST_PAIRS) {
                throw lines.fault("the file has more than the limit of 20 million pairs. Use a smaller PPDB pack");
            }
            sink.accept(pair.get(0), pair.get(1));
        }
        return pairs;
    }

    /** The pair of a PPDB rule; empty if the rule has slots or its two sides do not mean the same. */
    private static List<String> rule(String line, TextLines lines) {
        List<String> fields = Arrays.stream(StringUtils.splitByWholeSeparatorPreserveAllTokens(line, PPDB))
                .map(String::strip)
                .toList();
        if (fields.size() < 3) {
            throw lines.fault("expected a PPDB rule, [LHS] ||| phrase ||| paraphrase ||| …");
        }
        List<String> pair = fields.subList(1, 3);
        boolean unusable = pair.stream().anyMatch(side -> SLOT.matcher(side).find())
                || (fields.size() > 3 && NOT_PARAPHRASES.contains(fields.get(fields.size() - 1)));
        return unusable ? List.of() : pair;
    }

    /** The first two filled cells; empty for a row with none. */
    private static List<String> row(String line, String separator, TextLines lines) {
        List<String> cells = cells(line, separator, lines)
                .map(String::strip)
                .filter(cell -> !cell.isEmpty())
                .toList();
        if (cells.size() == 1) {
            throw notAPair(lines);
        }
        if (cells.size() > 2
                && NUMBER.matcher(cells.get(0)).matches()
                && !NUMBER.matcher(cells.get(2)).find()) {
            throw lines.fault("the first column seems to be a row number. The first two must be the pair");
        }
        return cells.subList(0, Math.min(2, cells.size()));
    }

    /** Quotation marks mean nothing between tabs: WikiAnswers leaves them unbalanced. */
    private static Stream<String> cells(String line, String separator, TextLines lines) {
        if (separator.equals("\t") || line.indexOf('"') < 0) {
            return Arrays.stream(line.split(separator));
        }
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .get();
        try (CSVParser parser = CSVParser.parse(line, format)) {
            return parser.getRecords().stream().flatMap(CSVRecord::stream);
        } catch (IOException | UncheckedIOException e) {
            throw lines.fault("a quoted cell is not closed on its line");
        }
    }

    private static boolean isHeader(List<String> pair) {
        return pair.stream().map(cell -> StringUtils.strip(cell, "\"")).allMatch(COLUMN_NAME.asMatchPredicate());
    }

    private static VerbenaException notAPair(TextLines lines) {
        return lines.fault("expected two phrases with a tab, a comma or a semicolon between them, or a PPDB rule");
    }
}
