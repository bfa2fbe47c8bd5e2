/** What the class and property axioms allow, by HermiT. */
@NullMarked
package org.verbena.exploration.reasoning;

import org.jspecify.annotations.NullMarked;
