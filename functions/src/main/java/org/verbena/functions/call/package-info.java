/** One call of a function: its arguments and its rows. */
@NullMarked
package org.verbena.functions.call;

import org.jspecify.annotations.NullMarked;
