package org.verbena.exploration.wording;

import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.jena.graph.Node;
import org.verbena.ontology.Ontology;

/** How entities and literals are written in a sentence. */
public final class Labels {
    /** Names built on a common noun, which English gives an article. */
    private static final Pattern TAKES_THE = Pattern.compile("""
            (?x) United\\ (States|Kingdom|Nations|Arab)\\b(\\ of\\ .*|\\ Emirates|\\ Army|\\ Navy)?
            | (?!The\\ )(\\p{Lu}\\S*\\ )+(Republic|Empire|Union|Islands|Ocean|Sea|River|Army|Navy|Party)
            | (University|Republic|Kingdom|Battle|Bank|Church|Gulf|Isle|Museum)\\ of\\ .*""");

    private static final int LONGEST_NAME = 200;

    private Labels() {}

    /** Empty for an entity with no usable label. */
    public static Optional<String> of(Ontology ontology, Node value) {
        Optional<String> label = value.isLiteral() ? Optional.of(value.getLiteralLexicalForm()) : ontology.label(value);
        return label.map(text -> text.strip().replaceAll("\\s+", " ")).filter(text -> !text.isEmpty());
    }

    static Optional<String> inSentence(Ontology ontology, Node value) {
        return of(ontology, value).map(label -> !value.isLiteral() && takesThe(label) ? "the " + label : label);
    }

    /** A day takes "on" where a year or a place takes "in". */
    static String beforeValue(String words, Node value) {
        boolean day = value.isLiteral() && value.getLiteralLexicalForm().matches("(?s)\\d{4}-\\d\\d-\\d\\d.*");
        return day && words.endsWith(" in ") ? words.substring(0, words.length() - "in ".length()) + "on " : words;
    }

    /** A full stop, unless the words end in one: "Apple Inc." */
    static String stopAfter(String words) {
        return words.endsWith(".") || words.endsWith("!") || words.endsWith("?") ? "" : ".";
    }

    private static boolean takesThe(String label) {
        return label.length() <= LONGEST_NAME && TAKES_THE.matcher(label).matches();
    }
}
