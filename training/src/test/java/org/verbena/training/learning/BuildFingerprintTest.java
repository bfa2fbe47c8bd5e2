package org.verbena.training.learning;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class BuildFingerprintTest {
    private static final BuildFingerprint LARGE = new BuildFingerprint("settings", List.of("a"), 1_000_000, "");

    @Test
    void modelsHoldForALittleMoreTextOrNewDecisions() {
        assertThat(new BuildFingerprint("settings", List.of("a", "b"), 1_010_000, "").isCloseTo(LARGE))
                .isTrue();
        assertThat(new BuildFingerprint("settings", List.of("a"), 1_000_000, "decided").isCloseTo(LARGE))
                .isTrue();
    }

    @Test
    void modelsDoNotHoldForOtherSettingsOrWithoutATextTheyLearnedFrom() {
        assertThat(new BuildFingerprint("other", List.of("a"), 1_000_000, "").isCloseTo(LARGE))
                .isFalse();
        assertThat(new BuildFingerprint("settings", List.of("b"), 1_000_000, "").isCloseTo(LARGE))
                .isFalse();
    }

    @Test
    void smallAdditionsAddUp() {
        BuildFingerprint amended = new BuildFingerprint("settings", List.of("a", "b"), 1_040_000, "").trainedAs(LARGE);

        assertThat(new BuildFingerprint("settings", List.of("a", "b", "c"), 1_080_000, "").isCloseTo(amended))
                .isFalse();
    }

    @Test
    void aSmallCorpusIsLearnedAfreshForAnyNewText() {
        BuildFingerprint small = new BuildFingerprint("settings", List.of(), 1000, "");

        assertThat(new BuildFingerprint("settings", List.of("a"), 1001, "").isCloseTo(small))
                .isFalse();
        assertThat(small.isCloseTo(small)).isTrue();
    }
}
