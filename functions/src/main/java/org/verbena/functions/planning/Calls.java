package org.verbena.functions.planning;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.sparql.algebra.Op;
import org.apache.jena.sparql.algebra.op.OpBGP;
import org.apache.jena.sparql.algebra.op.OpPath;
import org.apache.jena.sparql.algebra.op.OpPropFunc;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.vocabulary.RDF;
import org.verbena.functions.call.Call;
import org.verbena.functions.call.LexFunction;
import org.verbena.functions.call.WrongCall;

/** Finds the calls in a query's algebra. */
final class Calls {
    private Calls() {}

    static Optional<Call> at(Op op) {
        return op instanceof OpPropFunc call && isFunction(call.getProperty())
                ? Optional.of(Call.of(call.getSubjectArgs(), call.getProperty(), call.getObjectArgs()))
                : Optional.empty();
    }

    static boolean occurIn(Op op) {
        return OpTree.anyPart(op, part -> part instanceof OpPropFunc call && isFunction(call.getProperty()));
    }

    static List<Call> in(Op op) {
        return OpTree.parts(op).stream().flatMap(part -> at(part).stream()).toList();
    }

    /** All calls, with those of the aggregate. Refuses what was meant as one but would be matched against the data, and so find nothing. */
    static List<Call> checked(Op op) {
        List<Call> calls = new ArrayList<>(in(op));
        for (Op part : OpTree.parts(op)) {
            LexNames.aggregates(part).forEach(aggregate -> calls.add(Call.of(aggregate)));
            if (part instanceof OpPath && LexNames.predicates(part).stream().anyMatch(Calls::isFunction)) {
                throw new WrongCall(
                        "A lex: function cannot be an alternative, negated or repeated step of a property path.");
            }
            if (part instanceof OpBGP pattern) {
                pattern.getPattern().forEach(triple -> refuseNestedList(triple, calls));
            }
        }
        return calls;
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
}
