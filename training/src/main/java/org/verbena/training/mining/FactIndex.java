package org.verbena.training.mining;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongSet;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.verbena.english.phrase.Direction;
import org.verbena.store.model.ModelInput;
import org.verbena.store.model.ModelKind;
import org.verbena.store.model.ModelOutput;
import org.verbena.training.corpus.Document;
import org.verbena.training.mining.Linkage.Link;
import org.verbena.training.text.NameKey;

/**
 * What mining must know of the data: entities' names and classes, and which properties join two of them. It may hold
 * a whole dataset, or only what one document touches. Filled by one thread, then read by any. The order of filling
 * does not change what is mined.
 */
public final class FactIndex {
    public static final int UNKNOWN = -1;

    /** An index that was read from a file cannot be added to. */
    public static final ModelKind<FactIndex> KIND =
            new ModelKind<>("facts", FactIndex.class, FactIndex::write, FactIndex::read);

    private static final Linkage UNLINKED = new Linkage(List.of());

    private final Object2IntOpenHashMap<String> numbers = new Object2IntOpenHashMap<>();
    private final List<Entity> entities = new ArrayList<>();
    private final NameTable names = new NameTable();
    private final Long2ObjectOpenHashMap<Linkage> pairs = new Long2ObjectOpenHashMap<>();
    /** For each entity, a bit for each partner. It spares most look-ups in the far larger table of pairs. */
    private final LongArrayList partners = new LongArrayList();

    private final Map<Step, Linkage> steps = new HashMap<>();
    private final Map<List<String>, String> typeSets = new HashMap<>();
    private final Map<String, String> aliases = new HashMap<>();

    /** Makes one IRI stand for another. Aliases are given before all else. */
    public void alias(String alias, String iri) {
        aliases.put(alias, iri);
    }

    public void name(String iri, String label) {
        int entity = number(iri);
        Entity known = entities.get(entity);
        boolean own = iri.equals(known.iri);
        if (known.label.isEmpty() || (own == known.ownLabel ? label.compareTo(known.label) < 0 : own)) {
            known.label = label;
            known.ownLabel = own;
        }
        otherName(iri, label);
    }

    /** A name that text may use, but that is not the entity's label. */
    public void otherName(String iri, String name) {
        int entity = number(iri);
        Spellings.ofLabel(name).forEach(spelling -> names.add(spelling, entity));
    }

    public void type(String iri, String type) {
        Entity entity = entities.get(number(iri));
        entity.types = typeSets.computeIfAbsent(
                List.of(entity.types, type),
                both -> Stream.concat(typesIn(entity.types).stream(), Stream.of(type))
                        .distinct()
                        .sorted()
                        .collect(Collectors.joining(" ")));
    }

    public void fact(String subject, String property, String object) {
        link(number(subject), property, number(object));
    }

    /** A triple whose object is a literal. */
    public void value(String subject, String property, String lexicalForm) {
        int known = entities.size();
        int value = number('"' + lexicalForm);
        if (value == known) {
            entities.get(value).label = lexicalForm;
            Spellings.ofValue(lexicalForm).forEach(name -> names.add(name, value));
        }
        link(number(subject), property, value);
    }

    /** The classes in a set as {@link #types} gives it. */
    public static List<String> typesIn(String typeSet) {
        return typeSet.isEmpty() ? List.of() : List.of(typeSet.split(" "));
    }

    public int size() {
        return entities.size();
    }

    public int find(String iri) {
        return numbers.getOrDefault(aliases.getOrDefault(iri, iri), UNKNOWN);
    }

    public String iri(int entity) {
        return entities.get(entity).iri;
    }

    /** Empty if it has none. */
    public String label(int entity) {
        return entities.get(entity).label;
    }

    /** The entity's classes as one shared string. */
    public String types(int entity) {
        return entities.get(entity).types;
    }

    public boolean isValue(int entity) {
        return iri(entity).startsWith("\"");
    }

    /** Every linked pair once. */
    public void forEachPair(PairAction action) {
        for (var entry : pairs.long2ObjectEntrySet()) {
            action.accept((int) (entry.getLongKey() >>> 32), (int) entry.getLongKey(), entry.getValue());
        }
    }

    /** What is done with two entities and the properties between them. */
    public interface PairAction {
        void accept(int first, int second, Linkage linkage);
    }

    /** The entity that a document is about: by its IRI, else the one that its title names best. */
    int subjectOf(Document document) {
        int known = document.entity().isEmpty() ? UNKNOWN : find(document.entity());
        for (String title : document.titles()) {
            known = known == UNKNOWN ? titled(title) : known;
        }
        return known;
    }

    private int titled(String title) {
        int[] titled = names.find(NameKey.of(title).hash());
        if (titled == null) {
            return UNKNOWN;
        }
        int[] things = Arrays.stream(titled).filter(each -> !isValue(each)).toArray();
        return Arrays.stream(things)
                .filter(each -> things.length == 1 || label(each).equals(title))
                .boxed()
                .min(Comparator.comparing(this::iri))
                .orElse(UNKNOWN);
    }

    /** The key of every name, and of every name's first words. */
    public LongSet nameKeys() {
        return names.keys();
    }

    /** The entities of that name; empty if the key only begins names, null if it does not even that. */
    public int @Nullable [] named(long key) {
        return names.find(key);
    }

    @Nullable
    Linkage between(int first, int second) {
        if (first == UNKNOWN || (partners.getLong(first) & bit(second)) == 0) {
            return null;
        }
        Linkage linkage = pairs.get(pair(first, second));
        return linkage == null || first < second ? linkage : linkage.reversed();
    }

    /** A hash that is the same in every index that holds the entity. */
    int hash(int entity) {
        return HashCommon.murmurHash3(iri(entity).hashCode());
    }

    private void link(int subject, String property, int object) {
        if (subject != object) {
            long pair = pair(subject, object);
            Link link = new Link(property, subject < object ? Direction.FORWARD : Direction.INVERSE);
            Step step = new Step(pairs.getOrDefault(pair, UNLINKED), link);
            put(pair, steps.computeIfAbsent(step, each -> each.from().with(link)));
        }
    }

    private void put(long pair, Linkage linkage) {
        int first = (int) (pair >>> 32);
        int second = (int) pair;
        pairs.put(pair, linkage);
        partners.set(first, partners.getLong(first) | bit(second));
        partners.set(second, partners.getLong(second) | bit(first));
    }

    private static long bit(int entity) {
        return 1L << HashCommon.mix(entity);
    }

    private int number(String iri) {
        String canonical = aliases.getOrDefault(iri, iri);
        int number = numbers.getOrDefault(canonical, UNKNOWN);
        if (number == UNKNOWN) {
            number = entities.size();
            numbers.put(canonical, number);
            entities.add(new Entity(canonical));
            partners.add(0);
        }
        return number;
    }

    private void write(ModelOutput out) {
        out.writeList(entities, entity -> {
            out.writeString(entity.iri);
            out.writeString(entity.label);
            out.writeString(entity.types);
        });
        out.writeList(aliases.entrySet(), alias -> {
            out.writeString(alias.getKey());
            out.writeString(alias.getValue());
        });
        names.write(out);
        Map<Linkage, Integer> linkages = new LinkedHashMap<>();
        pairs.values().forEach(linkage -> linkages.putIfAbsent(linkage, linkages.size()));
        out.writeList(linkages.keySet(), linkage -> linkage.write(out));
        out.writeList(pairs.long2ObjectEntrySet(), pair -> {
            out.writeLong(pair.getLongKey());
            out.writeInt(linkages.getOrDefault(pair.getValue(), 0));
        });
    }

    private static FactIndex read(ModelInput in) {
        FactIndex facts = new FactIndex();
        Map<String, String> typeSets = new HashMap<>();
        int size = in.readInt();
        facts.numbers.ensureCapacity(size);
        for (int i = 0; i < size; i++) {
            Entity entity = facts.entities.get(facts.number(in.readString()));
            entity.label = in.readString();
            entity.types = typeSets.computeIfAbsent(in.readString(), types -> types);
        }
        for (int left = in.readInt(); left > 0; left--) {
            facts.alias(in.readString(), in.readString());
        }
        facts.names.read(in);
        List<Linkage> linkages = in.readList(() -> Linkage.read(in));
        int pairs = in.readInt();
        facts.pairs.ensureCapacity(pairs);
        for (int i = 0; i < pairs; i++) {
            facts.put(in.readLong(), linkages.get(in.readInt()));
        }
        return facts;
    }

    private static long pair(int one, int other) {
        return (long) Math.min(one, other) << 32 | Math.max(one, other);
    }

    private record Step(Linkage from, Link link) {}

    private static final class Entity {
        private final String iri;
        private String label = "";
        private boolean ownLabel;
        private String types = "";

        Entity(String iri) {
            this.iri = iri;
        }
    }
}
