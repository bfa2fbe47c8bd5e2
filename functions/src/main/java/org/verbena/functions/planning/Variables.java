package org.verbena.functions.planning;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.sparql.algebra.Op;
import org.apache.jena.sparql.algebra.OpVars;
import org.apache.jena.sparql.algebra.op.Op0;
import org.apache.jena.sparql.algebra.op.Op2;
import org.apache.jena.sparql.algebra.op.OpConditional;
import org.apache.jena.sparql.algebra.op.OpExtendAssign;
import org.apache.jena.sparql.algebra.op.OpGraph;
import org.apache.jena.sparql.algebra.op.OpGroup;
import org.apache.jena.sparql.algebra.op.OpJoin;
import org.apache.jena.sparql.algebra.op.OpLateral;
import org.apache.jena.sparql.algebra.op.OpLeftJoin;
import org.apache.jena.sparql.algebra.op.OpProject;
import org.apache.jena.sparql.algebra.op.OpPropFunc;
import org.apache.jena.sparql.algebra.op.OpService;
import org.apache.jena.sparql.algebra.op.OpSlice;
import org.apache.jena.sparql.algebra.op.OpTable;
import org.apache.jena.sparql.algebra.op.OpUnfold;
import org.apache.jena.sparql.algebra.op.OpUnion;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.sparql.pfunction.PropFuncArg;
import org.apache.jena.sparql.util.VarUtils;
import org.verbena.functions.call.Call;

/** Which variables a pattern binds, and which its calls need from outside. Each method returns a new, mutable set. */
final class Variables {
    private Variables() {}

    /** Bound in every row. */
    static Set<Var> certain(Op op) {
        return bound(op, true);
    }

    /** Bound unless the data lacks a value, as under OPTIONAL; not left out by UNDEF or by one side of a UNION. */
    static Set<Var> provided(Op op) {
        return bound(op, false);
    }

    /** Named anywhere in a pattern. ARQ's own set leaves out what BIND assigns, and the filter of an OPTIONAL. */
    static Set<Var> mentioned(Op op) {
        Set<Var> mentioned = new HashSet<>(OpVars.mentionedVars(op));
        for (Op part : OpTree.parts(op)) {
            if (part instanceof OpExtendAssign bind) {
                mentioned.addAll(bind.getVarExprList().getVars());
            } else if (part instanceof OpLeftJoin optional && optional.getExprs() != null) {
                mentioned.addAll(optional.getExprs().getVarsMentioned());
            }
        }
        return mentioned;
    }

    /** The inputs of the pattern's calls that it does not bind itself, and that a join could bring. */
    static Set<Var> wanted(Op op) {
        if (op instanceof OpSlice || op instanceof OpService) {
            return new HashSet<>();
        }
        if (op instanceof OpUnion union) {
            return union(wanted(union.getLeft()), wanted(union.getRight()));
        }
        Optional<Call> call = Calls.at(op);
        Set<Var> wanted = call.map(Call::inputVariables).orElseGet(HashSet::new);
        Set<Var> given = call.map(Call::resultVariables).orElseGet(HashSet::new);
        for (Op part : joinedParts(op)) {
            Set<Var> ofPart = wanted(part);
            wanted.addAll(ofPart);
            given.addAll(without(certain(part), ofPart));
        }
        return without(wanted, given);
    }

    static Set<Var> union(Set<Var> some, Set<Var> others) {
        Set<Var> all = new HashSet<>(some);
        all.addAll(others);
        return all;
    }

    static Set<Var> common(Set<Var> some, Set<Var> others) {
        Set<Var> common = new HashSet<>(some);
        common.retainAll(others);
        return common;
    }

    static Set<Var> without(Set<Var> some, Set<Var> others) {
        Set<Var> rest = new HashSet<>(some);
        rest.removeAll(others);
        return rest;
    }

    /** The operands that every row comes from, which leaves out the right of OPTIONAL and MINUS. */
    static List<Op> joinedParts(Op op) {
        return op instanceof Op2 two && !(op instanceof OpJoin || op instanceof OpLateral)
                ? List.of(two.getLeft())
                : OpTree.operands(op);
    }

    private static Set<Var> bound(Op op, boolean inEveryRow) {
        if (op instanceof OpTable values) {
            Set<Var> full = new HashSet<>(values.getTable().getVars());
            full.removeIf(column -> Iter.anyMatch(values.getTable().rows(), row -> !row.contains(column)));
            return full;
        }
        if (op instanceof Op0) {
            return new HashSet<>(OpVars.visibleVars(op));
        }
        if (op instanceof OpUnion union) {
            return common(bound(union.getLeft(), inEveryRow), bound(union.getRight(), inEveryRow));
        }
        Set<Var> bound = new HashSet<>();
        boolean optional = op instanceof OpLeftJoin || op instanceof OpConditional;
        for (Op part : optional && !inEveryRow ? OpTree.operands(op) : joinedParts(op)) {
            bound.addAll(bound(part, inEveryRow));
        }
        if (op instanceof OpProject projection) {
            bound.retainAll(projection.getVars());
        } else if (op instanceof OpGroup group) {
            bound.retainAll(group.getGroupVars().getVars());
        } else if (op instanceof OpService service && service.getSilent() && inEveryRow) {
            bound.clear();
        }
        return union(bound, inEveryRow ? certainlyAdded(op) : added(op));
    }

    private static Set<Var> certainlyAdded(Op op) {
        Set<Var> added = new HashSet<>();
        Calls.at(op).ifPresent(call -> added.addAll(union(call.inputVariables(), call.certainResultVariables())));
        if (op instanceof OpPropFunc function) {
            added.addAll(ForeignFunctions.results(function));
        } else if (op instanceof OpGraph graph) {
            VarUtils.addVar(added, graph.getNode());
        } else if (op instanceof OpExtendAssign bind) {
            bind.getVarExprList().forEachExpr((variable, expression) -> {
                if (expression.isConstant()) {
                    added.add(variable);
                }
            });
        }
        return added;
    }

    private static Set<Var> added(Op op) {
        Set<Var> added = new HashSet<>();
        if (op instanceof OpGraph graph) {
            VarUtils.addVar(added, graph.getNode());
        } else if (op instanceof OpExtendAssign bind) {
            added.addAll(bind.getVarExprList().getVars());
        } else if (op instanceof OpPropFunc function) {
            PropFuncArg.addVars(added, function.getSubjectArgs());
            PropFuncArg.addVars(added, function.getObjectArgs());
        } else if (op instanceof OpGroup group) {
            added.addAll(group.getGroupVars().getExprs().keySet());
            group.getAggregators().forEach(aggregate -> added.add(aggregate.getVar()));
        } else if (op instanceof OpUnfold) {
            added.addAll(OpVars.visibleVars(op));
        }
        return added;
    }
}
