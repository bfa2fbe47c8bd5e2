package org.verbena.ontology;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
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
        return nearest(starts, successors, Integer.MAX_VALUE);
    }

    /** The first {@code limit} of the nodes that are {@linkplain #reachable reachable}. */
    static Set<Node> nearest(List<Node> starts, Function<Node, List<Node>> successors, int limit) {
        Set<Node> reached = new LinkedHashSet<>(starts);
        Deque<Node> open = new ArrayDeque<>(reached);
        while (!open.isEmpty() && reached.size() < limit) {
            for (Node next : successors.apply(open.remove())) {
                if (reached.size() < limit && reached.add(next)) {
                    open.add(next);
                }
            }
        }
        return Collections.unmodifiableSet(reached);
    }

    /** Maps each node on a cycle to one node of its strongly connected component, by Kosaraju's algorithm. */
    Map<Node, Node> cycles(Digraph reversed) {
        Map<Node, Node> components = new HashMap<>();
        Set<Node> placed = new HashSet<>();
        for (Node root : lastFinishedFirst()) {
            if (!placed.contains(root)) {
                Set<Node> members = reachable(
                        List.of(root),
                        each -> reversed.successors(each).stream()
                                .filter(next -> !placed.contains(next))
                                .toList());
                placed.addAll(members);
                if (members.size() > 1) {
                    members.forEach(member -> components.put(member, root));
                }
            }
        }
        return components;
    }

    /** The nodes in the reverse of the order in which a depth-first search leaves them. */
    private Deque<Node> lastFinishedFirst() {
        record Visit(Node node, Iterator<Node> rest) {}
        Deque<Node> finished = new ArrayDeque<>();
        Deque<Visit> path = new ArrayDeque<>();
        Set<Node> seen = new HashSet<>();
        for (Node start : successors.keySet()) {
            if (seen.add(start)) {
                path.push(new Visit(start, successors(start).iterator()));
            }
            while (!path.isEmpty()) {
                Iterator<Node> rest = path.element().rest();
                if (!rest.hasNext()) {
                    finished.push(path.pop().node());
                    continue;
                }
                Node next = rest.next();
                if (seen.add(next)) {
                    path.push(new Visit(next, successors(next).iterator()));
                }
            }
        }
        return finished;
    }
}
