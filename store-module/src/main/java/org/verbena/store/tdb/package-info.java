/** What needs TDB2's internals. */
@NullMarked
package org.verbena.store.tdb;

import org.jspecify.annotations.NullMarked;
