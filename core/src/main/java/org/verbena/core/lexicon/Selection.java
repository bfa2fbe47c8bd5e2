package org.verbena.core.lexicon;

import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import org.verbena.core.lexicon.Candidate.Source;
import org.verbena.core.lexicon.PhraseRequest.Candidates;
import org.verbena.core.lexicon.PhraseRequest.Fits;
import org.verbena.core.lexicon.PhraseRequest.Rank;
import org.verbena.core.lexicon.PhraseRequest.Select;

/** Filters, orders and cuts one property's candidates: our default, and the variants of Perez-Beltrachini and Gardent. */
final class Selection {
    private static final int PAPER_TOP_K = 10;
    private static final int MIN_BY_FREQUENCY = 7;
    private static final int MAX_BY_FREQUENCY = 25;

    private Selection() {}

    /** The senses that a request selects, best first, before its limit is applied. */
    static List<Sense> of(List<Candidate> candidates, PhraseRequest request) {
        List<Sense> ranked = candidates.stream()
                .filter(candidate -> belongs(candidate, request.candidates()))
                .filter(candidate -> request.fits().admit(candidate.sense().fit()))
                .map(candidate -> candidate.sense().withScore(score(candidate, request)))
                .sorted(order(request))
                .toList();
        return ranked.isEmpty() ? ranked : ranked.subList(0, length(ranked, request));
    }

    /** The default list comes first, since it may be a name that scores less than other candidates. */
    private static Comparator<Sense> order(PhraseRequest request) {
        Comparator<Sense> byScore = Comparator.comparingDouble(Sense::score).reversed();
        if (request.rank() != Rank.LEARNED
                || request.select() == Select.FREQ_Q3
                || request.select() == Select.FREQ_Q3_LIMIT) {
            return byScore;
        }
        return request.fits() == Fits.AUTO
                ? Comparator.comparing((Sense sense) -> sense.fit() != Fit.SAME).thenComparing(byScore)
                : Comparator.comparing(Sense::fit).thenComparing(Sense::fitScore, Comparator.reverseOrder());
    }

    private static boolean belongs(Candidate candidate, Candidates wanted) {
        boolean lexical = candidate.sources().contains(Source.LEXICAL);
        boolean extensional = candidate.sources().contains(Source.EXTENSIONAL);
        return switch (wanted) {
            case ALL -> true;
            case NAME -> candidate.sources().contains(Source.NAME);
            case LEXICAL -> lexical;
            case EXTENSIONAL -> extensional;
            case UNION -> lexical || extensional;
            case INTERSECTION -> lexical && extensional;
        };
    }

    private static double score(Candidate candidate, PhraseRequest request) {
        Sense sense = candidate.sense();
        double score = switch (request.rank()) {
            case LEARNED -> sense.score();
            case DOT -> candidate.dot();
            case RANDOM ->
                new SplittableRandom((sense.property().getURI() + sense.phrase().text()).hashCode()).nextDouble();
        };
        boolean byFrequency = request.select() == Select.FREQ_Q3 || request.select() == Select.FREQ_Q3_LIMIT;
        return byFrequency ? score * frequency(candidate, request.candidates()) : score;
    }

    /** A phrase's occurrences in the set it is drawn from: any sentence for lexical ones, else the property's own. */
    private static int frequency(Candidate candidate, Candidates drawnFrom) {
        return Math.max(
                1,
                drawnFrom == Candidates.LEXICAL
                        ? candidate.corpusFrequency()
                        : candidate.sense().evidence().frequency());
    }

    private static int length(List<Sense> ranked, PhraseRequest request) {
        List<Double> scores = ranked.stream().map(Sense::score).toList();
        return switch (request.select()) {
            case ALL -> scores.size();
            case AUTO -> {
                if (request.limit().isPresent() || request.fits() != Fits.AUTO) {
                    yield scores.size();
                }
                yield request.rank() == Rank.LEARNED
                        ? (int) ranked.stream()
                                .filter(sense -> sense.fit() == Fit.SAME)
                                .count()
                        : Math.min(PAPER_TOP_K, scores.size());
            }
            case MEDIAN -> reaching(scores, quantile(scores, 0.5));
            case MIDRANGE -> reaching(scores, (scores.get(0) + scores.get(scores.size() - 1)) / 2);
            case Q3, FREQ_Q3 -> reaching(scores, quantile(scores, 0.75));
            case FREQ_Q3_LIMIT -> {
                int quartile = reaching(scores, quantile(scores, 0.75));
                yield Math.min(scores.size(), Math.min(MAX_BY_FREQUENCY, Math.max(MIN_BY_FREQUENCY, quartile)));
            }
        };
    }

    /** The lowest score that reaches the quantile. The scores are in descending order. */
    private static double quantile(List<Double> scores, double share) {
        return scores.get((int) ((1 - share) * (scores.size() - 1)));
    }

    private static int reaching(List<Double> scores, double threshold) {
        return (int) scores.stream().filter(score -> score >= threshold).count();
    }
}
