/** Where word vectors come from: the bundled encoder, and the user's files. */
@NullMarked
package org.verbena.training.vectors;

import org.jspecify.annotations.NullMarked;
