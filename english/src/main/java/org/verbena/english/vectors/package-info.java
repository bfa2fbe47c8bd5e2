/** Static word vectors. */
@NullMarked
package org.verbena.english.vectors;

import org.jspecify.annotations.NullMarked;
