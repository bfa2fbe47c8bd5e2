/** Requests, answers and the workbench's files. */
@NullMarked
package org.verbena.fuseki.http;

import org.jspecify.annotations.NullMarked;
