/** What callers use: suggestions for a query, and the query builder's JSON. */
@NullMarked
package org.verbena.exploration;

import org.jspecify.annotations.NullMarked;
