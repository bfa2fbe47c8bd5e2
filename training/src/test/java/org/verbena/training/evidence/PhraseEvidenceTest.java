package org.verbena.training.evidence;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.verbena.training.evidence.SmallCorpus.BIRTH_PLACE;
import static org.verbena.training.evidence.SmallCorpus.DEATH_PLACE;
import static org.verbena.training.evidence.SmallCorpus.EVIDENCE;
import static org.verbena.training.evidence.SmallCorpus.RESIDENCE;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Frame;
import org.verbena.english.phrase.Phrase;

class PhraseEvidenceTest {
    private static final Phrase BORN_IN = new Phrase(Frame.ADJECTIVE_PP, "born", "in", Direction.FORWARD);
    private static final Phrase DIE_IN = new Phrase(Frame.INTRANSITIVE_PP, "die", "in", Direction.FORWARD);

    @Test
    void aSharedUseGoesToThePropertyThatAlsoHasThePhraseAlone() {
        PhraseUse own = EVIDENCE.uses(BIRTH_PLACE).of(BORN_IN);
        PhraseUse borrowed = EVIDENCE.uses(DEATH_PLACE).of(BORN_IN);

        assertThat(own.count()).isEqualTo(14);
        assertThat(borrowed.count()).isEqualTo(4);
        assertThat(borrowed.attributed()).isLessThan(0.1);
        assertThat(own.attributed() + borrowed.attributed()).isCloseTo(14, within(1e-9));
        assertThat(EVIDENCE.uses(DEATH_PLACE).phrases()).containsExactly(DIE_IN, BORN_IN);
    }

    @Test
    void aPhraseIsCountedOnceInTheCorpusHoweverManyPropertiesShareIt() {
        assertThat(EVIDENCE.about(BORN_IN).corpusCount()).isEqualTo(14);
        assertThat(EVIDENCE.about(BORN_IN.reversed()).linkedCount()).isEqualTo(14);
        assertThat(EVIDENCE.corpus().withLemma("die")).containsExactly(DIE_IN);
    }

    @Test
    void anUnusedPropertyGetsThePhrasesOfItsSubProperty() {
        Map<Phrase, Double> shares =
                EVIDENCE.neighbours().sharesFor(EVIDENCE.property(RESIDENCE)).byRelatives();

        assertThat(EVIDENCE.uses(RESIDENCE).phrases()).isEmpty();
        assertThat(shares.get(DIE_IN)).isGreaterThan(0.3);
        assertThat(shares.get(BORN_IN)).isLessThan(0.01);
    }
}
