/** Numbers, dates, durations and units as English writes them. */
@NullMarked
package org.verbena.english.value;

import org.jspecify.annotations.NullMarked;
