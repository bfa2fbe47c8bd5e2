/** Judges whether a class makes sense with another class, or as the subject of a property. */
@NullMarked
package org.verbena.core.compatibility;

import org.jspecify.annotations.NullMarked;
