/** Measures each speed target beside its baseline, in one run. */
@NullMarked
package org.verbena.benchmarks;

import org.jspecify.annotations.NullMarked;
