/** Measures the compatibility models, and refits their combination. */
@NullMarked
package org.verbena.training.compatibility.evaluation;

import org.jspecify.annotations.NullMarked;
