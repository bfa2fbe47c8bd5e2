/** A query tree as SPARQL, and its answers. */
@NullMarked
package org.verbena.exploration.sparql;

import org.jspecify.annotations.NullMarked;
