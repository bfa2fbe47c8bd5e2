/** Finding each property's candidate phrases, and weighing them. */
@NullMarked
package org.verbena.training.ranking;

import org.jspecify.annotations.NullMarked;
