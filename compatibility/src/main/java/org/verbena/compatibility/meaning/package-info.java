/** Reads from a name what kind of thing a class is, and what kinds a relation suits as its subject. */
@NullMarked
package org.verbena.compatibility.meaning;

import org.jspecify.annotations.NullMarked;
