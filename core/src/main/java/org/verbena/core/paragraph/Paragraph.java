package org.verbena.core.paragraph;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.jena.graph.Triple;
import org.verbena.core.text.Verbalisation.Unworded;

/**
 * A text, and what became of each triple that it was made from. Each is in one sentence or in one of the two maps.
 *
 * @param implied each triple that was left out, with a stated one from which it follows
 */
public record Paragraph(List<Passage> sentences, Map<Triple, Triple> implied, Map<Triple, Unworded> unworded) {
    /** One sentence, with the facts that it states. */
    public record Passage(String text, List<Fact> facts) {}

    /** Empty if no triple could be worded. */
    public String text() {
        return sentences.stream().map(Passage::text).collect(Collectors.joining(" "));
    }

    /** The triples that the text states, in its order. */
    public List<Triple> triples() {
        return sentences.stream()
                .flatMap(sentence -> sentence.facts().stream())
                .map(Fact::triple)
                .toList();
    }
}
