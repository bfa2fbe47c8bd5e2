package org.verbena.compatibility;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.verbena.ontology.Axioms;
import org.verbena.ontology.axiom.Axiom.DisjointClasses;
import org.verbena.ontology.axiom.ClassExpression.Complement;

/**
 * Numbered groups of classes of which no two share an instance. A class and its complement are such a group.
 *
 * @param numbersByClass the groups that hold each class, once for each time that they do
 */
record Disjointness(List<List<Node>> groups, Map<Node, List<Integer>> numbersByClass) {
    static Disjointness of(Axioms axioms) {
        List<List<Node>> groups = Stream.concat(
                        axioms.ofKind(DisjointClasses.class).map(DisjointClasses::classes),
                        axioms.ofKind(Complement.class).map(each -> List.of(each.type(), each.operand())))
                .toList();
        Map<Node, List<Integer>> numbers = new HashMap<>();
        for (int number = 0; number < groups.size(); number++) {
            for (Node member : groups.get(number)) {
                numbers.computeIfAbsent(member, each -> new ArrayList<>()).add(number);
            }
        }
        return new Disjointness(groups, numbers);
    }

    List<Integer> groupsOf(Node type) {
        return numbersByClass.getOrDefault(type, List.of());
    }
}
