/** Query trees, the operations on them, and their JSON. */
@NullMarked
package org.verbena.exploration.tree;

import org.jspecify.annotations.NullMarked;
