/** The user's terms: names, hierarchy and axioms. */
@NullMarked
package org.verbena.ontology;

import org.jspecify.annotations.NullMarked;
