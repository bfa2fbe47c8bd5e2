/** The lexicon as queries see it: ranked phrases joined with what a person curated. */
@NullMarked
package org.verbena.core.lexicon;

import org.jspecify.annotations.NullMarked;
