/** Splitting, tokenising and tagging with OpenNLP. */
@NullMarked
package org.verbena.training.text;

import org.jspecify.annotations.NullMarked;
