/** Joins the name rules to the ontology. */
@NullMarked
package org.verbena.core.phrase;

import org.jspecify.annotations.NullMarked;
