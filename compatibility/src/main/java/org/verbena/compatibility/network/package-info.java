/** The two trained networks, scored in plain Java. */
@NullMarked
package org.verbena.compatibility.network;

import org.jspecify.annotations.NullMarked;
