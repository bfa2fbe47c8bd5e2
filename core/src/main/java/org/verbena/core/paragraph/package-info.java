/** Texts of several triples: which facts to say, in what order, in which sentences and with which pronouns. */
@NullMarked
package org.verbena.core.paragraph;

import org.jspecify.annotations.NullMarked;
