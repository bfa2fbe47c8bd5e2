package org.verbena.functions.planning;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.sparql.algebra.Op;
import org.apache.jena.sparql.algebra.op.OpBGP;
import org.apache.jena.sparql.algebra.op.OpFilter;
import org.apache.jena.sparql.algebra.op.OpJoin;
import org.apache.jena.sparql.algebra.op.OpPath;
import org.apache.jena.sparql.algebra.op.OpPropFunc;
import org.apache.jena.sparql.algebra.op.OpSequence;
import org.apache.jena.sparql.algebra.op.OpTable;
import org.apache.jena.sparql.algebra.op.OpTriple;
import org.apache.jena.sparql.algebra.op.OpUnion;
import org.apache.jena.sparql.core.BasicPattern;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.sparql.engine.Rename;
import org.apache.jena.sparql.expr.Expr;
import org.apache.jena.sparql.expr.ExprList;
import org.verbena.functions.call.Call;
import org.verbena.functions.call.LexFunction;

/**
 * Orders the parts of one join. They keep the text's order, except that a supplier, which binds a call's input, goes
 * before that call, its consumer. A {@linkplain ForeignFunctions foreign function} keeps the bindings that the text
 * gives it, unless a call could not run otherwise.
 */
final class JoinPlanner {
    /** Splitting a UNION doubles the plan before it, so it is done only while that plan has fewer operators. */
    private static final int LARGEST_PLAN_TO_REPEAT = 500;

    private final Scope scope;
    private final boolean hasForeign;
    private final List<JoinPart> waiting = new ArrayList<>();
    /** The parts that wait only for their suppliers to be placed. */
    private final List<JoinPart> consumers = new ArrayList<>();

    private final List<Expr> filters;
    private final Set<Var> visible = new HashSet<>();
    private final Set<Var> certain = new HashSet<>();
    private final Set<Var> provided;
    private Op planned = OpTable.unit();
    /** Neighbouring triples stay one pattern, which the database orders by its own statistics. */
    private BasicPattern triples = new BasicPattern();

    private JoinPlanner(Op join, Scope scope) {
        this.hasForeign = !ForeignFunctions.arguments(join).isEmpty();
        this.scope = scope;
        this.filters = new ArrayList<>(scope.filters());
        this.provided = new HashSet<>(scope.incoming());
    }

    static Op plan(Op join, Scope scope) {
        JoinPlanner planner = new JoinPlanner(join, scope);
        planner.split(join);
        while (!planner.waiting.isEmpty()) {
            planner.place(planner.waiting.get(0));
        }
        return planner.soFar();
    }

    private void split(Op op) {
        if (op instanceof OpJoin || op instanceof OpSequence) {
            OpTree.operands(op).forEach(this::split);
        } else if (op instanceof OpPropFunc function) {
            split(function.getSubOp());
            waiting.add(new JoinPart(function.copy(OpTable.unit()), waiting));
        } else if (op instanceof OpBGP pattern) {
            pattern.getPattern().forEach(triple -> waiting.add(new JoinPart(new OpTriple(triple), waiting)));
        } else if (!isUnit(op)) {
            waiting.add(new JoinPart(op, waiting));
        }
    }

    private void place(JoinPart part) {
        waiting.remove(part);
        consumers.add(part);
        if (hasForeign) {
            for (JoinPart earlier : List.copyOf(waiting)) {
                if (part.mustFollow(earlier, settled())
                        && waiting.contains(earlier)
                        && !blocked().contains(earlier)) {
                    place(earlier);
                }
            }
        }
        for (Optional<JoinPart> next = nextSupplier(part); next.isPresent(); next = nextSupplier(part)) {
            placeWithNeighbours(next.get(), part);
        }
        consumers.remove(part);
        append(part);
        visible.addAll(part.visible);
        certain.addAll(part.certain);
        provided.addAll(Variables.provided(part.op));
    }

    private Set<Var> settled() {
        return Variables.union(certain, scope.certain());
    }

    /** The parts that a foreign function ties to a place after a consumer. */
    private Set<JoinPart> blocked() {
        Set<JoinPart> blocked = new HashSet<>(consumers);
        if (hasForeign) {
            Set<Var> settled = settled();
            for (JoinPart part : waiting) {
                if (blocked.stream().anyMatch(earlier -> part.mustFollow(earlier, settled))) {
                    blocked.add(part);
                }
            }
        }
        return blocked;
    }

    /** A supplier of an input that is still open. One that disturbs a foreign function is a last resort. */
    private Optional<JoinPart> nextSupplier(JoinPart consumer) {
        if (consumer.wanted.isEmpty()) {
            return Optional.empty();
        }
        Set<JoinPart> blocked = blocked();
        Set<Var> open = Variables.without(consumer.wanted, settled());
        return open.stream()
                .flatMap(input ->
                        suppliers(input, consumer).filter(part -> !blocked.contains(part) && !part.mayOnlyRead(input)))
                .findFirst()
                .or(() -> Variables.common(open, consumer.required).stream()
                        .flatMap(input -> suppliers(input, consumer)
                                .filter(part -> !(part.mayOnlyRead(input) && provided.contains(input)))
                                .sorted(Comparator.comparing(part -> part.mayOnlyRead(input))))
                        .findFirst());
    }

    /** VALUES first, as it is the smallest. A part that wants the variable itself comes last, to range over it. */
    private Stream<JoinPart> suppliers(Var input, JoinPart consumer) {
        boolean canRange = !consumer.required.contains(input);
        return waiting.stream()
                .filter(part -> part.visible.contains(input) && !part.required.contains(input))
                .filter(part -> !canRange || isBetterThanRanging(part, input, consumer))
                .sorted(Comparator.comparing((JoinPart part) -> !(part.op instanceof OpTable))
                        .thenComparing(part -> part.wanted.contains(input)));
    }

    /** A call that cannot run yet may be waiting for the consumer. */
    private boolean isBetterThanRanging(JoinPart part, Var input, JoinPart consumer) {
        return !part.wanted.contains(input)
                && provided.containsAll(part.required)
                && !isScanToAvoid(part, input, consumer);
    }

    /** {@code ?s ?p ?o} would read every triple, only to find the properties that lex:lexicalise ranges over anyway. */
    private boolean isScanToAvoid(JoinPart part, Var input, JoinPart consumer) {
        if (!(part.op instanceof OpTriple pattern)
                || Calls.at(consumer.op)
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
    private void placeWithNeighbours(JoinPart supplier, JoinPart consumer) {
        Set<JoinPart> blocked = blocked();
        Set<JoinPart> moving = new HashSet<>(Set.of(supplier));
        Set<Var> reached = Variables.without(supplier.visible, consumer.wanted);
        for (int before = 0; before < moving.size(); ) {
            before = moving.size();
            for (JoinPart part : waiting) {
                if (part.wanted.isEmpty()
                        && !blocked.contains(part)
                        && !Collections.disjoint(part.visible, reached)
                        && moving.add(part)) {
                    reached.addAll(Variables.without(part.visible, consumer.wanted));
                }
            }
        }
        for (JoinPart part : List.copyOf(waiting)) {
            if (moving.contains(part) && waiting.contains(part)) {
                place(part);
            }
        }
    }

    private void append(JoinPart part) {
        Op op = part.op;
        if (op instanceof OpTriple triple) {
            triples.add(triple.getTriple());
        } else if (op instanceof OpPropFunc function) {
            Calls.at(op).ifPresent(this::prepareFor);
            planned = function.copy(soFar());
        } else if (isUnit(soFar())) {
            planned = Planner.plan(op, scope);
        } else if (op instanceof OpPath || follows(op)) {
            planned = followedBy(op);
        } else if (!part.required.isEmpty() && OpTree.parts(planned).size() < LARGEST_PLAN_TO_REPEAT) {
            planned = splitUnion(op);
        } else {
            planned = joinedWith(op);
        }
    }

    /** Feeds the rows so far to the branches of a UNION that need them, and joins them with the other branches. */
    private Op splitUnion(Op op) {
        Map<Boolean, Optional<Op>> byFollowing = Planner.branches(op).stream()
                .collect(Collectors.partitioningBy(this::follows, Collectors.reducing(OpUnion::create)));
        return byFollowing.entrySet().stream()
                .flatMap(side -> side.getValue().stream()
                        .map(branches -> side.getKey() ? followedBy(branches) : joinedWith(branches)))
                .reduce(OpUnion::create)
                .orElseThrow();
    }

    /** Not {@code OpSequence.create}, which would add to a sequence that another branch shares. */
    private Op followedBy(Op op) {
        OpSequence sequence = OpSequence.create();
        (planned instanceof OpSequence steps ? steps.getElements() : List.of(planned)).forEach(sequence::add);
        sequence.add(Planner.plan(op, scope.after(planned)));
        return sequence;
    }

    private Op joinedWith(Op op) {
        return OpJoin.create(planned, Planner.plan(op, scope.beside(planned)));
    }

    /** What comes in from outside is no obstacle: inside EXISTS, even a nested filter is meant to see it. */
    private boolean follows(Op op) {
        boolean needsRows = Calls.occurIn(op)
                || !ForeignFunctions.arguments(op).isEmpty()
                || !Collections.disjoint(scope.incoming(), Variables.mentioned(op));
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
}
