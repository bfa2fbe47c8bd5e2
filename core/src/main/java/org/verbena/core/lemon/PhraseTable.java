package org.verbena.core.lemon;

import java.io.InputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.verbena.core.decision.Condition;
import org.verbena.core.decision.Decision;
import org.verbena.core.decision.Decision.Verdict;
import org.verbena.core.decision.TermKind;
import org.verbena.core.lemon.ReadLexicon.Proposal;
import org.verbena.core.lemon.ReadLexicon.Reason;
import org.verbena.english.Words;
import org.verbena.english.clause.TypedText;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Template;
import org.verbena.english.phrase.Wording;
import org.verbena.store.input.TableFile;
import org.verbena.store.input.TableFile.Origin;
import org.verbena.store.input.TableFile.Row;

/** Reads a table of phrases. Its columns are those of a dump, unless a header row names them. */
final class PhraseTable {
    /** The columns of a table without a header. */
    private static final List<String> DUMPED =
            List.of("property", "phrase", "direction", "score", "fit", "domain", "range");

    private static final Set<String> FITS = Words.setOf("same narrower broader");
    private static final Set<String> YES = Words.setOf("accepted accept yes y true 1");
    private static final Set<String> NO = Words.setOf("rejected reject no n false 0");

    /** A prefixed name such as dbo:author is an IRI by its syntax, but never the one that was meant. */
    private static final Pattern FULL_IRI = Pattern.compile("(?i)(urn:|tag:|[a-z][a-z0-9+.-]*:/)[^\\s<>]+");

    private final KnownPhrases known;
    private final SenseCollector findings;
    private final Set<Integer> ignored = new HashSet<>();
    private List<String> columns = DUMPED;
    private boolean hasHeader;

    private PhraseTable(String name, KnownPhrases known) {
        this.known = known;
        this.findings = new SenseCollector(name);
    }

    static ReadLexicon read(InputStream content, String name, KnownPhrases known) {
        PhraseTable table = new PhraseTable(name, known);
        TableFile.read(content, name, Origin.SPREADSHEET, table::readRow);
        return table.findings.result();
    }

    private void readRow(Row row) {
        List<String> headings = row.headings();
        if (headings.contains("property") && (headings.contains("phrase") || headings.contains("template"))) {
            readHeader(row);
            return;
        }
        noteUnreadCells(row);
        try {
            findings.add(proposal(row));
        } catch (Unusable unusable) {
            findings.skip(
                    unusable.reason(),
                    "line " + row.line() + ": " + StringUtils.normalizeSpace(String.join(" ", row.cells())));
            if (unusable.reason() != Reason.OTHER_FIT) {
                findings.markIncomplete(iri(cell(row, "property")));
            }
        }
    }

    private void readHeader(Row row) {
        hasHeader = true;
        columns = new ArrayList<>(row.headings());
        if (!columns.contains("phrase")) {
            columns.set(columns.indexOf("template"), "phrase");
        }
        ignored.clear();
        for (int i = 0; i < columns.size(); i++) {
            if (!isRead(i) && !row.cell(i).isEmpty()) {
                ignore(row, i, "the column \"" + row.cell(i) + "\"");
            }
        }
    }

    private void noteUnreadCells(Row row) {
        for (int i = 0; i < row.cells().size(); i++) {
            String cell = row.cell(i);
            if (!cell.isEmpty() && !(isRead(i) && fitsColumn(row, columns.get(i)))) {
                ignore(row, i, "column " + (i + 1) + ", with \"" + cell + "\"");
            }
        }
    }

    private boolean isRead(int column) {
        return column < columns.size()
                && columns.indexOf(columns.get(column)) == column
                && (DUMPED.contains(columns.get(column)) || columns.get(column).equals("verdict"));
    }

    /** Without a header, what follows the score may be a person's notes. A dump has a fit before any classes. */
    private boolean fitsColumn(Row row, String column) {
        return switch (column) {
            case "fit" -> FITS.contains(word(row, "fit"));
            case "domain", "range" -> hasHeader || FITS.contains(word(row, "fit"));
            default -> true;
        };
    }

    private void ignore(Row row, int column, String what) {
        if (ignored.add(column)) {
            findings.ignoreColumn("line " + row.line() + ": " + what);
        }
    }

    private Proposal proposal(Row row) throws Unusable {
        String text = cell(row, "phrase");
        Node term = iri(cell(row, "property"));
        boolean noun = known.isClass(term) && !known.isProperty(term);
        if (!hasHeader && row.cells().size() < (noun || text.contains("{") ? 2 : 3)) {
            throw new Unusable(Reason.TOO_FEW_COLUMNS);
        } else if (!noun
                && !known.isProperty(term)
                && !FULL_IRI.matcher(term.getURI()).matches()) {
            throw new Unusable(Reason.NO_IRI);
        }
        SenseCollector.checkText(text);
        Optional<Verdict> stated = verdict(row);
        Optional<BigDecimal> score = stated.isPresent() || cell(row, "score").isEmpty()
                ? Optional.empty()
                : Optional.of(SenseCollector.score(cell(row, "score")));
        Verdict verdict = stated.orElse(SenseCollector.verdictOf(score));
        String place = "line " + row.line();
        if (noun) {
            return new Proposal(TermKind.CLASS, Decision.onNoun(term, text, verdict), score, place, true);
        } else if (word(row, "fit").matches("narrower|broader") && stated.isEmpty() && verdict == Verdict.ACCEPTED) {
            throw new Unusable(Reason.OTHER_FIT);
        }
        Wording wording = wording(row, term, text);
        Condition condition = new Condition(classes(row, "domain"), classes(row, "range"));
        return new Proposal(
                TermKind.PROPERTY,
                new Decision(term, wording.phrase(), wording.usage(), verdict, condition),
                score,
                place,
                true);
    }

    private Wording wording(Row row, Node property, String text) throws Unusable {
        if (StringUtils.containsAny(text, '{', '}')) {
            Template template = Template.of(text).orElseThrow(() -> new Unusable(Reason.NO_SLOTS));
            return known.find(property, template)
                    .map(met -> new Wording(met.phrase(), met.usage().with(template)))
                    .orElseGet(() -> TypedText.of(template));
        }
        Direction direction = Arrays.stream(Direction.values())
                .filter(each -> each.label().equals(word(row, "direction")))
                .findFirst()
                .orElseThrow(() -> new Unusable(Reason.NO_DIRECTION));
        boolean scored = !cell(row, "score").isEmpty();
        return known.find(property, text, direction)
                .or(() -> scored ? CitationForms.read(text, direction) : TypedText.read(text, direction))
                .orElseThrow(() -> new Unusable(
                        text.chars().anyMatch(Character::isLetter) ? Reason.NOT_UNDERSTOOD : Reason.NO_PHRASE));
    }

    private Optional<Verdict> verdict(Row row) throws Unusable {
        String word = word(row, "verdict");
        if (word.isEmpty()) {
            return Optional.empty();
        } else if (YES.contains(word) || NO.contains(word)) {
            return Optional.of(YES.contains(word) ? Verdict.ACCEPTED : Verdict.REJECTED);
        }
        throw new Unusable(Reason.NO_VERDICT);
    }

    private List<Node> classes(Row row, String column) throws Unusable {
        List<Node> classes = Words.split(fitsColumn(row, column) ? cell(row, column) : "").stream()
                .map(PhraseTable::iri)
                .toList();
        if (!classes.stream()
                .allMatch(type ->
                        known.isClass(type) || FULL_IRI.matcher(type.getURI()).matches())) {
            throw new Unusable(Reason.NO_IRI);
        }
        return classes;
    }

    private static Node iri(String text) {
        return NodeFactory.createURI(StringUtils.strip(text, "<>"));
    }

    private String word(Row row, String column) {
        return cell(row, column).toLowerCase(Locale.ROOT);
    }

    private String cell(Row row, String column) {
        return Cells.value(StringUtils.normalizeSpace(row.cell(columns.indexOf(column))));
    }
}
