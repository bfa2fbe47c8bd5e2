/** Changing the lexicon: each edit or import records decisions and updates the lexicon graph. */
@NullMarked
package org.verbena.core.curation;

import org.jspecify.annotations.NullMarked;
