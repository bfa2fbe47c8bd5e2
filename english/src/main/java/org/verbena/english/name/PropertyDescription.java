package org.verbena.english.name;

import java.util.List;
import java.util.Optional;

/**
 * What an ontology says about a property, in words.
 *
 * @param name its label, or else the words of its IRI
 * @param iriName the words of its IRI, unless that is opaque
 */
public record PropertyDescription(
        String name,
        Optional<String> iriName,
        List<String> inverseNames,
        Optional<String> comment,
        Signature signature) {}
