/** English text for triples. */
@NullMarked
package org.verbena.core.text;

import org.jspecify.annotations.NullMarked;
