/** Reading the RDF and OWL files that users bring. */
@NullMarked
package org.verbena.store.input;

import org.jspecify.annotations.NullMarked;
