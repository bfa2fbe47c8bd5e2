package org.verbena.core.interpretation;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.verbena.english.Words;
import org.verbena.english.vectors.WordVectors;
import org.verbena.ontology.Conventions;
import org.verbena.ontology.Ontology;
import org.verbena.ontology.TermNames;
import org.verbena.store.Cancellation;
import org.verbena.store.model.ModelInput;
import org.verbena.store.model.ModelKind;
import org.verbena.store.model.ModelOutput;
import org.verbena.store.tdb.TripleScan;

/**
 * The labels that cannot be guessed from their words: those with brackets, accents, punctuation or unusual capitals. It
 * leads from "dune" to "Dune (novel)", and the dataset from there to the entity. It is read in place, from its file.
 */
public final class LabelIndex {
    public static final ModelKind<LabelIndex> KIND =
            new ModelKind<>("label-index", LabelIndex.class, LabelIndex::write, LabelIndex::read);
    static final LabelIndex EMPTY = new LabelIndex(IntBuffer.allocate(0), IntBuffer.allocate(1), IntBuffer.allocate(0));

    private static final int LONGEST_LABEL = 100;
    private static final Pattern DISAMBIGUATOR = Pattern.compile(" \\([^()]*\\)$");

    /** The hashes of the labels' keys, in order. */
    private final IntBuffer hashes;
    /** Where each label starts in {@link #text}, and then where the last one ends. */
    private final IntBuffer starts;
    /** Each label as "text@language" in UTF-8, padded with zeros to whole numbers. */
    private final IntBuffer text;

    private LabelIndex(IntBuffer hashes, IntBuffer starts, IntBuffer text) {
        this.hashes = hashes;
        this.starts = starts;
        this.text = text;
    }

    /** Reads every label and alias of the data. */
    public static LabelIndex of(Ontology ontology) {
        Set<Entry> found = new HashSet<>();
        TripleScan scan =
                new TripleScan(ontology.data().dataset(), ontology.data().namedGraphs());
        Conventions conventions = ontology.conventions();
        Stream.concat(conventions.labels().stream(), conventions.aliases().stream())
                .forEach(predicate -> scan.forEach(predicate, triple -> {
                    Cancellation.check();
                    entry(triple.getObject()).ifPresent(found::add);
                }));
        List<Entry> entries = found.stream()
                .sorted(Comparator.comparingInt(Entry::hash).thenComparing(Entry::label))
                .toList();
        int[] starts = new int[entries.size() + 1];
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (int i = 0; i < entries.size(); i++) {
            bytes.writeBytes(entries.get(i).label().getBytes(StandardCharsets.UTF_8));
            bytes.writeBytes(new byte[Math.floorMod(-bytes.size(), Integer.BYTES)]);
            starts[i + 1] = bytes.size() / Integer.BYTES;
        }
        return new LabelIndex(
                IntBuffer.wrap(entries.stream().mapToInt(Entry::hash).toArray()),
                IntBuffer.wrap(starts),
                ByteBuffer.wrap(bytes.toByteArray()).asIntBuffer());
    }

    /** "bay of pigs", "Bay of pigs" and "Bay of Pigs". */
    static Stream<String> usualSpellings(String name) {
        List<String> words = WordVectors.words(name);
        String titled = Words.join(words.stream()
                .map(word -> Question.isGrammar(word) ? word : StringUtils.capitalize(word))
                .toList());
        return Stream.of(StringUtils.capitalize(titled), Words.join(words), StringUtils.capitalize(Words.join(words)));
    }

    static Stream<Node> literals(String label) {
        return Stream.of(NodeFactory.createLiteralLang(label, "en"), NodeFactory.createLiteralString(label));
    }

    /** The unusual labels that have a name's words. */
    Stream<Node> labels(String name) {
        String key = key(name);
        int low = 0;
        int high = hashes.limit();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (hashes.get(middle) < key.hashCode()) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return IntStream.range(low, hashes.limit())
                .takeWhile(i -> hashes.get(i) == key.hashCode())
                .mapToObj(this::label)
                .filter(label -> key(label.getLiteralLexicalForm()).equals(key));
    }

    private Node label(int index) {
        int length = starts.get(index + 1) - starts.get(index);
        ByteBuffer bytes = ByteBuffer.allocate(length * Integer.BYTES);
        bytes.asIntBuffer().put(text.slice(starts.get(index), length));
        String label = StringUtils.stripEnd(new String(bytes.array(), StandardCharsets.UTF_8), "\0");
        return NodeFactory.createLiteralLang(
                StringUtils.substringBeforeLast(label, "@"), StringUtils.substringAfterLast(label, '@'));
    }

    private static Optional<Entry> entry(Node label) {
        if (!TermNames.isEnglish(label) || label.getLiteralLexicalForm().length() > LONGEST_LABEL) {
            return Optional.empty();
        }
        String name = label.getLiteralLexicalForm();
        String language = label.getLiteralLanguage();
        return (language.isEmpty() || language.equals("en"))
                        && usualSpellings(name).anyMatch(name::equals)
                ? Optional.empty()
                : Optional.of(new Entry(key(name).hashCode(), name + "@" + language));
    }

    private static String key(String name) {
        return String.join("", WordVectors.words(DISAMBIGUATOR.matcher(name).replaceFirst("")));
    }

    private void write(ModelOutput out) {
        for (IntBuffer part : List.of(hashes, starts, text)) {
            int[] values = new int[part.limit()];
            part.get(0, values);
            out.writeInts(values);
        }
    }

    private static LabelIndex read(ModelInput in) {
        return new LabelIndex(in.readMappedInts(), in.readMappedInts(), in.readMappedInts());
    }

    private record Entry(int hash, String label) {}
}
