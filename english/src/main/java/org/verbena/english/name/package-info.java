/**
 * Reads a property's name. {@link org.verbena.english.name.NameRules} is the way in: it proposes phrases, each with the
 * rule that made it and a prior. {@link org.verbena.english.name.PropertyName} gives the parts of the same reading.
 */
@NullMarked
package org.verbena.english.name;

import org.jspecify.annotations.NullMarked;
