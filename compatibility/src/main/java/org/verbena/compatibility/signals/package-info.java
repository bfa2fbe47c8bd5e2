/** What the combined model knows about a pair, and how it weighs it. */
@NullMarked
package org.verbena.compatibility.signals;

import org.jspecify.annotations.NullMarked;
