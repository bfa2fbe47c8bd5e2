/** What is built once for all stores, and the digests that tell whether earlier work still holds. */
@NullMarked
package org.verbena.training.cache;

import org.jspecify.annotations.NullMarked;
