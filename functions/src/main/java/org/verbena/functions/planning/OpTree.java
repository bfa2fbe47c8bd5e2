package org.verbena.functions.planning;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.jena.sparql.algebra.Op;
import org.apache.jena.sparql.algebra.op.Op1;
import org.apache.jena.sparql.algebra.op.Op2;
import org.apache.jena.sparql.algebra.op.OpN;
import org.apache.jena.sparql.algebra.op.OpService;

/** Walks a query's algebra: under EXISTS too, but not under SERVICE, which is another server's work. */
final class OpTree {
    private OpTree() {}

    /** An operator and all below it, in the order of the text. */
    static List<Op> parts(Op op) {
        return preorder(op, OpTree::children);
    }

    static boolean anyPart(Op op, Predicate<Op> test) {
        return parts(op).stream().anyMatch(test);
    }

    static List<Op> operands(Op op) {
        if (op instanceof Op1 one) {
            return one.getSubOp() == null ? List.of() : List.of(one.getSubOp());
        }
        if (op instanceof Op2 two) {
            return List.of(two.getLeft(), two.getRight());
        }
        return op instanceof OpN many ? many.getElements() : List.of();
    }

    /** A tree's nodes. It does not recurse, because a chain such as {@code a || b || …} is as deep as it is long. */
    static <T> List<T> preorder(T root, Function<T, List<T>> children) {
        List<T> nodes = new ArrayList<>();
        Deque<T> open = new ArrayDeque<>(List.of(root));
        while (!open.isEmpty()) {
            T node = open.pop();
            nodes.add(node);
            List<T> below = children.apply(node);
            for (int i = below.size() - 1; i >= 0; i--) {
                open.push(below.get(i));
            }
        }
        return nodes;
    }

    private static List<Op> children(Op op) {
        if (op instanceof OpService) {
            return List.of();
        }
        List<Op> patterns = Expressions.patternsOf(op);
        return patterns.isEmpty()
                ? operands(op)
                : Stream.concat(operands(op).stream(), patterns.stream()).toList();
    }
}
