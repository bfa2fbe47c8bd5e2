package org.verbena.fuseki.lexicon;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.verbena.core.curation.Curator;
import org.verbena.core.interpretation.Interpreter;
import org.verbena.english.clause.Templates;
import org.verbena.english.clause.TypedText;
import org.verbena.english.phrase.Direction;
import org.verbena.fuseki.http.Choices;
import org.verbena.fuseki.http.Exchange;
import org.verbena.store.VerbenaException;
import org.verbena.store.dataset.Snapshot;

/** Answers about the words in the parameter {@code text}, while a person types them. */
public final class TypedPhrase {
    private static final int MEANINGS = 10;

    private TypedPhrase() {}

    /** The IRIs of the properties that the words may mean, best first. */
    public static List<String> meanings(Exchange exchange, Snapshot snapshot) {
        return Interpreter.of(snapshot).interpret(text(exchange), OptionalInt.of(MEANINGS)).stream()
                .map(reading -> reading.property().getURI())
                .distinct()
                .toList();
    }

    /** The template that the words would get if they were added; none while they are no phrase. */
    public static Map<String, String> wording(Exchange exchange) {
        Direction direction = Choices.of(Direction.class, "direction", exchange.required("direction"));
        return TypedText.read(text(exchange), direction)
                .map(wording -> Map.of("template", Templates.of(wording.phrase(), wording.usage())))
                .orElse(Map.of());
    }

    private static String text(Exchange exchange) {
        String text = exchange.required("text");
        if (text.length() > Curator.LONGEST_PHRASE) {
            throw new VerbenaException("A phrase has at most " + Curator.LONGEST_PHRASE + " characters.");
        }
        return text;
    }
}
