/** The lexicon as lemon RDF: its graph in the store, its dumps, and lexicons to import. */
@NullMarked
package org.verbena.core.lemon;

import org.jspecify.annotations.NullMarked;
