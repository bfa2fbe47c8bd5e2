/** Counting phrases between related entities: a map over documents with mergeable counts. */
@NullMarked
package org.verbena.training.mining;

import org.jspecify.annotations.NullMarked;
