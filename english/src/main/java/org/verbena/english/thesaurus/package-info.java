/** A thesaurus of general relations and the ways English says them. */
@NullMarked
package org.verbena.english.thesaurus;

import org.jspecify.annotations.NullMarked;
