/** The assembler of lex:Dataset, which joins models to a dataset. */
@NullMarked
package org.verbena.assembler;

import org.jspecify.annotations.NullMarked;
