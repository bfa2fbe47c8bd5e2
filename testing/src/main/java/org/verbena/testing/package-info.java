/** What the tests of all modules share. */
@NullMarked
package org.verbena.testing;

import org.jspecify.annotations.NullMarked;
