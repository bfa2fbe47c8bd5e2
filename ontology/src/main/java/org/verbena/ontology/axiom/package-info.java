/** Axioms as values, whichever convention stated them. */
@NullMarked
package org.verbena.ontology.axiom;

import org.jspecify.annotations.NullMarked;
