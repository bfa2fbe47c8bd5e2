package org.verbena.training.compatibility;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.verbena.english.Words;
import org.verbena.store.VerbenaException;
import org.verbena.store.input.Compression;
import org.verbena.store.input.TextLines;

/**
 * Reads a table of pairs: two terms, a label or rating, and optionally "concept" or "relation". A header with the
 * columns subject, object and label may put them in another order, and add kind and ontology.
 */
public final class LabelledPairs {
    private static final Pattern TABLE_NAME = Pattern.compile("(?i).*\\.(tsv|csv|txt|tab)");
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
        return TABLE_NAME.matcher(Compression.plainName(file)).matches();
    }

    public static List<Pair> read(Path file) {
        List<Pair> pairs = new ArrayList<>();
        try (TextLines lines = new TextLines(file)) {
            String line = lines.first();
            while (line != null && line.startsWith("#")) {
                line = lines.nextFilled();
            }
            CSVFormat format = format(line == null ? "" : line);
            List<String> columns = PLAIN_COLUMNS;
            if (line != null) {
                List<String> first = cells(line.toLowerCase(Locale.ROOT), format, lines);
                if (first.containsAll(PLAIN_COLUMNS.subList(0, 3))) {
                    columns = first;
                    line = lines.nextFilled();
                } else if (first.size() > 2 && LABEL_HEADINGS.contains(first.get(2))) {
                    line = lines.nextFilled();
                }
            }
            for (; line != null; line = lines.nextFilled()) {
                List<String> cells = line.startsWith("#") ? List.of() : cells(line, format, lines);
                if (!cells.stream().allMatch(String::isEmpty)) {
                    pairs.add(pair(cells, columns, lines));
                }
            }
        }
        if (pairs.isEmpty()) {
            throw new VerbenaException(file + " has no labelled pairs. Each line needs two terms and a label.");
        }
        return scaled(pairs);
    }

    private static Pair pair(List<String> cells, List<String> columns, TextLines lines) {
        String subject = cell("subject", cells, columns);
        String object = cell("object", cells, columns);
        String kind = cell("kind", cells, columns).toLowerCase(Locale.ROOT);
        OptionalDouble rating = rating(cell("label", cells, columns).toLowerCase(Locale.ROOT));
        if (subject.isEmpty() || object.isEmpty() || rating.isEmpty()) {
            throw lines.fault("expected two terms, then compatible, incompatible or a number");
        }
        if (!List.of("", "concept", "relation").contains(kind)) {
            throw lines.fault("the kind of a pair is concept or relation");
        }
        double value = rating.getAsDouble();
        return new Pair(
                cell("ontology", cells, columns), kind.equals("relation"), term(subject), term(object), value, value);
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

    private static String cell(String column, List<String> cells, List<String> columns) {
        int position = columns.indexOf(column);
        return position < 0 || position >= cells.size() ? "" : cells.get(position);
    }

    /** A spreadsheet saves commas or semicolons, by the language it is set to. */
    private static CSVFormat format(String firstLine) {
        char delimiter = firstLine.contains("\t") ? '\t' : firstLine.contains(";") ? ';' : ',';
        return CSVFormat.DEFAULT.builder().setDelimiter(delimiter).setTrim(true).get();
    }

    private static List<String> cells(String line, CSVFormat format, TextLines lines) {
        try (CSVParser parser = CSVParser.parse(line, format)) {
            return parser.stream().flatMap(row -> row.stream()).toList();
        } catch (IOException | UncheckedIOException e) {
            throw lines.fault("a quotation mark is not closed");
        }
    }
}
