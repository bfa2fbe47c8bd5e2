/** Finds the properties that a phrase or a whole question means. */
@NullMarked
package org.verbena.core.interpretation;

import org.jspecify.annotations.NullMarked;
