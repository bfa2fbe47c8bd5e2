/** A store's recorded inputs, and the loading that keeps its data in step with its RDF files. */
@NullMarked
package org.verbena.store.loading;

import org.jspecify.annotations.NullMarked;
