package org.verbena.english;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.sf.extjwnl.JWNLException;
import net.sf.extjwnl.data.Exc;
import net.sf.extjwnl.data.IndexWord;
import net.sf.extjwnl.data.POS;
import net.sf.extjwnl.data.Pointer;
import net.sf.extjwnl.data.PointerType;
import net.sf.extjwnl.data.Verb;
import net.sf.extjwnl.data.Word;
import net.sf.extjwnl.dictionary.Dictionary;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.function.FailableSupplier;
import org.apache.commons.lang3.stream.Streams;
import org.verbena.english.Synset.Address;

/**
 * Reads WordNet through extJWNL, which no other class knows. The library's objects are mutable and load their parts
 * lazily, so they are copied into values that threads can share.
 */
final class WordNetDatabase {
    private static final String FOLDER = "/net/sf/extjwnl/data/wordnet/wn31/";

    private static final LoadingCache<Lemma, List<Address>> SENSES =
            Caffeine.newBuilder().maximumSize(100_000).executor(Runnable::run).build(WordNetDatabase::readSenses);
    private static final LoadingCache<Address, Synset> SYNSETS =
            Caffeine.newBuilder().maximumSize(40_000).executor(Runnable::run).build(WordNetDatabase::readSynset);

    private WordNetDatabase() {}

    /** An irregular form and its dictionary form: "geese" and "goose". */
    record IrregularForm(String form, String lemma) {}

    /** Where a lemma's meanings are, the most common first; empty if it is unknown. */
    static List<Address> senses(String lemma, PartOfSpeech partOfSpeech) {
        return SENSES.get(Lemma.of(lemma, partOfSpeech));
    }

    static Synset synset(Address address) {
        return SYNSETS.get(address);
    }

    static Stream<String> lemmas(PartOfSpeech partOfSpeech) {
        return Streams.of(read(() -> Library.DICTIONARY.getIndexWordIterator(pos(partOfSpeech))))
                .map(IndexWord::getLemma);
    }

    static Stream<Synset> synsets(PartOfSpeech partOfSpeech) {
        return Streams.of(read(() -> Library.DICTIONARY.getSynsetIterator(pos(partOfSpeech))))
                .map(WordNetDatabase::copy);
    }

    static Optional<IrregularForm> irregularForm(String form, PartOfSpeech partOfSpeech) {
        return Optional.ofNullable(read(() -> Library.DICTIONARY.getException(pos(partOfSpeech), form)))
                .map(WordNetDatabase::copy);
    }

    static Stream<IrregularForm> irregularForms(PartOfSpeech partOfSpeech) {
        return Streams.of(read(() -> Library.DICTIONARY.getExceptionIterator(pos(partOfSpeech))))
                .map(WordNetDatabase::copy);
    }

    static int useCount(String lemma, PartOfSpeech partOfSpeech) {
        return UseCounts.BY_LEMMA.getOrDefault(Lemma.of(lemma, partOfSpeech), 0);
    }

    static String file(String name) {
        try {
            return IOUtils.resourceToString(FOLDER + name, StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<Address> readSenses(Lemma lemma) {
        IndexWord entry = read(() -> Library.DICTIONARY.getIndexWord(pos(lemma.partOfSpeech()), lemma.text()));
        return entry == null
                ? List.of()
                : Arrays.stream(entry.getSynsetOffsets())
                        .mapToObj(offset -> new Address(lemma.partOfSpeech(), (int) offset))
                        .toList();
    }

    private static Synset readSynset(Address address) {
        return copy(read(() -> Library.DICTIONARY.getSynsetAt(pos(address.partOfSpeech()), address.offset())));
    }

    private static IrregularForm copy(Exc entry) {
        return new IrregularForm(entry.getLemma(), entry.getExceptions().get(0));
    }

    private static Synset copy(net.sf.extjwnl.data.Synset synset) {
        Set<Integer> frames = synset.getWords().stream()
                .flatMap(word -> word instanceof Verb verb
                        ? verb.getVerbFrameFlags().stream().boxed()
                        : Stream.empty())
                .collect(Collectors.toUnmodifiableSet());
        return new Synset(
                new Address(partOfSpeech(synset.getPOS()), (int) synset.getOffset()),
                synset.getLexFileName(),
                synset.getWords().stream().map(Word::getLemma).toList(),
                synset.getGloss().strip(),
                synset.getPointers().stream()
                        .flatMap(pointer -> kind(pointer.getType()).map(kind -> copy(pointer, kind)).stream())
                        .toList(),
                frames);
    }

    private static Synset.Pointer copy(Pointer pointer, Synset.PointerKind kind) {
        return read(() -> new Synset.Pointer(
                kind,
                new Address(partOfSpeech(pointer.getTargetPOS()), (int) pointer.getTargetOffset()),
                pointer.getSourceIndex(),
                pointer.getTargetIndex()));
    }

    private static Optional<Synset.PointerKind> kind(PointerType type) {
        return Optional.ofNullable(
                switch (type) {
                    case HYPERNYM -> Synset.PointerKind.HYPERNYM;
                    case INSTANCE_HYPERNYM -> Synset.PointerKind.INSTANCE_OF;
                    case HYPONYM -> Synset.PointerKind.HYPONYM;
                    case SIMILAR_TO -> Synset.PointerKind.SIMILAR;
                    case ATTRIBUTE -> Synset.PointerKind.ATTRIBUTE;
                    case DERIVATION -> Synset.PointerKind.DERIVATION;
                    default -> null;
                });
    }

    private static POS pos(PartOfSpeech partOfSpeech) {
        return POS.valueOf(partOfSpeech.name());
    }

    private static PartOfSpeech partOfSpeech(POS pos) {
        return PartOfSpeech.valueOf(pos.name());
    }

    /** The files are bundled, so a failure means a broken installation. */
    private static <T> T read(FailableSupplier<T, JWNLException> reading) {
        try {
            return reading.get();
        } catch (JWNLException e) {
            throw new IllegalStateException("Cannot read the bundled WordNet", e);
        }
    }

    private record Lemma(String text, PartOfSpeech partOfSpeech) {
        static Lemma of(String text, PartOfSpeech partOfSpeech) {
            return new Lemma(text.toLowerCase(Locale.ROOT).replace('_', ' '), partOfSpeech);
        }
    }

    /** Opened on first use, since it reads all of WordNet's files into memory. */
    private static final class Library {
        static final Dictionary DICTIONARY = read(() -> Dictionary.getResourceInstance(FOLDER + "res_properties.xml"));
    }

    /**
     * extJWNL counts by sense, and misses the senses whose keys changed after the corpus was tagged. So the counts are
     * summed from their table, whose lines are "lemma%type:... sense count". Loaded on first use.
     */
    private static final class UseCounts {
        static final Map<Lemma, Integer> BY_LEMMA = file("cntlist.rev")
                .lines()
                .map(line -> StringUtils.split(line, "% "))
                .collect(Collectors.toMap(
                        fields -> Lemma.of(fields[0], partOfSpeech(POS.getPOSForId(fields[1].charAt(0) - '0'))),
                        fields -> Integer.parseInt(fields[3]),
                        Integer::sum));
    }
}
