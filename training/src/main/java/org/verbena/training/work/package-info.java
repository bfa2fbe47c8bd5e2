/** Running a build's work on several threads. */
@NullMarked
package org.verbena.training.work;

import org.jspecify.annotations.NullMarked;
