/** A dataset joined with its models. */
@NullMarked
package org.verbena.core.dataset;

import org.jspecify.annotations.NullMarked;
