/** Random queries, for training and testing other systems. */
@NullMarked
package org.verbena.exploration.generation;

import org.jspecify.annotations.NullMarked;
