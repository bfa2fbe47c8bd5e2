/** A person's decisions on phrases, and how the curation graph stores them. */
@NullMarked
package org.verbena.core.decision;

import org.jspecify.annotations.NullMarked;
