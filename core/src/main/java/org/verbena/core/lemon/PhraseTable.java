package org.verbena.core.lemon;

import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.verbena.core.lemon.ReadLexicon.Reason;
import org.verbena.english.clause.TypedText;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Wording;
import org.verbena.store.input.TableFile;
import org.verbena.store.input.TableFile.Origin;
import org.verbena.store.input.TableFile.Row;

/** Reads rows of property, phrase, direction and maybe score. A header row may put them in another order. */
final class PhraseTable {
    private static final List<String> COLUMNS = List.of("property", "phrase", "direction", "score");

    /** A prefixed name such as dbo:author is an IRI by its syntax, but never the one that was meant. */
    private static final Pattern FULL_IRI = Pattern.compile("(?i)(urn:|tag:|[a-z][a-z0-9+.-]*:/)[^\\s<>]+");

    private final KnownPhrases known;
    private final SenseCollector findings = new SenseCollector();
    private List<String> columns = COLUMNS;

    private PhraseTable(KnownPhrases known) {
        this.known = known;
    }

    static ReadLexicon read(InputStream content, String name, KnownPhrases known) {
        PhraseTable table = new PhraseTable(known);
        TableFile.read(content, name, Origin.SPREADSHEET, table::readRow);
        return table.findings.result();
    }

    private void readRow(Row row) {
        if (row.headings().containsAll(COLUMNS.subList(0, 3))) {
            columns = row.headings();
            return;
        }
        String what = "line " + row.line() + ": " + StringUtils.normalizeSpace(String.join(" ", row.cells()));
        Optional<Direction> direction = Arrays.stream(Direction.values())
                .filter(each -> each.label().equalsIgnoreCase(cell(row, "direction")))
                .findFirst();
        if (row.cells().size() < 3) {
            findings.skip(Reason.TOO_FEW_COLUMNS, what);
        } else if (direction.isEmpty()) {
            findings.skip(Reason.NO_DIRECTION, what);
        } else {
            readPhrase(row, direction.get(), what);
        }
    }

    private void readPhrase(Row row, Direction direction, String what) {
        String iri = StringUtils.strip(cell(row, "property"), "<>");
        String text = cell(row, "phrase");
        String score = cell(row, "score").replace(',', '.');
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
        return scored && !text.contains("{") ? CitationForms.read(text, direction) : TypedText.read(text, direction);
    }

    private String cell(Row row, String column) {
        return Cells.value(StringUtils.normalizeSpace(row.cell(columns.indexOf(column))));
    }
}
