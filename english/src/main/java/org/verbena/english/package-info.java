/** English words: the dictionary, inflection, nouns and the kinds of thing that they name. */
@NullMarked
package org.verbena.english;

import org.jspecify.annotations.NullMarked;
