package org.verbena.training.ranking;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.verbena.english.name.NamePhrase;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Phrase;
import org.verbena.training.evidence.CorpusPhrases;
import org.verbena.training.evidence.PhraseEvidence;
import org.verbena.training.evidence.PropertyProfile;
import org.verbena.training.evidence.PropertyUses;

/**
 * The other properties that join some of a property's pairs. Data is incomplete, so their phrases turn up between its
 * pairs even where they state nothing.
 */
final class CompetingProperties {
    private static final double MIN_OVERLAP = 0.002;

    /** Properties that overlap more than this mean much the same, and may share their phrases. */
    private static final double MAX_OVERLAP = 0.5;

    private static final double MIN_OWNED_SHARE = 0.5;

    private final Map<Phrase, Double> namePriors = new HashMap<>();
    private final Set<String> ownedLemmas = new HashSet<>();

    CompetingProperties(PhraseEvidence evidence, PropertyProfile property) {
        PropertyUses own = evidence.uses(property.iri());
        property.relatives().forEach((link, tie) -> {
            PropertyProfile rival = evidence.property(link.property());
            if (rival == null || rival.iri().equals(property.iri()) || tie < MIN_OVERLAP || tie >= MAX_OVERLAP) {
                return;
            }
            PropertyUses theirs = evidence.uses(rival.iri());
            for (NamePhrase named : rival.namePhrases()) {
                Phrase phrase = link.direction() == Direction.FORWARD
                        ? named.phrase()
                        : named.phrase().reversed();
                namePriors.merge(phrase, named.prior(), Math::max);
                double held = theirs.of(named.phrase()).attributed()
                        / (evidence.about(phrase).linkedCount() + 1.0);
                if (held >= MIN_OWNED_SHARE && theirs.share(named.phrase()) > own.share(phrase)) {
                    ownedLemmas.add(CorpusPhrases.lemmas(phrase).get(0));
                }
            }
        });
    }

    /** How well a rival's name gives the phrase. */
    double namePrior(Phrase phrase) {
        return namePriors.getOrDefault(phrase, 0.0);
    }

    /** Whether a rival's name gives the phrase's main word, and that rival has most of its uses. */
    boolean own(Phrase phrase) {
        return !ownedLemmas.isEmpty()
                && ownedLemmas.contains(CorpusPhrases.lemmas(phrase).get(0));
    }
}
