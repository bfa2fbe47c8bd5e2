/** The Fuseki module that serves the workbench and its endpoints under {@code /lex/}. */
@NullMarked
package org.verbena.fuseki;

import org.jspecify.annotations.NullMarked;
