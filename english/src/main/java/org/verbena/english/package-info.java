/** English words: WordNet and inflection. */
@NullMarked
package org.verbena.english;

import org.jspecify.annotations.NullMarked;
