/** Reading text from files and from the dataset. */
@NullMarked
package org.verbena.training.corpus;

import org.jspecify.annotations.NullMarked;
