package org.verbena.english;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.commons.lang3.StringUtils;

/** One meaning in WordNet, with the words that have it. */
public final class Synset {
    private static final List<String> LEXICOGRAPHER_FILES = List.of(StringUtils.split("""
            adj.all adj.pert adv.all noun.Tops noun.act noun.animal noun.artifact noun.attribute noun.body
            noun.cognition noun.communication noun.event noun.feeling noun.food noun.group noun.location noun.motive
            noun.object noun.person noun.phenomenon noun.plant noun.possession noun.process noun.quantity noun.relation
            noun.shape noun.state noun.substance noun.time verb.body verb.change verb.cognition verb.communication
            verb.competition verb.consumption verb.contact verb.creation verb.emotion verb.motion verb.perception
            verb.possession verb.social verb.stative verb.weather adj.ppl"""));
    private static final List<PartOfSpeech> PARTS_OF_SPEECH = List.of(PartOfSpeech.values());
    private static final int IDS_PER_PART_OF_SPEECH = 100_000_000;
    private static final Cache<Integer, Synset> READ =
            Caffeine.newBuilder().maximumSize(40_000).executor(Runnable::run).build();

    private final int offset;
    private final PartOfSpeech partOfSpeech;
    private final String lexicographerFile;
    private final String gloss;
    private final List<String> words = new ArrayList<>();
    private final List<Pointer> pointers = new ArrayList<>();
    private final Set<Integer> verbFrames = new TreeSet<>();

    /** Reads a line of a data file, as the manual page wndb(5) describes it. */
    Synset(String line) {
        gloss = StringUtils.substringAfter(line, '|').strip();
        Iterator<String> fields = Arrays.asList(StringUtils.split(StringUtils.substringBefore(line, '|')))
                .iterator();
        offset = Integer.parseInt(fields.next());
        lexicographerFile = LEXICOGRAPHER_FILES.get(Integer.parseInt(fields.next()));
        partOfSpeech = PartOfSpeech.ofCode(fields.next().charAt(0));
        for (int left = Integer.parseInt(fields.next(), 16); left > 0; left--) {
            words.add(StringUtils.substringBefore(fields.next(), '(').replace('_', ' '));
            fields.next();
        }
        for (int left = Integer.parseInt(fields.next()); left > 0; left--) {
            pointers.add(Pointer.read(fields));
        }
        for (int left = fields.hasNext() ? Integer.parseInt(fields.next()) : 0; left > 0; left--) {
            fields.next();
            verbFrames.add(Integer.parseInt(fields.next()));
            fields.next();
        }
    }

    static Synset at(PartOfSpeech partOfSpeech, int offset) {
        return READ.get(
                id(partOfSpeech, offset),
                id -> new Synset(
                        WordNetFile.named("data." + partOfSpeech.fileName()).lineAt(offset)));
    }

    /** Unique across the parts of speech. */
    public int id() {
        return id(partOfSpeech, offset);
    }

    private static int id(PartOfSpeech partOfSpeech, int offset) {
        return PARTS_OF_SPEECH.indexOf(partOfSpeech) * IDS_PER_PART_OF_SPEECH + offset;
    }

    public PartOfSpeech partOfSpeech() {
        return partOfSpeech;
    }

    /** The words with spaces, and with capitals where they are names. */
    public List<String> words() {
        return Collections.unmodifiableList(words);
    }

    /** The broad field of meaning, such as "noun.person" or "verb.motion". */
    public String lexicographerFile() {
        return lexicographerFile;
    }

    /** The definition, followed by any examples in quotation marks. */
    public String gloss() {
        return gloss;
    }

    /** Whether this is one named thing, such as London, rather than a kind of thing. */
    public boolean isInstance() {
        return !pointers("@i").isEmpty();
    }

    /** The kinds directly above this kind or instance. */
    public List<Synset> hypernyms() {
        return targets(isInstance() ? "@i" : "@");
    }

    /** This meaning and all above it, depth first. */
    public Set<Synset> lineage() {
        Set<Synset> lineage = new LinkedHashSet<>(List.of(this));
        hypernyms().forEach(above -> lineage.addAll(above.lineage()));
        return lineage;
    }

    /** The kinds directly below this one, without instances. */
    public List<Synset> hyponyms() {
        return targets("~");
    }

    /** Adjectives of similar meaning. */
    public List<Synset> similar() {
        return targets("&");
    }

    /** The adjectives that give this noun a value ("long" for "length"), or the reverse. */
    public List<Synset> attributes() {
        return targets("=");
    }

    /** The numbers of WordNet's sentence frames, such as 8 for "Somebody ----s something". */
    public Set<Integer> verbFrames() {
        return Collections.unmodifiableSet(verbFrames);
    }

    /** Whether this is a verb that can have a direct object. */
    public boolean isTransitive() {
        return verbFrames.stream()
                .anyMatch(frame -> (frame >= 8 && frame <= 11) || (frame >= 14 && frame <= 21) || frame == 31);
    }

    /** Whether this is a verb that can stand without a direct object. */
    public boolean isIntransitive() {
        return !Collections.disjoint(verbFrames, List.of(1, 2, 4, 12, 13, 22, 27));
    }

    List<Pointer> pointers(String symbol) {
        return pointers.stream().filter(each -> each.symbol().equals(symbol)).toList();
    }

    private List<Synset> targets(String symbol) {
        return pointers(symbol).stream().map(Pointer::target).toList();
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

    /** A link to another synset. Words are counted from 1; 0 stands for the whole synset. */
    record Pointer(String symbol, int offset, PartOfSpeech partOfSpeech, int fromWord, int toWord) {
        private static Pointer read(Iterator<String> fields) {
            String symbol = fields.next();
            int offset = Integer.parseInt(fields.next());
            PartOfSpeech partOfSpeech = PartOfSpeech.ofCode(fields.next().charAt(0));
            int ends = Integer.parseInt(fields.next(), 16);
            return new Pointer(symbol, offset, partOfSpeech, ends >> 8, ends & 0xff);
        }

        Synset target() {
            return at(partOfSpeech, offset);
        }
    }
}
