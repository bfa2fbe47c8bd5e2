/** Trains the compatibility networks and counts the instance evidence. */
@NullMarked
package org.verbena.training.compatibility;

import org.jspecify.annotations.NullMarked;
