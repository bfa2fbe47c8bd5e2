package org.verbena.functions.planning;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.sparql.algebra.Op;
import org.apache.jena.sparql.algebra.op.Op1;
import org.apache.jena.sparql.algebra.op.Op2;
import org.apache.jena.sparql.algebra.op.OpBGP;
import org.apache.jena.sparql.algebra.op.OpN;
import org.apache.jena.sparql.algebra.op.OpPath;
import org.apache.jena.sparql.algebra.op.OpPropFunc;
import org.apache.jena.sparql.algebra.op.OpService;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.sparql.path.P_Path0;
import org.apache.jena.sparql.path.P_Path1;
import org.apache.jena.sparql.path.P_Path2;
import org.apache.jena.sparql.path.Path;
import org.apache.jena.vocabulary.RDF;
import org.verbena.functions.call.Call;
import org.verbena.functions.call.LexFunction;
import org.verbena.functions.call.WrongCall;
import org.verbena.store.Lex;

/** Finds the calls in a query's algebra: under EXISTS too, but not under SERVICE, which is another server's work. */
final class Calls {
    private Calls() {}

    static Optional<Call> at(Op op) {
        return op instanceof OpPropFunc call && isFunction(call.getProperty())
                ? Optional.of(Call.of(call.getSubjectArgs(), call.getProperty(), call.getObjectArgs()))
                : Optional.empty();
    }

    static boolean occurIn(Op op) {
        return anyPart(op, part -> part instanceof OpPropFunc call && isFunction(call.getProperty()));
    }

    /** Whether a function is named, before ARQ has told calls from triples. */
    static boolean areWrittenIn(Op op) {
        return anyPart(
                op,
                part -> part instanceof OpBGP triples
                        ? triples.getPattern().getList().stream().anyMatch(triple -> meant(triple.getPredicate()))
                        : part instanceof OpPath path
                                && names(path.getTriplePath().getPath()));
    }

    /** All calls. Refuses what was meant as one but would be matched against the data, and so find nothing. */
    static List<Call> checked(Op op) {
        List<Call> calls = new ArrayList<>();
        List<Triple> triples = new ArrayList<>();
        anyPart(op, part -> {
            if (part instanceof OpPath path && names(path.getTriplePath().getPath())) {
                throw new WrongCall("A lex: function cannot be an alternative or a repeated step of a property path.");
            }
            if (part instanceof OpBGP pattern) {
                triples.addAll(pattern.getPattern().getList());
            }
            at(part).ifPresent(calls::add);
            return false;
        });
        for (Triple triple : triples) {
            refuseMisspelling(triple.getPredicate());
            refuseNestedList(triple, calls);
        }
        return calls;
    }

    static boolean anyPart(Op op, Predicate<Op> test) {
        if (op instanceof OpService) {
            return false;
        }
        if (test.test(op)) {
            return true;
        }
        for (Op part : operands(op)) {
            if (anyPart(part, test)) {
                return true;
            }
        }
        for (Op part : Expressions.patternsOf(op)) {
            if (anyPart(part, test)) {
                return true;
            }
        }
        return false;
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

    private static void refuseMisspelling(Node predicate) {
        if (meant(predicate) && !isFunction(predicate)) {
            throw new WrongCall("There is no function <" + predicate.getURI() + ">. Write "
                    + respelled(predicate).orElseThrow().prefixedName() + ".");
        }
    }

    private static void refuseNestedList(Triple triple, List<Call> calls) {
        Node cell = triple.getSubject();
        if (triple.getPredicate().equals(RDF.Nodes.first) && Var.isBlankNodeVar(cell)) {
            for (Call call : calls) {
                if (call.inputs().contains(cell) || call.results().contains(cell)) {
                    throw call.wrong("an argument cannot itself be a list");
                }
            }
        }
    }

    private static boolean isFunction(Node predicate) {
        return LexFunction.named(predicate).isPresent();
    }

    private static boolean meant(Node predicate) {
        return predicate.isURI()
                && predicate.getURI().startsWith(Lex.NS)
                && (isFunction(predicate) || respelled(predicate).isPresent());
    }

    private static Optional<LexFunction> respelled(Node predicate) {
        return LexFunction.named(NodeFactory.createURI(predicate.getURI().replace("ize", "ise")));
    }

    private static boolean names(Path path) {
        if (path instanceof P_Path2 two) {
            return names(two.getLeft()) || names(two.getRight());
        }
        if (path instanceof P_Path1 one) {
            return names(one.getSubPath());
        }
        return path instanceof P_Path0 step && meant(step.getNode());
    }
}
