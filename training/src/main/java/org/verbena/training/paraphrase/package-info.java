/** Pairs of phrases that mean much the same. */
@NullMarked
package org.verbena.training.paraphrase;

import org.jspecify.annotations.NullMarked;
