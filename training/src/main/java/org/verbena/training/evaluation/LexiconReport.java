package org.verbena.training.evaluation;

import java.io.PrintStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import org.apache.jena.graph.NodeFactory;
import org.verbena.core.lexicon.Lexicon;
import org.verbena.core.lexicon.PhraseRequest;
import org.verbena.core.lexicon.PhraseRequest.Candidates;
import org.verbena.core.lexicon.PhraseRequest.Rank;
import org.verbena.core.lexicon.PhraseRequest.Select;

/** Prints the results table of Perez-Beltrachini and Gardent for a store's lexicon, with our default and peers. */
public record LexiconReport(Lexicon lexicon, RankedLexicon gold, PrintStream out) {
    private static final String ROW = "%-34s %8s %9s %7s %7s %10s%n";
    private static final OptionalInt TEN = OptionalInt.of(10);
    private static final OptionalInt NO_LIMIT = OptionalInt.empty();
    private static final PhraseRequest EVERYTHING =
            new PhraseRequest(null, NO_LIMIT, Candidates.ALL, Rank.LEARNED, Select.ALL);

    public void printTable(Map<String, RankedLexicon> peers) {
        out.printf(ROW, "System", "Phrases", "Precision", "Recall", "F1", "Strict F1");
        variants().forEach((name, request) -> printRow(name, found(request)));
        peers.forEach(this::printRow);
    }

    /** For each property, the gold phrases that the default list lacks, and the phrases it offers beside the gold. */
    public void printErrors() {
        RankedLexicon offered = found(PhraseRequest.DEFAULT);
        RankedLexicon candidates = found(EVERYTHING);
        gold.byProperty().forEach((property, wanted) -> {
            out.printf("%n%s%n", property);
            for (StemmedPhrase entry : wanted) {
                int rank = rankOf(entry, candidates.of(property));
                boolean found = rankOf(entry, offered.of(property)) > 0;
                out.printf(
                        "  %-7s %s%s%n",
                        found ? "found" : "missed",
                        entry,
                        found ? "" : rank > 0 ? ", ranked " + rank : ", no candidate");
            }
            offered.of(property).stream()
                    .filter(phrase -> wanted.stream().noneMatch(phrase::holds))
                    .forEach(phrase -> out.printf("  %-7s %s%n", "false", phrase));
        });
    }

    public RankedLexicon found(PhraseRequest request) {
        return gold.answeredBy(property -> lexicon.lexicalise(NodeFactory.createURI(property), request).stream()
                .map(sense -> StemmedPhrase.of(sense.phrase()))
                .toList());
    }

    private static Map<String, PhraseRequest> variants() {
        Map<String, PhraseRequest> variants = new LinkedHashMap<>();
        for (Candidates set :
                List.of(Candidates.LEXICAL, Candidates.EXTENSIONAL, Candidates.UNION, Candidates.INTERSECTION)) {
            variants.put(label(set) + ", best 10", new PhraseRequest(null, TEN, set, Rank.DOT, Select.ALL));
            for (Select select : List.of(
                    Select.MEDIAN, Select.MIDRANGE, Select.Q3, Select.FREQ_Q3, Select.FREQ_Q3_LIMIT, Select.ALL)) {
                variants.put(
                        label(set) + ", " + label(select), new PhraseRequest(null, NO_LIMIT, set, Rank.DOT, select));
            }
        }
        for (Candidates set : List.of(Candidates.LEXICAL, Candidates.EXTENSIONAL)) {
            variants.put(label(set) + ", random 10", new PhraseRequest(null, TEN, set, Rank.RANDOM, Select.ALL));
        }
        variants.put("name (QUELO)", new PhraseRequest(null, NO_LIMIT, Candidates.NAME, Rank.LEARNED, Select.ALL));
        variants.put("Verbena, all candidates", EVERYTHING);
        variants.put("Verbena, best 10", PhraseRequest.best(10));
        variants.put("Verbena, default", PhraseRequest.DEFAULT);
        return variants;
    }

    private void printRow(String name, RankedLexicon found) {
        Score score = Score.of(gold, found);
        out.printf(
                ROW,
                name,
                String.format(Locale.ROOT, "%.1f", score.phrasesPerProperty()),
                figure(score.precision()),
                figure(score.recall()),
                figure(score.f1()),
                figure(score.strictF1()));
    }

    static String figure(double value) {
        return String.format(Locale.ROOT, "%.3f", value);
    }

    /** From 1; 0 if no phrase holds the entry. */
    private static int rankOf(StemmedPhrase wanted, List<StemmedPhrase> phrases) {
        for (int i = 0; i < phrases.size(); i++) {
            if (phrases.get(i).holds(wanted)) {
                return i + 1;
            }
        }
        return 0;
    }

    private static String label(Enum<?> option) {
        return option.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
