/** English for query trees. */
@NullMarked
package org.verbena.exploration.wording;

import org.jspecify.annotations.NullMarked;
