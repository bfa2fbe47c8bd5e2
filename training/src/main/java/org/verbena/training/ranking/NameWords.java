package org.verbena.training.ranking;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.verbena.english.FunctionWords;
import org.verbena.english.Words;
import org.verbena.training.evidence.RelatedWords;
import org.verbena.training.evidence.RelatedWords.Tie;

/** The words of a property's name, and those that WordNet ties to them. */
final class NameWords {

    /** What a name's other words count for beside its last. */
    private static final double MODIFIER = 0.7;

    private final List<Set<String>> forms = new ArrayList<>();
    private final Map<Tie, Map<String, Double>> ties = new EnumMap<>(Tie.class);

    NameWords(String name, RelatedWords related) {
        List<String> words = FunctionWords.contentWords(name);
        for (int i = 0; i < words.size(); i++) {
            Map<Tie, Map<String, Double>> own = related.of(words.get(i));
            add(own, i == words.size() - 1 ? 1 : MODIFIER);
            forms.add(own.getOrDefault(Tie.SAME, Map.of()).keySet());
        }
        if (words.size() > 1) {
            add(related.of(Words.join(words)), 1);
        }
    }

    Map<String, Double> tied(Tie tie) {
        return ties.getOrDefault(tie, Map.of());
    }

    double strength(Tie tie, String lemma) {
        return tied(tie).getOrDefault(lemma, 0.0);
    }

    /** Whether a lemma is a word of the name, a synonym or a derivation: the paper's lexical relatedness. */
    boolean isLexical(String lemma) {
        return tied(Tie.SAME).containsKey(lemma)
                || tied(Tie.DERIVATION).containsKey(lemma)
                || tied(Tie.SYNONYM).containsKey(lemma);
    }

    /** The share of the name's words that the lemmas hold. */
    double coverage(List<String> lemmas) {
        int covered = 0;
        for (Set<String> word : forms) {
            for (String lemma : lemmas) {
                if (word.contains(lemma)) {
                    covered++;
                    break;
                }
            }
        }
        return forms.isEmpty() ? 0 : (double) covered / forms.size();
    }

    private void add(Map<Tie, Map<String, Double>> more, double weight) {
        more.forEach((tie, lemmas) -> {
            Map<String, Double> known = ties.computeIfAbsent(tie, each -> new HashMap<>());
            lemmas.forEach((lemma, strength) -> known.merge(lemma, weight * strength, Math::max));
        });
    }
}
