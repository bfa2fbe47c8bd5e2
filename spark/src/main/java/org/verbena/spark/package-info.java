/** Mining on a Spark cluster, for more text or facts than one machine can take. */
@NullMarked
package org.verbena.spark;

import org.jspecify.annotations.NullMarked;
