/** The signals of the combined model, the profiles of terms that they are computed from, and their regression. */
@NullMarked
package org.verbena.compatibility.signals;

import org.jspecify.annotations.NullMarked;
