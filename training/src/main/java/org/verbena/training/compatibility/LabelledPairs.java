package org.verbena.training.compatibility;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.verbena.english.Words;
import org.verbena.store.VerbenaException;
import org.verbena.store.input.TableFile;
import org.verbena.store.input.TableFile.Origin;
import org.verbena.store.input.TableFile.Row;

/**
 * Reads a table of pairs: two terms, a label or rating, and optionally "concept" or "relation". A header with the
 * columns subject, object and label may put them in another order, and add kind and ontology.
 */
public final class LabelledPairs {
    private static final Pattern IRI = Pattern.compile("<?((https?://|urn:)[^\\s>]+)>?");
    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d*[.,]?\\d+([eE][-+]?\\d{1,2})?");
    private static final Set<String> YES = Words.setOf("compatible true yes");
    private static final Set<String> NO = Words.setOf("incompatible false no");
    private static final Set<String> LABEL_HEADINGS = Words.setOf("label rating score verdict compatibility");
    private static final List<String> PLAIN_COLUMNS = List.of("subject", "object", "label", "kind");

    private LabelledPairs() {}

    /**
     * One row. A term is an IRI, or else a string that is its name.
     *
     * @param rating as written; 1 for compatible and 0 for incompatible
     * @param target the rating on a scale from 0 to 1
     */
    public record Pair(String ontology, boolean relation, Node subject, Node object, double rating, double target) {}

    static boolean isTable(Path file) {
        return TableFile.hasTableName(file.toString());
    }

    public static List<Pair> read(Path file) {
        List<Row> all = new ArrayList<>();
        TableFile.read(file, Origin.SPREADSHEET, all::add);
        List<Row> rows = all.stream().dropWhile(LabelledPairs::isTitle).toList();
        List<String> first = rows.isEmpty() ? List.of() : rows.get(0).headings();
        boolean named = first.containsAll(PLAIN_COLUMNS.subList(0, 3));
        boolean header = named || (first.size() > 2 && LABEL_HEADINGS.contains(first.get(2)));
        List<Pair> pairs = rows.stream()
                .skip(header ? 1 : 0)
                .map(row -> pair(row, named ? first : PLAIN_COLUMNS))
                .toList();
        if (pairs.isEmpty()) {
            throw new VerbenaException(file + " has no labelled pairs. Each line needs two terms and a label.");
        }
        return scaled(pairs);
    }

    private static boolean isTitle(Row row) {
        return row.cells().stream().skip(1).allMatch(String::isEmpty);
    }

    private static Pair pair(Row row, List<String> columns) {
        String subject = row.cell(columns.indexOf("subject"));
        String object = row.cell(columns.indexOf("object"));
        String kind = row.cell(columns.indexOf("kind")).toLowerCase(Locale.ROOT);
        OptionalDouble rating = rating(row.cell(columns.indexOf("label")).toLowerCase(Locale.ROOT));
        if (subject.isEmpty() || object.isEmpty() || rating.isEmpty()) {
            throw row.fault("expected two terms, then compatible, incompatible or a number");
        }
        if (!List.of("", "concept", "relation").contains(kind)) {
            throw row.fault("the kind of a pair is concept or relation");
        }
        double value = rating.getAsDouble();
        return new Pair(
                row.cell(columns.indexOf("ontology")),
                kind.equals("relation"),
                term(subject),
                term(object),
                value,
                value);
    }

    /** Ratings outside 0 to 1 are taken to run from the file's lowest to its highest. */
    private static List<Pair> scaled(List<Pair> pairs) {
        DoubleSummaryStatistics ratings =
                pairs.stream().mapToDouble(Pair::rating).summaryStatistics();
        if (ratings.getMin() >= 0 && ratings.getMax() <= 1) {
            return pairs;
        }
        double span = ratings.getMax() - ratings.getMin();
        return pairs.stream()
                .map(pair -> new Pair(
                        pair.ontology(),
                        pair.relation(),
                        pair.subject(),
                        pair.object(),
                        pair.rating(),
                        span == 0 ? (pair.rating() > 0 ? 1 : 0) : (pair.rating() - ratings.getMin()) / span))
                .toList();
    }

    private static OptionalDouble rating(String label) {
        if (YES.contains(label) || NO.contains(label)) {
            return OptionalDouble.of(YES.contains(label) ? 1 : 0);
        }
        return NUMBER.matcher(label).matches()
                ? OptionalDouble.of(Double.parseDouble(label.replace(',', '.')))
                : OptionalDouble.empty();
    }

    private static Node term(String cell) {
        return IRI.matcher(cell).matches()
                ? NodeFactory.createURI(IRI.matcher(cell).replaceFirst("$1"))
                : NodeFactory.createLiteralString(cell);
    }
}
