/** What every module shares: the vocabulary, user-facing errors and progress. */
@NullMarked
package org.verbena.store;

import org.jspecify.annotations.NullMarked;
