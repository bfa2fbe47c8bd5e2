package org.verbena.training.ranking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.verbena.training.evidence.SmallCorpus.BIRTH_PLACE;
import static org.verbena.training.evidence.SmallCorpus.DEATH_PLACE;
import static org.verbena.training.evidence.SmallCorpus.EVIDENCE;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.verbena.english.phrase.Direction;
import org.verbena.training.ranking.Ranking.Ranked;

class PhraseRankingTest {
    private final PhraseRanking ranking = new PhraseRanking(EVIDENCE, (property, phrase) -> 0, 1);

    @Test
    void thePhraseThatNameAndTextAgreeOnComesFirst() {
        assertThat(ranked(BIRTH_PLACE).get(0).phrase().text()).isEqualTo("born in");
        assertThat(ranked(DEATH_PLACE).get(0).phrase().text()).isEqualTo("die in");
    }

    @Test
    void aPhraseOfAPropertyThatOftenJoinsTheSamePairsIsMarkedDown() {
        Signals born = ranking.signals(EVIDENCE.property(DEATH_PLACE)).stream()
                .filter(each ->
                        each.phrase().text().equals("born in") && each.phrase().direction() == Direction.FORWARD)
                .findFirst()
                .orElseThrow();

        assertThat(born.values()[Signal.ATTESTED.ordinal()]).isOne();
        assertThat(born.leaked()).isTrue();
        assertThat(Ranking.of(List.of(born), Ranker.shipped()).get(0).probability())
                .isLessThan(0.01);
    }

    private List<Ranked> ranked(String property) {
        return Ranking.of(ranking.signals(EVIDENCE.property(property)), Ranker.shipped());
    }
}
