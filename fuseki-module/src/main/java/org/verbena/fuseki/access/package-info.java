/** Who may read and change which dataset. */
@NullMarked
package org.verbena.fuseki.access;

import org.jspecify.annotations.NullMarked;
