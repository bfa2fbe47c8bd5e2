package org.verbena.training.compatibility;

import org.apache.jena.graph.Node;

/** How often the text has an entity of some class as the subject of a verb, given as "publish" or "published by". */
public record SubjectVerb(Node type, String verb, int count) {}
