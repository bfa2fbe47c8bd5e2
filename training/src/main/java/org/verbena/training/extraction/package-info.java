/** Finding relation phrases in a tagged sentence. */
@NullMarked
package org.verbena.training.extraction;

import org.jspecify.annotations.NullMarked;
