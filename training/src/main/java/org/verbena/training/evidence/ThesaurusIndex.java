package org.verbena.training.evidence;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.verbena.english.Kind;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.phrase.Wording;
import org.verbena.english.thesaurus.GeneralRelation;
import org.verbena.english.thesaurus.ValueKind;

/** The thesaurus's relations, each also read from object to subject, by the words of their names and by their phrases. */
public final class ThesaurusIndex {
    private final List<GeneralRelation> relations;
    private final List<Entry> entries = new ArrayList<>();
    private final Map<String, List<Entry>> byWord = new HashMap<>();
    private final Map<Phrase, List<Entry>> bySame = new HashMap<>();
    private final Map<Phrase, List<Entry>> byNarrower = new HashMap<>();

    private ThesaurusIndex(List<GeneralRelation> relations) {
        this.relations = relations;
    }

    /**
     * A relation in one direction.
     *
     * @param number its place in {@link #entries}
     * @param names empty for a reversed relation
     */
    public record Entry(
            int number,
            List<RelationName> names,
            List<Wording> same,
            List<Wording> narrower,
            Set<Kind> subjects,
            Set<Kind> objects,
            Set<ValueKind> values) {
        public boolean isReversed() {
            return names.isEmpty();
        }

        public Stream<Wording> wordings() {
            return Stream.concat(same.stream(), narrower.stream());
        }

        /** Where a phrase stands among the wordings that are always true; -1 if it is none of them. */
        public int placeOf(Phrase phrase) {
            for (int place = 0; place < same.size(); place++) {
                if (same.get(place).phrase().equals(phrase)) {
                    return place;
                }
            }
            return -1;
        }
    }

    public static ThesaurusIndex of(List<GeneralRelation> relations) {
        ThesaurusIndex index = new ThesaurusIndex(relations);
        for (GeneralRelation each : relations) {
            List<RelationName> names =
                    each.names().stream().map(RelationName::of).toList();
            index.add(new Entry(
                    index.entries.size(),
                    names,
                    each.same(),
                    each.narrower(),
                    each.subjects(),
                    each.objects(),
                    each.values()));
            if (!each.objects().isEmpty()) {
                index.add(new Entry(
                        index.entries.size(),
                        List.of(),
                        reversed(each.same()),
                        reversed(each.narrower()),
                        each.objects(),
                        each.subjects(),
                        Set.of()));
            }
        }
        return index;
    }

    public List<GeneralRelation> relations() {
        return relations;
    }

    public List<Entry> entries() {
        return entries;
    }

    /** The relations that have a lemma in one of their names, or a name that is this {@link RelationName#key}. */
    public List<Entry> named(String word) {
        return byWord.getOrDefault(word, List.of());
    }

    /** The relations of which a phrase is always true. */
    public List<Entry> saidAs(Phrase phrase) {
        return bySame.getOrDefault(phrase, List.of());
    }

    /** The relations of which a phrase is only sometimes true. */
    public List<Entry> narrowedBy(Phrase phrase) {
        return byNarrower.getOrDefault(phrase, List.of());
    }

    /** A word's inverse document frequency among the names. */
    public double rarity(String word) {
        return Math.log((relations.size() + 2.0) / (named(word).size() + 1));
    }

    private void add(Entry entry) {
        entries.add(entry);
        entry.names().stream()
                .flatMap(name -> Stream.concat(name.lemmas().stream(), Stream.of(name.key())))
                .distinct()
                .forEach(word -> put(byWord, word, entry));
        entry.same().forEach(wording -> put(bySame, wording.phrase(), entry));
        entry.narrower().forEach(wording -> put(byNarrower, wording.phrase(), entry));
    }

    private static <K> void put(Map<K, List<Entry>> index, K key, Entry entry) {
        index.computeIfAbsent(key, each -> new ArrayList<>()).add(entry);
    }

    private static List<Wording> reversed(List<Wording> wordings) {
        return wordings.stream().map(Wording::reversed).toList();
    }
}
