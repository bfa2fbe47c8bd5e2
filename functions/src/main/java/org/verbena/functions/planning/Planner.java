package org.verbena.functions.planning;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.jena.graph.Triple;
import org.apache.jena.sparql.algebra.Op;
import org.apache.jena.sparql.algebra.OpVars;
import org.apache.jena.sparql.algebra.op.Op1;
import org.apache.jena.sparql.algebra.op.Op2;
import org.apache.jena.sparql.algebra.op.OpBGP;
import org.apache.jena.sparql.algebra.op.OpConditional;
import org.apache.jena.sparql.algebra.op.OpExtend;
import org.apache.jena.sparql.algebra.op.OpFilter;
import org.apache.jena.sparql.algebra.op.OpGraph;
import org.apache.jena.sparql.algebra.op.OpGroup;
import org.apache.jena.sparql.algebra.op.OpJoin;
import org.apache.jena.sparql.algebra.op.OpLateral;
import org.apache.jena.sparql.algebra.op.OpLeftJoin;
import org.apache.jena.sparql.algebra.op.OpMinus;
import org.apache.jena.sparql.algebra.op.OpPropFunc;
import org.apache.jena.sparql.algebra.op.OpSequence;
import org.apache.jena.sparql.algebra.op.OpSlice;
import org.apache.jena.sparql.algebra.op.OpTopN;
import org.apache.jena.sparql.algebra.op.OpUnion;
import org.apache.jena.sparql.core.BasicPattern;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.sparql.engine.main.JoinClassifier;
import org.apache.jena.sparql.engine.main.LeftJoinClassifier;
import org.apache.jena.sparql.expr.E_NotExists;
import org.apache.jena.sparql.expr.ExprList;

/**
 * Rewrites a query so that each call is reached with its inputs bound, wherever the text binds them. Every rewrite is
 * one that would leave the answer the same if the function's rows were stored triples. ARQ has by now renamed the
 * variables that a subquery hides, so one name is one variable.
 */
final class Planner {
    private Planner() {}

    static Op plan(Op op, Scope scope) {
        if (!Calls.occurIn(op)) {
            return op;
        }
        if (op instanceof OpJoin || op instanceof OpSequence || op instanceof OpPropFunc) {
            return JoinPlanner.plan(op, scope);
        }
        if (op instanceof OpUnion union) {
            return OpUnion.create(plan(union.getLeft(), scope), plan(union.getRight(), scope));
        }
        if (op instanceof Op2 two) {
            return planPair(two, scope);
        }
        if (op instanceof Op1 one) {
            Op operand = plan(one.getSubOp(), inside(one, scope));
            return planPatterns(one.copy(operand), scope, operand);
        }
        return op;
    }

    /** Whether running a pattern on each row with these variables gives the join. */
    static boolean canFollow(Set<Var> before, Op pattern) {
        return !holdsSubquery(pattern) && !breaksOn(before, pattern) && acceptsRows(before, pattern);
    }

    /** Whether a pattern holds a subquery with LIMIT or GROUP BY, which must not be fed another pattern's rows. */
    static boolean holdsSubquery(Op pattern) {
        return subqueries(pattern).findAny().isPresent();
    }

    /**
     * Whether the right of an OPTIONAL must not be run on the rows of its left. It would be run for one row at a time,
     * so a subquery does harm only if it shares a variable.
     */
    static boolean runsAlone(OpLeftJoin optional) {
        Set<Var> passed = OpVars.visibleVars(optional.getLeft());
        Op right = filteredRight(optional);
        return breaksOn(passed, right)
                || subqueries(right).anyMatch(part -> !Collections.disjoint(passed, Variables.mentioned(part)));
    }

    /** The alternatives of a UNION, or else the pattern itself. */
    static List<Op> branches(Op pattern) {
        return OpTree.preorder(pattern, part -> part instanceof OpUnion ? OpTree.operands(part) : List.of()).stream()
                .filter(part -> !(part instanceof OpUnion))
                .toList();
    }

    /** Whether passing in these variables would break a pattern in a way that ARQ's own tests miss. */
    static boolean breaksOn(Set<Var> passed, Op pattern) {
        return assignsUnderExists(passed, pattern) || OpTree.anyPart(pattern, part -> bindsOptionally(passed, part));
    }

    /** Whether an OPTIONAL is what binds one of these variables, so that a value passed in would change its rows. */
    private static boolean bindsOptionally(Set<Var> variables, Op op) {
        return op instanceof Op2 optional
                && (op instanceof OpLeftJoin || op instanceof OpConditional)
                && !Variables.certain(optional.getLeft())
                        .containsAll(Variables.common(variables, OpVars.visibleVars(optional.getRight())));
    }

    /** ARQ fails when it writes a row's value into an EXISTS whose BIND assigns that variable. */
    private static boolean assignsUnderExists(Set<Var> variables, Op pattern) {
        return OpTree.parts(pattern).stream()
                .flatMap(part -> Expressions.patternsOf(part).stream())
                .flatMap(exists -> OpTree.parts(exists).stream())
                .anyMatch(part -> part instanceof OpExtend bind
                        && !Collections.disjoint(
                                variables, bind.getVarExprList().getVars()));
    }

    private static Stream<Op> subqueries(Op pattern) {
        return OpTree.parts(pattern).stream()
                .filter(part -> part instanceof OpSlice || part instanceof OpTopN || part instanceof OpGroup);
    }

    /** ARQ's own test takes a variable that one side of a UNION lacks for an optional one, so it is asked of the parts. */
    private static boolean acceptsRows(Set<Var> before, Op pattern) {
        if (pattern instanceof OpUnion) {
            return branches(pattern).stream().allMatch(branch -> acceptsRows(before, branch));
        }
        if (pattern instanceof OpJoin
                || pattern instanceof OpSequence
                || pattern instanceof OpPropFunc
                || pattern instanceof OpGraph) {
            return OpTree.operands(pattern).stream().allMatch(operand -> acceptsRows(before, operand));
        }
        if (pattern instanceof OpExtend bind) {
            Set<Var> used = new HashSet<>(bind.getVarExprList().getVars());
            bind.getVarExprList().forEachExpr((variable, value) -> used.addAll(value.getVarsMentioned()));
            return bindsItself(before, used, bind.getSubOp());
        }
        if (pattern instanceof OpFilter filter
                && bindsItself(before, filter.getExprs().getVarsMentioned(), filter.getSubOp())) {
            return true;
        }
        if (pattern instanceof OpLeftJoin optional) {
            Set<Var> used = Variables.mentioned(optional.getRight());
            if (optional.getExprs() != null) {
                used.addAll(optional.getExprs().getVarsMentioned());
            }
            if (bindsItself(before, used, optional.getLeft())) {
                return true;
            }
        }
        // Asked about triples, since ARQ never feeds VALUES to a property function, however safe.
        BasicPattern standIn = new BasicPattern();
        before.forEach(variable -> standIn.add(Triple.create(variable, variable, variable)));
        return JoinClassifier.isLinear(new OpBGP(standIn), pattern);
    }

    /** Whether an operand accepts the rows, and always binds those of their variables that its operator uses. */
    private static boolean bindsItself(Set<Var> before, Set<Var> used, Op operand) {
        return Variables.certain(operand).containsAll(Variables.common(before, used)) && acceptsRows(before, operand);
    }

    private static Scope inside(Op1 op, Scope scope) {
        if (op instanceof OpFilter filter) {
            return scope.under(filter.getExprs());
        }
        if (op instanceof OpGroup group) {
            return scope.keeping(new HashSet<>(group.getGroupVars().getVars()));
        }
        return op instanceof OpSlice ? scope.keeping(Set.of()) : scope;
    }

    private static Op planPair(Op2 op, Scope scope) {
        Op left = plan(op.getLeft(), scope);
        Op right = op.getRight();
        Scope narrowed = scope.keeping(Variables.certain(left));
        if (op instanceof OpLateral) {
            return op.copy(left, plan(right, narrowed.after(left)));
        }
        if (op instanceof OpLeftJoin optional
                && Calls.occurIn(right)
                && !runsAlone(optional)
                && (LeftJoinClassifier.isLinear(optional) || canFollow(OpVars.visibleVars(left), right))) {
            return new OpConditional(left, plan(filteredRight(optional), narrowed.after(left)));
        }
        if (op instanceof OpMinus && isTestOfEachRow(left, right, scope)) {
            return OpFilter.filterDirect(new ExprList(new E_NotExists(plan(right, narrowed.after(left)))), left);
        }
        Scope apart = narrowed.beside(left);
        if (op instanceof OpLeftJoin optional && optional.getExprs() != null) {
            apart = apart.under(optional.getExprs());
        }
        Op planned = plan(right, apart);
        return planPatterns(op.copy(left, planned), scope, OpJoin.create(left, planned));
    }

    private static Op filteredRight(OpLeftJoin optional) {
        return optional.getExprs() == null
                ? optional.getRight()
                : OpFilter.filterDirect(optional.getExprs(), optional.getRight());
    }

    /** MINUS is NOT EXISTS where both sides always bind what they share. Only the latter passes values in. */
    private static boolean isTestOfEachRow(Op left, Op right, Scope scope) {
        Set<Var> visible = OpVars.visibleVars(left);
        Set<Var> shared = Variables.common(visible, OpVars.visibleVars(right));
        return !Collections.disjoint(shared, Variables.wanted(right))
                && Variables.certain(left).containsAll(shared)
                && Variables.certain(right).containsAll(shared)
                && Collections.disjoint(Variables.without(scope.visible(), shared), Variables.mentioned(right))
                && canFollow(visible, right);
    }

    private static Op planPatterns(Op op, Scope scope, Op tested) {
        return Expressions.rewritten(
                op, pattern -> plan(pattern, scope.keeping(Set.of()).after(tested)));
    }
}
