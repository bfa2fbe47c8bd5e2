/** The stages of a build between loading and publishing. */
@NullMarked
package org.verbena.training.learning;

import org.jspecify.annotations.NullMarked;
