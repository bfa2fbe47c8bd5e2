/** Questions about the data, with their answers, their SPARQL and their English. */
@NullMarked
package org.verbena.exploration.question;

import org.jspecify.annotations.NullMarked;
