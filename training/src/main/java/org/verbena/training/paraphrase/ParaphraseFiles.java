package org.verbena.training.paraphrase;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.verbena.store.VerbenaException;
import org.verbena.store.input.Compression;
import org.verbena.store.input.TableFile;
import org.verbena.store.input.TableFile.Origin;
import org.verbena.store.input.TableFile.Row;
import org.verbena.store.input.TextLines;
import org.verbena.training.corpus.TextFiles;

/** Streams the pairs of PPDB files, and of files whose first two columns are a pair, such as WikiAnswers. */
public final class ParaphraseFiles {
    /** All of WikiAnswers has 18 million. */
    private static final int MOST_PAIRS = 20_000_000;

    private static final int PEEK = 1 << 12;
    private static final String PPDB = "|||";
    private static final Pattern SLOT = Pattern.compile("\\[[^\\[\\]\\s]+,\\d+]");
    private static final Set<String> NOT_PARAPHRASES = Set.of("Exclusion", "Independent", "OtherRelated");
    private static final Pattern COLUMN_NAME = Pattern.compile(
            "(?i)(word|phrase|paraphrase|synonym|source|target|question|sentence|text|left|right|first|second)[ _]?[12ab]?");
    private static final Pattern NUMBER = Pattern.compile("\\d+");

    private final BiConsumer<String, String> sink;
    private int pairs;

    private ParaphraseFiles(BiConsumer<String, String> sink) {
        this.sink = sink;
    }

    public static void read(Path fileOrFolder, BiConsumer<String, String> sink) {
        for (Path file : TextFiles.list(fileOrFolder)) {
            new ParaphraseFiles(sink).read(file);
        }
    }

    private void read(Path file) {
        TableFile.refuseWorkbook(file.toString());
        if (isPpdb(file)) {
            try (TextLines lines = new TextLines(file)) {
                for (String line = lines.first(); line != null; line = lines.nextFilled()) {
                    add(rule(line, lines), file);
                }
            }
        } else {
            TableFile.read(file, Origin.CORPUS, row -> add(pair(row), file));
        }
        if (pairs == 0) {
            throw new VerbenaException(file + " holds no pairs of paraphrases.");
        }
    }

    private static boolean isPpdb(Path file) {
        try (InputStream in = Compression.open(file)) {
            String start = new String(in.readNBytes(PEEK), UTF_8).strip();
            return start.lines().limit(1).anyMatch(line -> line.contains(PPDB));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void add(List<String> pair, Path file) {
        if (pair.isEmpty() || (pairs == 0 && pair.stream().allMatch(COLUMN_NAME.asMatchPredicate()))) {
            return;
        }
        if (++pairs > MOST_PAIRS) {
            throw new VerbenaException(file + " has more than the limit of 20 million pairs. Use a smaller PPDB pack.");
        }
        sink.accept(pair.get(0), pair.get(1));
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

    /** The first two filled cells. */
    private static List<String> pair(Row row) {
        List<String> cells =
                row.cells().stream().filter(cell -> !cell.isEmpty()).toList();
        if (cells.size() < 2) {
            throw row.fault("expected two phrases with a tab, a comma or a semicolon between them, or a PPDB rule");
        }
        if (cells.size() > 2
                && NUMBER.matcher(cells.get(0)).matches()
                && !NUMBER.matcher(cells.get(2)).find()) {
            throw row.fault("the first column seems to be a row number. The first two must be the pair");
        }
        return cells.subList(0, 2);
    }
}
