/** A build as its stages: load, learn and publish. */
@NullMarked
package org.verbena.training.build;

import org.jspecify.annotations.NullMarked;
