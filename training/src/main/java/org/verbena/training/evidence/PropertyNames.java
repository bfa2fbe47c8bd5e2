package org.verbena.training.evidence;

import java.util.List;
import java.util.Locale;
import org.apache.jena.graph.Node;
import org.verbena.core.phrase.NamePhrases;
import org.verbena.english.name.NamePhrase;
import org.verbena.ontology.Ontology;

/**
 * What an ontology says of a property in words.
 *
 * @param name in lower case; empty if it has no usable one
 * @param phrases those of the name, best first
 */
public record PropertyNames(
        String name, String comment, List<String> aliases, List<NamePhrase> phrases, List<NamePhrase> aliasPhrases) {
    /** Those of a property that has an opaque IRI and no label. */
    static final PropertyNames NONE = new PropertyNames("", "", List.of(), List.of(), List.of());

    static PropertyNames of(Ontology ontology, Node property) {
        return new PropertyNames(
                ontology.name(property).orElse("").toLowerCase(Locale.ROOT),
                ontology.comment(property).orElse(""),
                ontology.aliases(property),
                NamePhrases.of(ontology, property),
                NamePhrases.ofAliases(ontology, property));
    }
}
