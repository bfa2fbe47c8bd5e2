package org.verbena.core.lemon;

import java.io.IOException;
import java.io.Reader;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.verbena.core.lemon.ReadLexicon.Reason;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.PhraseParser;
import org.verbena.english.phrase.Wording;

/** Reads rows of property, phrase, direction and maybe score. A header row may put them in another order. */
final class TableReader {
    private static final List<String> COLUMNS = List.of("property", "phrase", "direction", "score");
    private static final CSVFormat TABS =
            CSVFormat.DEFAULT.builder().setDelimiter('\t').setTrailingData(true).get();

    /** A prefixed name such as dbo:author is an IRI by its syntax, but never the one that was meant. */
    private static final Pattern FULL_IRI = Pattern.compile("(?i)(urn:|tag:|[a-z][a-z0-9+.-]*:/)[^\\s<>]+");

    private final KnownPhrases known;
    private final SenseCollector findings = new SenseCollector();
    private List<String> columns = COLUMNS;

    private TableReader(KnownPhrases known) {
        this.known = known;
    }

    static ReadLexicon read(Reader text, KnownPhrases known) throws IOException {
        TableReader reader = new TableReader(known);
        try (CSVParser rows = TABS.parse(text)) {
            for (CSVRecord row : rows) {
                reader.readRow(row.stream().map(StringUtils::normalizeSpace).toList(), rows.getCurrentLineNumber());
            }
        }
        return reader.findings.result();
    }

    private void readRow(List<String> cells, long line) {
        List<String> names =
                cells.stream().map(cell -> cell.toLowerCase(Locale.ROOT)).toList();
        String joined = String.join(" ", cells).strip();
        String what = "line " + line + ": " + joined;
        if (names.containsAll(COLUMNS.subList(0, 3))) {
            columns = names;
        } else if (!joined.isEmpty() && !joined.startsWith("#")) {
            Optional<Direction> direction = Arrays.stream(Direction.values())
                    .filter(each -> each.label().equalsIgnoreCase(cell(cells, "direction")))
                    .findFirst();
            if (cells.size() < 3) {
                findings.skip(Reason.TOO_FEW_COLUMNS, what);
            } else if (direction.isEmpty()) {
                findings.skip(Reason.NO_DIRECTION, what);
            } else {
                readPhrase(cells, direction.get(), what);
            }
        }
    }

    private void readPhrase(List<String> cells, Direction direction, String what) {
        String iri = StringUtils.strip(cell(cells, "property"), "<>");
        String text = cell(cells, "phrase");
        String score = cell(cells, "score").replace(',', '.');
        Node property = NodeFactory.createURI(iri);
        Optional<Wording> met = known.find(property, text, direction);
        if (met.isEmpty() && !FULL_IRI.matcher(iri).matches()) {
            findings.skip(Reason.NO_PROPERTY, what);
            return;
        }
        boolean scored = NumberUtils.isCreatable(score);
        met.or(() -> parse(text, direction, scored))
                .ifPresentOrElse(
                        wording -> findings.add(property, wording, NumberUtils.toDouble(score, 1), what),
                        () -> findings.skip(Reason.NO_PHRASE, what));
    }

    /** A row with a score comes from a dump, whose words must stay as they are. Any other is as a person typed it. */
    private static Optional<Wording> parse(String text, Direction direction, boolean scored) {
        if (!SenseCollector.isUsable(text.replace("{s}", "").replace("{o}", ""))) {
            return Optional.empty();
        }
        return scored ? CitationForms.read(text, direction) : PhraseParser.parse(text, direction);
    }

    private String cell(List<String> cells, String column) {
        int index = columns.indexOf(column);
        return index < 0 || index >= cells.size() ? "" : Cells.value(cells.get(index));
    }
}
