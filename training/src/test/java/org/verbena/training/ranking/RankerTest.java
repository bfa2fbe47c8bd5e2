package org.verbena.training.ranking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Frame;
import org.verbena.english.phrase.Phrase;
import org.verbena.training.ranking.Ranking.Ranked;

class RankerTest {
    private static final Phrase BORN_IN = new Phrase(Frame.ADJECTIVE_PP, "born", "in", Direction.FORWARD);
    private static final Phrase BORN_NEAR = new Phrase(Frame.ADJECTIVE_PP, "born", "near", Direction.FORWARD);
    private static final Phrase LIVE_IN = new Phrase(Frame.INTRANSITIVE_PP, "live", "in", Direction.FORWARD);

    private final Signals named = candidate(BORN_IN, Signal.FROM_NAME, 1);
    private final Signals attested = candidate(LIVE_IN, Signal.ATTESTED, 1);

    @Test
    void ofAPhraseAndItsReverseOnlyTheBetterStays() {
        List<Signals> candidates =
                List.of(candidate(BORN_IN, Signal.SHARE, 0.2), candidate(BORN_IN.reversed(), Signal.SHARE, 0.9));

        assertThat(Ranking.of(candidates, byShare())).map(Ranked::phrase).containsExactly(BORN_IN.reversed());
    }

    @Test
    void aLesserPrepositionFallsBehindAnotherVerb() {
        List<Signals> candidates = List.of(
                candidate(BORN_NEAR, Signal.SHARE, 0.7),
                candidate(LIVE_IN, Signal.SHARE, 0.6),
                candidate(BORN_IN, Signal.SHARE, 1));

        assertThat(Ranking.of(candidates, byShare())).map(Ranked::phrase).containsExactly(BORN_IN, LIVE_IN, BORN_NEAR);
    }

    @Test
    void aFitLearnsFromTheGivenGroupsAlone() {
        Ranker ranker = RankerFit.fit(labelled(20, named, attested), Set.of(Signal.Group.NAME));

        assertThat(ranker.logOdds(named)).isPositive();
        assertThat(ranker.logOdds(attested)).isNegative();
        assertThat(ranker.weights()[Signal.ATTESTED.ordinal()]).isZero();
    }

    @Test
    void moreDecisionsMoveTheRankerFurtherButKeepItsMeanScore() {
        Ranker shipped = Ranker.shipped();
        Ranker few = RankerFit.amend(shipped, labelled(1, attested, named));
        Ranker many = RankerFit.amend(shipped, labelled(50, attested, named));

        assertThat(few.logOdds(attested)).isStrictlyBetween(shipped.logOdds(attested), many.logOdds(attested));
        assertThat(many.logOdds(attested)).isGreaterThan(many.logOdds(named));
        assertThat(many.logOdds(attested) + many.logOdds(named))
                .isCloseTo(shipped.logOdds(attested) + shipped.logOdds(named), within(1e-9));
    }

    @Test
    void rejectionsAloneDoNotMoveTheRanker() {
        Ranker shipped = Ranker.shipped();
        List<LabelledCandidate> rejections = Collections.nCopies(30, new LabelledCandidate(named, false));

        assertThat(RankerFit.amend(shipped, rejections)).isSameAs(shipped);
    }

    private static List<LabelledCandidate> labelled(int each, Signals right, Signals wrong) {
        List<LabelledCandidate> examples =
                new ArrayList<>(Collections.nCopies(each, new LabelledCandidate(right, true)));
        examples.addAll(Collections.nCopies(each, new LabelledCandidate(wrong, false)));
        return examples;
    }

    private static Ranker byShare() {
        double[] weights = new double[Signal.values().length];
        weights[Signal.SHARE.ordinal()] = 1;
        return new Ranker(weights, 0);
    }

    private static Signals candidate(Phrase phrase, Signal signal, double value) {
        float[] values = new float[Signal.values().length];
        values[signal.ordinal()] = (float) value;
        return new Signals(phrase, values, 0, false, false);
    }
}
