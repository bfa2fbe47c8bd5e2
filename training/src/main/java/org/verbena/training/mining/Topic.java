package org.verbena.training.mining;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.verbena.training.extraction.Chunk;
import org.verbena.training.extraction.Chunk.NounPhrase;
import org.verbena.training.extraction.TextSpan;
import org.verbena.training.text.Tag;

/** A document's own entity, and how its sentences refer to it: by a part of its name, a pronoun, or "the film". */
final class Topic {
    private static final Set<String> PRONOUNS = Set.of("he", "she", "it", "they", "him", "her");

    private final int entity;
    private final Set<String> nameWords = new HashSet<>();
    private String kind = "";

    Topic(FactIndex facts, int entity) {
        this.entity = entity;
        if (entity != FactIndex.UNKNOWN) {
            String name = StringUtils.substringBefore(StringUtils.substringBefore(facts.label(entity), " ("), ", ");
            nameWords.addAll(List.of(StringUtils.split(name.toLowerCase(Locale.ROOT))));
        }
    }

    int entity() {
        return entity;
    }

    /** Takes the kind of thing it is from the first "is a …". */
    void learnKind(List<Chunk> clause) {
        for (int i = 1; kind.isEmpty() && i < clause.size(); i++) {
            if (clause.get(i - 1) instanceof Chunk.Verb verb
                    && verb.voice() == Chunk.Voice.COPULA
                    && clause.get(i) instanceof NounPhrase nouns) {
                kind = nouns.head().word().lower();
            }
        }
    }

    boolean isNamedBy(NounPhrase nouns) {
        TextSpan head = nouns.head();
        for (int named : head.entities()) {
            if (named == entity) {
                return true;
            }
        }
        return head.tag() == Tag.PROPER
                && head.isOneWord()
                && nouns.units().size() == 1
                && nameWords.contains(head.word().lower());
    }

    boolean isMeantBy(NounPhrase nouns) {
        if (entity == FactIndex.UNKNOWN) {
            return false;
        }
        if (nouns.isPronoun()) {
            return PRONOUNS.contains(nouns.head().word().lower());
        }
        return isNamedBy(nouns)
                || (nouns.head().is(kind)
                        && (nouns.units().get(0).is("the")
                                || nouns.units().get(0).is("this")));
    }

    /** Whether a sentence's subject is plainly something else, such as "his father" or another name. */
    boolean isDisplacedBy(NounPhrase subject) {
        if (isMeantBy(subject) || nameWords.contains(subject.head().word().lower())) {
            return subject.isPossessed() && subject.units().size() > 1;
        }
        return subject.isPossessed() || subject.head().tag() == Tag.PROPER;
    }
}
