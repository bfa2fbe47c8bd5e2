/** English words: WordNet and inflection. */
@NullMarked
package org.verbena.core.english;

import org.jspecify.annotations.NullMarked;
