/** Judges whether a class makes sense with another class, or as the subject of a property. */
@NullMarked
package org.verbena.compatibility;

import org.jspecify.annotations.NullMarked;
