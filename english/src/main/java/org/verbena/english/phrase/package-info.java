/** A phrase, and how it is parsed and put in a template. */
@NullMarked
package org.verbena.english.phrase;

import org.jspecify.annotations.NullMarked;
