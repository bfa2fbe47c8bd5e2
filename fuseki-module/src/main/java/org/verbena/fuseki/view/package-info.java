/** What the workbench's pages show of a dataset, as records that are sent as JSON. */
@NullMarked
package org.verbena.fuseki.view;

import org.jspecify.annotations.NullMarked;
