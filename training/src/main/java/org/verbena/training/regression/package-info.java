/** The logistic regression that fits the ranker and the combination of compatibility signals. */
@NullMarked
package org.verbena.training.regression;

import org.jspecify.annotations.NullMarked;
