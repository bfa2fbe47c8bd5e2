/** The verbena command: one class for each subcommand. */
@NullMarked
package org.verbena.cli;

import org.jspecify.annotations.NullMarked;
