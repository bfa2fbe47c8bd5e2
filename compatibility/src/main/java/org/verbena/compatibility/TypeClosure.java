package org.verbena.compatibility;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.jena.graph.Node;

/**
 * What follows for a thing from its being in some classes. More classes never lift a contradiction, which keeps the
 * verdicts on a class in line with those on its ancestors.
 */
final class TypeClosure {
    private final ClassAxioms axioms;
    private final Set<Node> classes = new HashSet<>();
    private final Map<Integer, Node> memberOfGroup = new HashMap<>();
    private final List<List<Node>> unions = new ArrayList<>();
    private final boolean satisfiable;

    TypeClosure(ClassAxioms axioms, Collection<Node> types) {
        this.axioms = axioms;
        types.forEach(type -> classes.addAll(axioms.ancestors(type)));
        boolean clash = classes.contains(ClassAxioms.NOTHING);
        for (Node type : classes) {
            unions.addAll(axioms.unions(type));
            for (int group : axioms.groupsOf(type)) {
                clash |= memberOfGroup.put(group, type) != null;
            }
        }
        unions.removeIf(union -> union.stream().anyMatch(classes::contains));
        this.satisfiable = !clash && unionsHoldWith(this);
    }

    Set<Node> classes() {
        return classes;
    }

    boolean isSatisfiable() {
        return satisfiable;
    }

    /** Whether one thing can meet both. */
    boolean allows(TypeClosure other) {
        if (!satisfiable || !other.satisfiable) {
            return false;
        }
        for (Map.Entry<Integer, Node> held : other.memberOfGroup.entrySet()) {
            if (excludes(held.getKey(), held.getValue())) {
                return false;
            }
        }
        return unionsHoldWith(other) && other.unionsHoldWith(this);
    }

    private boolean unionsHoldWith(TypeClosure other) {
        for (List<Node> union : unions) {
            if (union.stream().allMatch(member -> excludes(member) || other.excludes(member))) {
                return false;
            }
        }
        return true;
    }

    private boolean excludes(Node type) {
        Set<Integer> groups = new HashSet<>();
        for (Node ancestor : axioms.ancestors(type)) {
            if (ancestor.equals(ClassAxioms.NOTHING)) {
                return true;
            }
            for (int group : axioms.groupsOf(ancestor)) {
                if (!groups.add(group) || excludes(group, ancestor)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean excludes(int group, Node member) {
        Node held = memberOfGroup.get(group);
        return held != null && !held.equals(member);
    }
}
