package org.verbena.ontology;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.apache.jena.graph.Node;

/** Directed edges between nodes, kept in the order in which they were added. It is filled once and then only read. */
final class Digraph {
    private final Map<Node, List<Node>> successors = new HashMap<>();

    void add(Node from, Node to) {
        successors.computeIfAbsent(from, each -> new ArrayList<>(2)).add(to);
    }

    List<Node> successors(Node from) {
        return Collections.unmodifiableList(successors.getOrDefault(from, List.of()));
    }

    /** The starts and all that can be reached from them, breadth first. Cycles and long paths are safe. */
    static Set<Node> reachable(List<Node> starts, Function<Node, List<Node>> successors) {
        Set<Node> reached = new LinkedHashSet<>(starts);
        Deque<Node> open = new ArrayDeque<>(reached);
        while (!open.isEmpty()) {
            for (Node next : successors.apply(open.remove())) {
                if (reached.add(next)) {
                    open.add(next);
                }
            }
        }
        return Collections.unmodifiableSet(reached);
    }
}
