package org.verbena.spark;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongPredicate;
import org.verbena.training.corpus.Document;
import org.verbena.training.mining.FactIndex;
import org.verbena.training.text.NameKey;
import org.verbena.training.text.SentenceReader;
import org.verbena.training.text.Token;
import scala.Tuple2;

/** The two sides of the join between documents and profiles: the keys of the names that each holds. */
final class NameKeys {
    /** A date is looked up whole, even if nothing starts with its first words. */
    private static final int DATE_TOKENS = 4;

    private NameKeys() {}

    /**
     * Each key that a profile puts in an index, with the entity or value that it names. A key that only begins a name
     * has an empty string.
     */
    static List<Tuple2<Long, String>> offeredBy(String key, KeyedTriple[] profile) {
        FactIndex facts = EntityProfiles.index(Map.of(key, profile));
        List<Tuple2<Long, String>> offers = new ArrayList<>();
        for (long name : facts.nameKeys()) {
            int[] entities = Objects.requireNonNull(facts.named(name));
            if (entities.length == 0) {
                offers.add(new Tuple2<>(name, ""));
            }
            for (int entity : entities) {
                offers.add(new Tuple2<>(name, facts.iri(entity)));
            }
        }
        return offers;
    }

    /** Every key that mining the documents could find in an index. The test may pass keys that are in none. */
    static LongSet wantedBy(Document[] documents, SentenceReader reader, LongPredicate mayBeOffered) {
        LongSet keys = new LongOpenHashSet();
        for (Document document : documents) {
            document.titles().forEach(title -> keys.add(NameKey.of(title).hash()));
            for (String sentence : reader.split(document.text())) {
                if (sentence.length() <= SentenceReader.MAX_SENTENCE_LENGTH) {
                    addRuns(reader.tag(sentence).words(), mayBeOffered, keys);
                }
            }
        }
        return keys;
    }

    private static void addRuns(Token[] words, LongPredicate mayBeOffered, LongSet keys) {
        for (int first = 0; first < words.length; first++) {
            long key = 0;
            for (int last = first; last < words.length; last++) {
                key = words[last].key().after(key);
                if (mayBeOffered.test(key)) {
                    keys.add(key);
                } else if (last - first + 1 >= DATE_TOKENS) {
                    break;
                }
            }
        }
    }
}
