/** The two trained networks, scored in plain Java. */
@NullMarked
package org.verbena.core.compatibility.network;

import org.jspecify.annotations.NullMarked;
