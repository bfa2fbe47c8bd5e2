/** Model files and their generations. */
@NullMarked
package org.verbena.store.model;

import org.jspecify.annotations.NullMarked;
