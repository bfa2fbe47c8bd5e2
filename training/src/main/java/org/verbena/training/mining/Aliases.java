package org.verbena.training.mining;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Groups of IRIs that stand for one thing, each led by its first IRI that does not redirect. */
final class Aliases {
    private final Comparator<String> preference;
    private final Map<String, String> parents = new HashMap<>();

    Aliases(Set<String> redirecting) {
        preference =
                Comparator.<String, Boolean>comparing(redirecting::contains).thenComparing(Comparator.naturalOrder());
    }

    void join(String one, String other) {
        String first = leader(one);
        String second = leader(other);
        int order = preference.compare(first, second);
        if (order != 0) {
            parents.put(order < 0 ? second : first, order < 0 ? first : second);
        }
    }

    /** The leader of each IRI that is not one itself. */
    Map<String, String> representatives() {
        List.copyOf(parents.keySet()).forEach(this::leader);
        return parents;
    }

    private String leader(String iri) {
        String leader = iri;
        for (String parent = parents.get(leader); parent != null; parent = parents.get(leader)) {
            leader = parent;
        }
        String step = iri;
        while (step != null && !step.equals(leader)) {
            step = parents.put(step, leader);
        }
        return leader;
    }
}
