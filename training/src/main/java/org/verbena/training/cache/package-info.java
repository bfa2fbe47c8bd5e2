/** What is built once for all stores. */
@NullMarked
package org.verbena.training.cache;

import org.jspecify.annotations.NullMarked;
