package org.verbena.core.text;

import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.jena.graph.Node;
import org.verbena.english.clause.Clause;
import org.verbena.english.clause.NounPhrase;
import org.verbena.english.clause.NounPhrase.Determiner;
import org.verbena.ontology.Ontology;

/** How entities and literals are written in a sentence. */
public final class Labels {
    /** Names built on a common noun, which English gives an article. */
    private static final Pattern TAKES_THE = Pattern.compile("""
            (?x) United\\ (States|Kingdom|Nations|Arab)\\b(\\ of\\ .*|\\ Emirates|\\ Army|\\ Navy)?
            | (?!The\\ )(\\p{Lu}\\S*\\ )+(Republic|Empire|Union|Islands|Ocean|Sea|River|Army|Navy|Party)
            | (University|Republic|Kingdom|Battle|Bank|Church|Gulf|Isle|Museum)\\ of\\ .*""");

    private static final Pattern DAY = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");
    private static final int LONGEST_NAME = 200;

    private Labels() {}

    /** Empty for an entity with no usable label. */
    public static Optional<String> of(Ontology ontology, Node value) {
        Optional<String> label = value.isLiteral() ? Optional.of(value.getLiteralLexicalForm()) : ontology.label(value);
        return label.map(text -> text.strip().replaceAll("\\s+", " ")).filter(text -> !text.isEmpty());
    }

    /** The label as an argument of a clause, with "the" where the name needs it. */
    public static Optional<NounPhrase> nounPhrase(Ontology ontology, Node value) {
        return of(ontology, value)
                .map(label -> (value.isLiteral() ? NounPhrase.value(label) : NounPhrase.name(label))
                        .with(!value.isLiteral() && takesThe(label) ? Determiner.DEFINITE : Determiner.NONE));
    }

    /** Fits a clause's preposition to the property's value: a day takes "on" where a year or a place takes "in". */
    public static Clause withPrepositionFor(Node value, Clause clause) {
        boolean day =
                value.isLiteral() && DAY.matcher(value.getLiteralLexicalForm()).lookingAt();
        return day && clause.isForward() && clause.preposition().equals("in") ? clause.withPreposition("on") : clause;
    }

    private static boolean takesThe(String label) {
        return label.length() <= LONGEST_NAME && TAKES_THE.matcher(label).matches();
    }
}
