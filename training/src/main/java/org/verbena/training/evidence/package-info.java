/** What the data, the text and WordNet say about each property and phrase. */
@NullMarked
package org.verbena.training.evidence;

import org.jspecify.annotations.NullMarked;
