/** What every module shares: the vocabulary, user-facing errors and progress. */
@NullMarked
package org.verbena.core;

import org.jspecify.annotations.NullMarked;
