package org.verbena.core.phrase;

import java.util.List;
import java.util.Optional;
import org.apache.jena.graph.Node;
import org.verbena.core.english.Prepositions;
import org.verbena.core.english.Words;
import org.verbena.core.ontology.Ontology;

/** The phrases that a property's name gives. */
public final class NamePhrases {
    private NamePhrases() {}

    /** Best first; empty only if the property has no usable name. */
    public static List<NamePhrase> of(Ontology ontology, Node property) {
        return ontology.name(property).flatMap(NamePhrases::read).stream().toList();
    }

    private static Optional<NamePhrase> read(String name) {
        String bare = name.replaceFirst("^has ", "");
        boolean marked = Prepositions.contains(Words.last(Words.split(bare)));
        return PhraseParser.parse(
                        marked || bare.endsWith("s") || bare.endsWith("ed") ? bare : bare + " of", Direction.FORWARD)
                .map(wording -> !marked && wording.phrase().frame() == Frame.NOUN_PP
                        ? new NamePhrase(wording.phrase().reversed(), wording.usage(), Rule.NOUN_OF, 0.7)
                        : new NamePhrase(wording.phrase(), wording.usage(), Rule.PREDICATE, 0.8));
    }
}
