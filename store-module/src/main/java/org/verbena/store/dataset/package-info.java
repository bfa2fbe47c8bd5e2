/** A dataset joined with its models. */
@NullMarked
package org.verbena.store.dataset;

import org.jspecify.annotations.NullMarked;
