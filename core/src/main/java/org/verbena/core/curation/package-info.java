/** What a person decided about phrases, kept in the curation graph. */
@NullMarked
package org.verbena.core.curation;

import org.jspecify.annotations.NullMarked;
