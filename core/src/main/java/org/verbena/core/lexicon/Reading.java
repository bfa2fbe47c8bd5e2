package org.verbena.core.lexicon;

import org.apache.jena.graph.Node;
import org.verbena.english.phrase.Direction;

/**
 * A property that a free phrase may mean.
 *
 * @param score from 0 to 1. Several properties may all fit, so the scores of one phrase do not add up to 1
 * @param direction forward if the phrase leads from the property's subject to its object
 */
public record Reading(Node property, double score, Direction direction) {}
