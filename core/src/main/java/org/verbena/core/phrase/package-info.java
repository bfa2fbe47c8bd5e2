/** Phrases: the ways a property is said, with frame and direction. */
@NullMarked
package org.verbena.core.phrase;

import org.jspecify.annotations.NullMarked;
