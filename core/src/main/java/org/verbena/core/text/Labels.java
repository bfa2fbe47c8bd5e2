package org.verbena.core.text;

import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.jena.graph.Node;
import org.verbena.english.clause.Clause;
import org.verbena.english.clause.Names;
import org.verbena.english.clause.NounPhrase;
import org.verbena.ontology.Ontology;

/** How entities and literals are written in a sentence. */
public final class Labels {
    private static final Pattern DAY = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");

    private Labels() {}

    /** Empty for an entity with no usable label. */
    public static Optional<String> of(Ontology ontology, Node value) {
        Optional<String> label = value.isLiteral() ? Optional.of(value.getLiteralLexicalForm()) : ontology.label(value);
        return label.map(text -> text.strip().replaceAll("\\s+", " ")).filter(text -> !text.isEmpty());
    }

    /** The label as an argument of a clause, with "the" where the name needs it. */
    public static Optional<NounPhrase> nounPhrase(Ontology ontology, Node value) {
        return of(ontology, value).map(label -> value.isLiteral() ? NounPhrase.value(label) : Names.of(label));
    }

    /** Fits a clause's preposition to the property's value: a day takes "on" where a year or a place takes "in". */
    public static Clause withPrepositionFor(Node value, Clause clause) {
        boolean day =
                value.isLiteral() && DAY.matcher(value.getLiteralLexicalForm()).lookingAt();
        return day && clause.isForward() && clause.preposition().equals("in") ? clause.withPreposition("on") : clause;
    }
}
