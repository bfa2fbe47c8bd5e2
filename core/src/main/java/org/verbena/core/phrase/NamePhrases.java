package org.verbena.core.phrase;

import java.util.List;
import java.util.Optional;
import org.apache.jena.graph.Node;
import org.verbena.english.name.NamePhrase;
import org.verbena.english.name.NameRules;
import org.verbena.english.name.PropertyDescription;
import org.verbena.english.name.Signature;
import org.verbena.ontology.Ontology;
import org.verbena.ontology.SignatureReader;
import org.verbena.ontology.TermNames;

/** Gives the name rules what the ontology says about a property. */
public final class NamePhrases {
    private NamePhrases() {}

    /** Best first; empty only if the property has no usable name. */
    public static List<NamePhrase> of(Ontology ontology, Node property) {
        return ontology.name(property)
                .map(name -> NameRules.phrases(new PropertyDescription(
                        name,
                        TermNames.fromIri(property),
                        inverseNames(ontology, property),
                        ontology.comment(property),
                        SignatureReader.of(ontology, property))))
                .orElse(List.of());
    }

    /** The best reading of each of a property's aliases. */
    public static List<NamePhrase> ofAliases(Ontology ontology, Node property) {
        List<String> aliases = ontology.aliases(property);
        if (aliases.isEmpty()) {
            return List.of();
        }
        Signature signature = SignatureReader.of(ontology, property);
        return aliases.stream()
                .map(alias -> new PropertyDescription(alias, Optional.empty(), List.of(), Optional.empty(), signature))
                .flatMap(alias -> NameRules.phrases(alias).stream().limit(1))
                .toList();
    }

    private static List<String> inverseNames(Ontology ontology, Node property) {
        return ontology.inverses(property).stream()
                .filter(inverse -> !inverse.equals(property))
                .flatMap(inverse -> ontology.name(inverse).stream())
                .toList();
    }
}
