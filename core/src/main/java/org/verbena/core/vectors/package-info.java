/** Static word vectors. */
@NullMarked
package org.verbena.core.vectors;

import org.jspecify.annotations.NullMarked;
