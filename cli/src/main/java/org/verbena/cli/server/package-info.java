/** The Fuseki that serves one store, and the way into it for other commands. */
@NullMarked
package org.verbena.cli.server;

import org.jspecify.annotations.NullMarked;
