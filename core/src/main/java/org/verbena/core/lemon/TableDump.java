package org.verbena.core.lemon;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.io.ByteOrderMark;
import org.apache.jena.graph.Node;
import org.verbena.core.decision.Condition;
import org.verbena.core.lexicon.Lexicon;
import org.verbena.core.lexicon.Lexicon.Listed;
import org.verbena.core.lexicon.PhraseRequest;
import org.verbena.core.lexicon.PhraseRequest.Fits;
import org.verbena.core.lexicon.Sense;
import org.verbena.english.phrase.Template;

/** Writes the lexicon as the tables that {@link PhraseTable} reads. */
final class TableDump {
    private TableDump() {}

    /** For programs: no header, and after the score only the columns that a row needs. */
    static void writeTsv(Lexicon lexicon, PhraseRequest request, Writer out) throws IOException {
        for (Node property : lexicon.properties()) {
            for (Listed listed : lexicon.listed(property, request)) {
                int width = !listed.condition().isNone() ? 7 : showsFit(request) ? 5 : 4;
                out.write(String.join("\t", cells(listed, request).subList(0, width)) + "\n");
            }
        }
    }

    /** For spreadsheets: a header, a column for verdicts, and the byte-order mark by which Excel knows UTF-8. */
    static void writeCsv(Lexicon lexicon, PhraseRequest request, Writer out) throws IOException {
        out.write(ByteOrderMark.UTF_BOM);
        CSVFormat.EXCEL.printRecord(
                out, "property", "phrase", "direction", "score", "verdict", "fit", "domain", "range");
        for (Node property : lexicon.properties()) {
            for (Listed listed : lexicon.listed(property, request)) {
                List<String> cells = new ArrayList<>(cells(listed, request));
                // Left empty also for an accepted phrase, or else it would overrule a score that is changed to 0.
                cells.add(4, "");
                CSVFormat.EXCEL.printRecord(out, cells.toArray());
            }
        }
    }

    private static List<String> cells(Listed listed, PhraseRequest request) {
        Sense sense = listed.sense();
        Template template = sense.usage().template();
        Condition condition = listed.condition();
        return List.of(
                iris(List.of(sense.property())),
                Cells.asText(template == null ? sense.phrase().text() : template.text()),
                sense.phrase().direction().label(),
                Double.toString(sense.score()),
                showsFit(request) || !condition.isNone() ? sense.fit().name().toLowerCase(Locale.ROOT) : "",
                iris(condition.subjectClasses()),
                iris(condition.objectClasses()));
    }

    private static boolean showsFit(PhraseRequest request) {
        return request.fits() != Fits.AUTO && request.fits() != Fits.SAME;
    }

    private static String iris(List<Node> terms) {
        return Cells.asText(
                terms.stream().map(term -> StrictIris.mended(term).getURI()).collect(Collectors.joining(" ")));
    }
}
