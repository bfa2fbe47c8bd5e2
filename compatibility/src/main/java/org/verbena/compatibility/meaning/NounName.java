package org.verbena.compatibility.meaning;

import java.util.List;
import org.verbena.english.WordClasses;

/**
 * A class's name, taken apart.
 *
 * @param head the dictionary form of its head noun: "wine" for "dry wines from Spain"
 * @param modifiers the other words
 * @param senses those of the longest ending that WordNet knows, the commonest first
 * @param kinds the probability of each kind, from the name alone
 */
public record NounName(
        List<String> words, String head, List<String> modifiers, List<NounSense> senses, KindWeights kinds) {
    /** Whether no adjective or participle qualifies its head. */
    public boolean hasOnlyNouns() {
        return modifiers.stream().noneMatch(word -> WordClasses.isAdjective(word) || WordClasses.isParticiple(word));
    }
}
