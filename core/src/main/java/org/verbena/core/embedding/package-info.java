/** The joint embedding of words and properties, as a server reads and scores it. */
@NullMarked
package org.verbena.core.embedding;

import org.jspecify.annotations.NullMarked;
