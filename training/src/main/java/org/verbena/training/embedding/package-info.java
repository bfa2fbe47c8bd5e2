/** The joint embedding of words and knowledge-base symbols (Perez-Beltrachini and Gardent 2016, section 3.2). */
@NullMarked
package org.verbena.training.embedding;

import org.jspecify.annotations.NullMarked;
