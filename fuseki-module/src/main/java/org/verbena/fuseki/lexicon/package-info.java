/** Downloading, importing and curating the lexicon. */
@NullMarked
package org.verbena.fuseki.lexicon;

import org.jspecify.annotations.NullMarked;
