/** Reads from a name what broad kind of thing it means, or is said of. */
@NullMarked
package org.verbena.compatibility.meaning;

import org.jspecify.annotations.NullMarked;
