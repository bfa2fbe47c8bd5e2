/** Model files and their generations. */
@NullMarked
package org.verbena.core.model;

import org.jspecify.annotations.NullMarked;
