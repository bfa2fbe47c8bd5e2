package org.verbena.core.interpretation;

import org.apache.jena.graph.Node;
import org.verbena.english.phrase.Direction;

/**
 * A property that a phrase or a question may mean.
 *
 * @param score the probability that the text means the property. A question may mean several, or none
 * @param direction forward if the phrase leads from the property's subject to its object
 */
public record Reading(Node property, double score, Direction direction) {}
