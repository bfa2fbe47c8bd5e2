/** Checks a whole query before it runs, and puts each call after what binds its inputs. */
@NullMarked
package org.verbena.functions.planning;

import org.jspecify.annotations.NullMarked;
