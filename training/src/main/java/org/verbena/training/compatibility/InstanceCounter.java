package org.verbena.training.compatibility;

import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.jena.graph.Node;
import org.verbena.compatibility.InstanceCounts;
import org.verbena.compatibility.InstanceCounts.Group;
import org.verbena.compatibility.InstanceCounts.Use;
import org.verbena.ontology.Ontology;
import org.verbena.store.dataset.UserData;

/** Counts the entities by their classes and properties, in one pass over the index. */
final class InstanceCounter {
    /** Beyond this many sets of classes the rarest are dropped, so that opening the counts stays quick. */
    private static final int MAX_GROUPS = 50_000;

    private final Ontology ontology;
    private final UserData data;
    private final Object2IntMap<Object> entities = new Object2IntOpenHashMap<>();
    private final List<ClassSetCounts> tallyOfEntity = new ArrayList<>();

    private InstanceCounter(Ontology ontology) {
        this.ontology = ontology;
        this.data = ontology.data();
        entities.defaultReturnValue(-1);
    }

    static InstanceCounts count(Ontology ontology) {
        return new InstanceCounter(ontology).count();
    }

    private InstanceCounts count() {
        ClassSetCounts untyped = new ClassSetCounts(List.of());
        for (Node type : ontology.usedClasses()) {
            Map<ClassSetCounts, ClassSetCounts> withType = new HashMap<>();
            BitSet seen = new BitSet();
            Consumer<Object> addType = subject -> {
                int entity = entities.computeIfAbsent(subject, each -> tallyOfEntity.size());
                if (entity == tallyOfEntity.size()) {
                    tallyOfEntity.add(untyped);
                }
                if (isFirstSight(seen, entity)) {
                    tallyOfEntity.set(
                            entity, withType.computeIfAbsent(tallyOfEntity.get(entity), old -> old.and(type)));
                }
            };
            ontology.typePredicates().forEach(predicate -> data.forEachSubjectKey(predicate, type, addType));
        }
        tallyOfEntity.forEach(phraseCount -> phraseCount.size++);
        data.predicates().stream().filter(ontology.conventions()::isOwnTerm).forEach(this::countSubjects);
        return new InstanceCounts(tallyOfEntity.stream()
                .distinct()
                .map(phraseCount -> new Group(phraseCount.types, phraseCount.size, List.copyOf(phraseCount.uses)))
                .sorted(Comparator.comparingInt(Group::size)
                        .reversed()
                        .thenComparing(group -> group.types().toString()))
                .limit(MAX_GROUPS)
                .toList());
    }

    private void countSubjects(Node property) {
        Map<ClassSetCounts, Integer> subjects = new HashMap<>();
        BitSet seen = new BitSet();
        data.forEachSubjectKey(property, Node.ANY, subject -> {
            int entity = entities.getInt(subject);
            if (entity >= 0 && isFirstSight(seen, entity)) {
                subjects.merge(tallyOfEntity.get(entity), 1, Integer::sum);
            }
        });
        subjects.forEach((phraseCount, count) -> phraseCount.uses.add(new Use(property, count)));
    }

    private static boolean isFirstSight(BitSet seen, int entity) {
        boolean first = !seen.get(entity);
        seen.set(entity);
        return first;
    }

    /** There is one for each set of classes, so they are compared by identity. */
    private static final class ClassSetCounts {
        private final List<Node> types;
        private final List<Use> uses = new ArrayList<>();
        private int size;

        ClassSetCounts(List<Node> types) {
            this.types = types;
        }

        ClassSetCounts and(Node type) {
            List<Node> more = new ArrayList<>(types);
            more.add(type);
            return new ClassSetCounts(more);
        }
    }
}
