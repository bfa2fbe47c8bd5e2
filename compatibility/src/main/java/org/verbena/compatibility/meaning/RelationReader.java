package org.verbena.compatibility.meaning;

import static org.verbena.compatibility.meaning.RelationName.noun;
import static org.verbena.compatibility.meaning.RelationName.verb;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.verbena.english.Prepositions;
import org.verbena.english.WordClasses;
import org.verbena.english.Words;
import org.verbena.english.vectors.WordVectors;

/** Tells from a property's name what kinds of thing it is said of. Thread-safe. */
public final class RelationReader {
    private final WordVectors vectors;
    private final NounReader nouns;
    private final NearestWords attributes;
    private final NearestWords verbSubjects;
    private final NearestWords verbObjects;

    public RelationReader(WordVectors vectors, NounReader nouns) {
        this.vectors = vectors;
        this.nouns = nouns;
        this.attributes = new NearestWords(WordList.ATTRIBUTES, vectors);
        this.verbSubjects = new NearestWords(WordList.VERB_SUBJECTS, vectors);
        this.verbObjects = new NearestWords(WordList.VERB_OBJECTS, vectors);
    }

    /** How well each kind suits the relation as its subject, from 0 to 1. */
    public KindWeights fit(RelationName name) {
        List<String> words = name.words();
        KindWeights fit = switch (name.form()) {
            case ATTRIBUTE -> bearers(words);
            case ROLE, SENTENCE -> role(words);
            case PASSIVE -> passive(words.get(0));
        };
        return name.verbShare() == 0 ? fit : fit.towards(lookUp(verbSubjects, verb(words.get(0))), name.verbShare());
    }

    /** Whether anything at all may have it, as with "description" or "alternative name". */
    public boolean isUniversal(RelationName name) {
        List<String> words = name.words().stream()
                .filter(word -> !Prepositions.contains(word))
                .toList();
        return name.form() == RelationName.Form.ATTRIBUTE
                && !name.linksPeers(Set.of())
                && !words.isEmpty()
                && words.stream()
                        .allMatch(word -> attributes
                                .exactly(word)
                                .or(() -> attributes.exactly(noun(word)))
                                .filter(listed -> listed.breadth() == 1)
                                .isPresent());
    }

    /** Anything may be a part or a source of something, whatever kind those nouns suggest. */
    private KindWeights role(List<String> words) {
        return attributes
                .exactly(noun(Words.last(words)))
                .filter(listed -> listed.breadth() == 1)
                .orElseGet(() -> nouns.read(Words.join(words)).kinds().asFit());
    }

    /** The kinds that have such an attribute. A word that suits few kinds says more than "date" or "type". */
    private KindWeights bearers(List<String> words) {
        Optional<KindWeights> whole =
                attributes.exactly(Words.join(words)).or(() -> attributes.exactly(String.join("", words)));
        if (whole.isPresent() && words.size() > 1) {
            return whole.get();
        }
        KindWeights fit = KindWeights.ANY;
        double total = 0.05;
        for (String word : words) {
            if (!Prepositions.contains(word)) {
                Optional<KindWeights> listed = attributes.exactly(word).or(() -> attributes.exactly(noun(word)));
                KindWeights bearers =
                        lookUp(attributes, attributes.exactly(word).isPresent() ? word : noun(word));
                double weight = (1 - bearers.breadth()) * (listed.isPresent() ? 1 : 0.5);
                total += weight;
                fit = fit.towards(bearers, weight / total);
            }
        }
        return fit.asFit();
    }

    private KindWeights passive(String participle) {
        String verb = verb(participle);
        return attributes
                .exactly(participle)
                .orElseGet(() -> lookUp(WordClasses.isTransitive(verb) ? verbObjects : verbSubjects, verb));
    }

    /** Even a listed word hears its neighbours a little, as no list is complete. */
    private KindWeights lookUp(NearestWords list, String word) {
        KindWeights near =
                vectors.of(word).map(list::near).orElse(KindWeights.ANY).asFit();
        return list.exactly(word).map(listed -> near.towards(listed, 0.7)).orElse(near);
    }
}
