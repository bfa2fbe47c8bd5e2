package org.verbena.core.embedding;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.jena.graph.Node;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Frame;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.vectors.WordVectors;
import org.verbena.store.model.ModelInput;
import org.verbena.store.model.ModelKind;
import org.verbena.store.model.ModelOutput;

/**
 * Words and properties in one space, where a property lies near the phrases that say it. Thread-safe. A phrase is the
 * sum of the rows of its {@link #symbols}. The embedding of a format 1 store has rows only for words, so it scores a
 * phrase and its reverse alike.
 */
public final class JointEmbedding {
    public static final ModelKind<JointEmbedding> KIND =
            new ModelKind<>("joint-embedding", JointEmbedding.class, JointEmbedding::write, JointEmbedding::read);

    private final Map<String, float[]> properties;
    private final Map<String, float[]> rows;
    private final StartingVectors start;

    /**
     * Trained rows.
     *
     * @param properties by IRI
     * @param rows by symbol
     */
    public JointEmbedding(Map<String, float[]> properties, Map<String, float[]> rows, StartingVectors start) {
        this.properties = properties;
        this.rows = rows;
        this.start = start;
    }

    /**
     * A phrase's words, as in the paper; then, marked with its direction, the words of its head, its syntax and the whole
     * of it. So "child of" differs from its reverse, and is more than "child" and "of".
     */
    public static List<String> symbols(Phrase phrase) {
        boolean fromSubject = phrase.direction() == Direction.FORWARD && phrase.frame() != Frame.PASSIVE;
        String arrow = fromSubject ? ">" : "<";
        Set<String> symbols = new LinkedHashSet<>(WordVectors.words(phrase.text()));
        WordVectors.words(phrase.head()).forEach(word -> symbols.add(arrow + word));
        symbols.add(arrow + (phrase.frame().isVerbal() ? "VERB" : phrase.frame()) + " " + phrase.marker());
        symbols.add(arrow + phrase.head() + " " + phrase.marker());
        return List.copyOf(symbols);
    }

    /** Whether a symbol is a plain word, and so has a starting vector. */
    public static boolean isWord(String symbol) {
        return Character.isLetterOrDigit(symbol.codePointAt(0));
    }

    /** The paper's score of a phrase for a property: the dot product of their vectors. */
    public double score(Node property, Phrase phrase) {
        return WordVectors.dot(vector(property), vector(phrase));
    }

    /** Zeros for a property that training did not see. */
    public float[] vector(Node property) {
        return properties
                .getOrDefault(property.getURI(), new float[start.width()])
                .clone();
    }

    public float[] vector(Phrase phrase) {
        return sum(symbols(phrase));
    }

    /** Any text as a bag of words, with no direction. */
    public float[] vector(String text) {
        return sum(new LinkedHashSet<>(WordVectors.words(text)));
    }

    private float[] sum(Collection<String> symbols) {
        float[] sum = new float[start.width()];
        for (String symbol : symbols) {
            Optional.ofNullable(rows.get(symbol))
                    .or(() -> isWord(symbol) ? start.of(symbol) : Optional.empty())
                    .ifPresent(row -> WordVectors.add(row, sum));
        }
        return sum;
    }

    private void write(ModelOutput out) {
        NamedVectors.write(properties, out);
        NamedVectors.write(rows, out);
        start.write(out);
    }

    private static JointEmbedding read(ModelInput in) {
        return new JointEmbedding(NamedVectors.read(in), NamedVectors.read(in), StartingVectors.read(in));
    }
}
