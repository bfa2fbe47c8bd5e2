package org.verbena.core.embedding;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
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
 * sum of the rows of its {@link #symbols}. A vector's first half is for how phrases are used, and its second for what
 * they mean. The embedding of a format 1 store has only the first half, and rows only for words, so it scores a phrase
 * and its reverse alike.
 */
public final class JointEmbedding {
    public static final ModelKind<JointEmbedding> KIND =
            new ModelKind<>("joint-embedding", JointEmbedding.class, JointEmbedding::write, JointEmbedding::read);

    private final Map<String, float[]> properties;
    private final Map<String, float[]> rows;
    private final StartingVectors start;
    private final int width;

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
        this.width = rows.values().stream().findAny().map(row -> row.length).orElse(start.width());
    }

    /** An embedding that knows no property, and so scores every phrase 0. */
    public static JointEmbedding untrained() {
        return new JointEmbedding(Map.of(), Map.of(), StartingVectors.of(WordVectors.from(Map.of()), 2));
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

    /** This embedding as the first half, and another with the same starting vectors as the second. */
    public JointEmbedding beside(JointEmbedding second) {
        Map<String, float[]> bothProperties = new LinkedHashMap<>();
        Stream.concat(properties.keySet().stream(), second.properties.keySet().stream())
                .forEach(iri -> bothProperties.computeIfAbsent(
                        iri, each -> ArrayUtils.addAll(property(iri), second.property(iri))));
        Map<String, float[]> bothRows = new LinkedHashMap<>();
        Stream.concat(rows.keySet().stream(), second.rows.keySet().stream())
                .forEach(symbol -> bothRows.computeIfAbsent(
                        symbol, each -> ArrayUtils.addAll(sum(List.of(symbol)), second.sum(List.of(symbol)))));
        return new JointEmbedding(bothProperties, bothRows, start);
    }

    /** The same embedding with vectors for further properties, by IRI. */
    public JointEmbedding withProperties(Map<String, float[]> more) {
        Map<String, float[]> all = new LinkedHashMap<>(properties);
        all.putAll(more);
        return new JointEmbedding(all, rows, start);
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
        return property(property.getURI()).clone();
    }

    public float[] vector(Phrase phrase) {
        return sum(symbols(phrase));
    }

    /** Any text as a bag of words, with no direction. */
    public float[] vector(String text) {
        return sum(new LinkedHashSet<>(WordVectors.words(text)));
    }

    private float[] property(String iri) {
        return properties.getOrDefault(iri, new float[width]);
    }

    private float[] sum(Collection<String> symbols) {
        float[] sum = new float[width];
        for (String symbol : symbols) {
            Optional.ofNullable(rows.get(symbol))
                    .or(() -> isWord(symbol) ? start.of(symbol).map(this::inEachHalf) : Optional.empty())
                    .ifPresent(row -> WordVectors.add(row, sum));
        }
        return sum;
    }

    private float[] inEachHalf(float[] vector) {
        return vector.length == width ? vector : ArrayUtils.addAll(vector, vector);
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
