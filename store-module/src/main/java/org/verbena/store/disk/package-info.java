/** A store on disk: opening, creating, backup and restore. */
@NullMarked
package org.verbena.store.disk;

import org.jspecify.annotations.NullMarked;
