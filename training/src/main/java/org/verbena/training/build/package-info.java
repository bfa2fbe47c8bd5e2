/** A build: recorded inputs, loading, learning and atomic publishing. */
@NullMarked
package org.verbena.training.build;

import org.jspecify.annotations.NullMarked;
