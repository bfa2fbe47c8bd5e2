/** Scoring a lexicon against a gold one, and fitting the ranker to it. */
@NullMarked
package org.verbena.training.evaluation;

import org.jspecify.annotations.NullMarked;
