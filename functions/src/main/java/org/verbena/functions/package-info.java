/** The lex: property functions, as a user of Jena meets them. */
@NullMarked
package org.verbena.functions;

import org.jspecify.annotations.NullMarked;
