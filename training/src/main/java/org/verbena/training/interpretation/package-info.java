/** Fits and measures the model behind {@code lex:interpret}. */
@NullMarked
package org.verbena.training.interpretation;

import org.jspecify.annotations.NullMarked;
