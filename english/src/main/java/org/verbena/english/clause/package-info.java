/** Clauses as typed values, and the realiser that turns them into words. */
@NullMarked
package org.verbena.english.clause;

import org.jspecify.annotations.NullMarked;
