package org.verbena.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FaultsTest {
    @Test
    void aNativeLibraryThatDoesNotLoadNamesTheSupportedPlatforms() {
        Throwable fault = new ExceptionInInitializerError(new UnsatisfiedLinkError("version GLIBC_2.29 not found"));

        assertThat(Faults.explain(fault).orElseThrow()).contains("GLIBC_2.29 not found", "docs/production.md");
    }
}
