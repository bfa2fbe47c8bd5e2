/** The answers to a query tree, found in the data without SPARQL and within a limit of work. */
@NullMarked
package org.verbena.exploration.answers;

import org.jspecify.annotations.NullMarked;
