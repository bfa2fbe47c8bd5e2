package org.verbena.functions.planning;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.sparql.algebra.Op;
import org.apache.jena.sparql.algebra.OpVars;
import org.apache.jena.sparql.algebra.op.OpBGP;
import org.apache.jena.sparql.algebra.op.OpFilter;
import org.apache.jena.sparql.algebra.op.OpJoin;
import org.apache.jena.sparql.algebra.op.OpPath;
import org.apache.jena.sparql.algebra.op.OpPropFunc;
import org.apache.jena.sparql.algebra.op.OpSequence;
import org.apache.jena.sparql.algebra.op.OpTable;
import org.apache.jena.sparql.algebra.op.OpTriple;
import org.apache.jena.sparql.core.BasicPattern;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.sparql.engine.Rename;
import org.apache.jena.sparql.expr.Expr;
import org.apache.jena.sparql.expr.ExprList;
import org.verbena.functions.call.Call;
import org.verbena.functions.call.LexFunction;

/** Orders the parts of one join. They keep the text's order, except that what binds a call's input goes before it. */
final class JoinPlanner {
    private final Scope scope;
    private final List<Part> waiting = new ArrayList<>();
    private final List<Expr> filters;
    private final Set<Var> visible = new HashSet<>();
    private final Set<Var> certain = new HashSet<>();
    private final Set<Var> provided;
    private Op planned = OpTable.unit();
    /** Neighbouring triples stay one pattern, which the database orders by its own statistics. */
    private BasicPattern triples = new BasicPattern();

    private JoinPlanner(Scope scope) {
        this.scope = scope;
        this.filters = new ArrayList<>(scope.filters());
        this.provided = new HashSet<>(scope.incoming());
    }

    static Op plan(Op join, Scope scope) {
        JoinPlanner planner = new JoinPlanner(scope);
        planner.split(join);
        while (!planner.waiting.isEmpty()) {
            planner.place(planner.waiting.get(0));
        }
        return planner.soFar();
    }

    private void split(Op op) {
        if (op instanceof OpJoin || op instanceof OpSequence) {
            Calls.operands(op).forEach(this::split);
        } else if (op instanceof OpPropFunc function) {
            split(function.getSubOp());
            waiting.add(new Part(function.copy(OpTable.unit())));
        } else if (op instanceof OpBGP pattern) {
            pattern.getPattern().forEach(triple -> waiting.add(new Part(new OpTriple(triple))));
        } else if (!isUnit(op)) {
            waiting.add(new Part(op));
        }
    }

    private void place(Part part) {
        waiting.remove(part);
        for (Var input : part.wanted) {
            while (!isSettled(input)) {
                Optional<Part> supplier = supplier(input, part);
                if (supplier.isEmpty()) {
                    break;
                }
                placeWithNeighbours(supplier.get(), part);
            }
        }
        append(part.op);
        visible.addAll(part.visible);
        certain.addAll(Variables.certain(part.op));
        provided.addAll(Variables.provided(part.op));
    }

    private boolean isSettled(Var variable) {
        return certain.contains(variable) || scope.incoming().contains(variable);
    }

    /** VALUES first, as it is the smallest. A part that wants the variable itself comes last, to range over it. */
    private Optional<Part> supplier(Var input, Part needy) {
        boolean canRange = !needy.required.contains(input);
        return waiting.stream()
                .filter(part -> part.visible.contains(input) && !part.required.contains(input))
                .filter(part -> !canRange || isBetterThanRanging(part, input, needy))
                .min(Comparator.comparing((Part part) -> !(part.op instanceof OpTable))
                        .thenComparing(part -> part.wanted.contains(input)));
    }

    /** A call that cannot run yet may be waiting for the needy one. */
    private boolean isBetterThanRanging(Part part, Var input, Part needy) {
        return !part.wanted.contains(input)
                && provided.containsAll(part.required)
                && !isScanToAvoid(part, input, needy);
    }

    /** {@code ?s ?p ?o} would read every triple, only to find the properties that lex:lexicalise ranges over anyway. */
    private boolean isScanToAvoid(Part part, Var input, Part needy) {
        if (!(part.op instanceof OpTriple pattern)
                || Calls.at(needy.op)
                        .filter(call -> call.function() == LexFunction.LEXICALISE)
                        .isEmpty()) {
            return false;
        }
        Triple triple = pattern.getTriple();
        return triple.getPredicate().equals(input) && isFree(triple.getSubject()) && isFree(triple.getObject());
    }

    private boolean isFree(Node node) {
        return node instanceof Var variable && !visible.contains(variable) && !provided.contains(variable);
    }

    /** The parts that narrow the supplier down, or that bind its own inputs, move with it. */
    private void placeWithNeighbours(Part supplier, Part needy) {
        Set<Part> moving = new HashSet<>(Set.of(supplier));
        Set<Var> reached = Variables.without(supplier.visible, needy.wanted);
        for (int before = 0; before < moving.size(); ) {
            before = moving.size();
            for (Part part : waiting) {
                if (part.wanted.isEmpty() && !Collections.disjoint(part.visible, reached) && moving.add(part)) {
                    reached.addAll(Variables.without(part.visible, needy.wanted));
                }
            }
        }
        for (Part part : List.copyOf(waiting)) {
            if (moving.contains(part) && waiting.contains(part)) {
                place(part);
            }
        }
    }

    private void append(Op op) {
        if (op instanceof OpTriple triple) {
            triples.add(triple.getTriple());
        } else if (op instanceof OpPropFunc function) {
            Calls.at(op).ifPresent(this::prepareFor);
            planned = function.copy(soFar());
        } else if (isUnit(soFar())) {
            planned = Planner.plan(op, scope);
        } else if (op instanceof OpPath || follows(op)) {
            planned = OpSequence.create(planned, Planner.plan(op, scope.after(planned)));
        } else {
            planned = OpJoin.create(planned, Planner.plan(op, scope.beside(planned)));
        }
    }

    /** What comes in from outside is no obstacle: inside EXISTS, even a nested filter is meant to see it. */
    private boolean follows(Op op) {
        boolean needsRows = Calls.occurIn(op) || !Collections.disjoint(scope.incoming(), OpVars.mentionedVars(op));
        return needsRows
                && Planner.canFollow(Variables.without(Variables.union(visible, provided), scope.incoming()), op);
    }

    private void prepareFor(Call call) {
        Set<Var> inputs = call.inputVariables();
        for (Constants constants : scope.constants()) {
            Constants missing = constants.keeping(Variables.without(inputs, provided));
            if (!missing.variables().isEmpty()) {
                planned = OpJoin.createReduce(soFar(), missing.asValues());
                certain.addAll(missing.variables());
                provided.addAll(missing.variables());
            }
        }
        for (Var input : call.requiredVariables()) {
            if (!provided.contains(input)) {
                throw call.wrong(Rename.reverseVarRename(input)
                        + " must be bound first, in every row: by a triple pattern, BIND or VALUES beside the call");
            }
        }
        // ARQ would apply these only after the call has worked on every row.
        for (Expr filter : List.copyOf(filters)) {
            Set<Var> mentioned = filter.getVarsMentioned();
            if (certain.containsAll(mentioned) && !Collections.disjoint(mentioned, inputs)) {
                planned = OpFilter.filterDirect(new ExprList(filter), soFar());
                filters.remove(filter);
            }
        }
    }

    private Op soFar() {
        if (!triples.isEmpty()) {
            planned = isUnit(planned) ? new OpBGP(triples) : OpSequence.create(planned, new OpBGP(triples));
            triples = new BasicPattern();
        }
        return planned;
    }

    private static boolean isUnit(Op op) {
        return op instanceof OpTable table && table.isJoinIdentity();
    }

    /** Not a record, since two equal parts are still two. */
    private static final class Part {
        private final Op op;
        private final Set<Var> visible;
        private final Set<Var> wanted;
        private final Set<Var> required;

        Part(Op op) {
            this.op = op;
            this.visible = OpVars.visibleVars(op);
            this.wanted = Variables.wanted(op);
            this.required = new HashSet<>();
            if (!wanted.isEmpty()) {
                Calls.anyPart(op, part -> {
                    Calls.at(part).ifPresent(call -> required.addAll(call.requiredVariables()));
                    return false;
                });
                required.retainAll(wanted);
            }
        }
    }
}
