package org.verbena.core.ontology;

import java.util.Locale;
import java.util.Optional;
import org.apache.jena.graph.Node;
import org.apache.jena.vocabulary.RDFS;

/** Finds what terms and entities are called in English. */
public final class TermNames {
    private TermNames() {}

    /** Whether a literal is a string that is tagged as English or not tagged at all. */
    public static boolean isEnglish(Node literal) {
        return literal.isLiteral()
                && (literal.getLiteralLanguage().isEmpty()
                        || literal.getLiteralLanguage().matches("(?i)en(-.*)?"));
    }

    /** A class's or property's name as spaced words; empty if it has no usable one. */
    static Optional<String> name(UserData data, Node term) {
        return label(data, term)
                .map(label -> label.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})|_", " ").toLowerCase(Locale.ROOT));
    }

    /** An entity's label as written; empty if it has no usable one. */
    static Optional<String> label(UserData data, Node entity) {
        return data.objects(entity, RDFS.Nodes.label).stream()
                .filter(TermNames::isEnglish)
                .map(Node::getLiteralLexicalForm)
                .findFirst()
                .or(() -> entity.isURI() ? Optional.of(entity.getLocalName()) : Optional.empty());
    }
}
