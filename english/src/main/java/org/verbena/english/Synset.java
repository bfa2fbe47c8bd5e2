package org.verbena.english;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** One meaning in WordNet, with the words that have it. */
public final class Synset {
    private static final int IDS_PER_PART_OF_SPEECH = 100_000_000;
    private static final Set<Integer> TRANSITIVE_FRAMES = Set.of(8, 9, 10, 11, 14, 15, 16, 17, 18, 19, 20, 21, 31);
    private static final Set<Integer> INTRANSITIVE_FRAMES = Set.of(1, 2, 4, 12, 13, 22, 27);

    private final Address address;
    private final String lexicographerFile;
    private final List<String> words;
    private final String gloss;
    private final List<Pointer> pointers;

    /** The numbers of WordNet's sentence frames, such as 8 for "Somebody ----s something". */
    private final Set<Integer> verbFrames;

    Synset(
            Address address,
            String lexicographerFile,
            List<String> words,
            String gloss,
            List<Pointer> pointers,
            Set<Integer> verbFrames) {
        this.address = address;
        this.lexicographerFile = lexicographerFile;
        this.words = words;
        this.gloss = gloss;
        this.pointers = pointers;
        this.verbFrames = verbFrames;
    }

    /** Unique across the parts of speech. */
    @SuppressWarnings("EnumOrdinal") // The id is never stored.
    public int id() {
        return partOfSpeech().ordinal() * IDS_PER_PART_OF_SPEECH + address.offset();
    }

    public PartOfSpeech partOfSpeech() {
        return address.partOfSpeech();
    }

    /** Which sense of one of its words this is; 0 is the word's most common. */
    public int rankFor(String word) {
        return WordNetDatabase.senses(word, partOfSpeech()).indexOf(address);
    }

    /** The words with spaces, and with capitals where they are names. */
    public List<String> words() {
        return words;
    }

    /** The broad field of meaning, such as "noun.person" or "verb.motion". */
    String lexicographerFile() {
        return lexicographerFile;
    }

    /** The definition, followed by any examples in quotation marks. */
    public String gloss() {
        return gloss;
    }

    /** Whether this is one named thing, such as London, rather than a kind of thing. */
    public boolean isInstance() {
        return !pointers(PointerKind.INSTANCE_OF).isEmpty();
    }

    /** The kinds directly above this kind or instance. */
    public List<Synset> hypernyms() {
        return targets(isInstance() ? PointerKind.INSTANCE_OF : PointerKind.HYPERNYM);
    }

    /** This meaning and all above it, depth first. */
    public Set<Synset> lineage() {
        Set<Synset> lineage = new LinkedHashSet<>(List.of(this));
        hypernyms().forEach(above -> lineage.addAll(above.lineage()));
        return lineage;
    }

    /** The kinds directly below this one, without instances. */
    public List<Synset> hyponyms() {
        return targets(PointerKind.HYPONYM);
    }

    /** Adjectives of similar meaning. */
    public List<Synset> similar() {
        return targets(PointerKind.SIMILAR);
    }

    /** The adjectives that give this noun a value ("long" for "length"), or the reverse. */
    List<Synset> attributes() {
        return targets(PointerKind.ATTRIBUTE);
    }

    /** Whether this is a verb that can have a direct object. */
    public boolean isTransitive() {
        return !Collections.disjoint(verbFrames, TRANSITIVE_FRAMES);
    }

    /** Whether this is a verb that can stand without a direct object. */
    public boolean isIntransitive() {
        return !Collections.disjoint(verbFrames, INTRANSITIVE_FRAMES);
    }

    List<Pointer> pointers(PointerKind kind) {
        return pointers.stream().filter(each -> each.kind() == kind).toList();
    }

    private List<Synset> targets(PointerKind kind) {
        return pointers(kind).stream().map(Pointer::target).toList();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Synset synset && id() == synset.id();
    }

    @Override
    public int hashCode() {
        return id();
    }

    @Override
    public String toString() {
        return lexicographerFile + words;
    }

    /** A synset's place in WordNet's files. */
    record Address(PartOfSpeech partOfSpeech, int offset) {}

    enum PointerKind {
        HYPERNYM,
        INSTANCE_OF,
        HYPONYM,
        SIMILAR,
        ATTRIBUTE,
        DERIVATION
    }

    /** A link to another synset. Words are counted from 1; 0 stands for the whole synset. */
    record Pointer(PointerKind kind, Address address, int fromWord, int toWord) {
        Synset target() {
            return WordNetDatabase.synset(address);
        }
    }
}
