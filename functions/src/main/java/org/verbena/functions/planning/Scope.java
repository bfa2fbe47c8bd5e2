package org.verbena.functions.planning;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.jena.sparql.algebra.Op;
import org.apache.jena.sparql.algebra.OpVars;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.sparql.expr.Expr;
import org.apache.jena.sparql.expr.ExprLib;
import org.apache.jena.sparql.expr.ExprList;

/**
 * What a pattern can rely on from the query around it.
 *
 * @param visible the variables that any row that ARQ will pass in may have
 * @param incoming those of them that a call may take as its input
 * @param certain those of them that every row binds
 * @param constants a row of the pattern with other values will be dropped further out
 * @param filters a row that fails any of these will be dropped further out
 */
record Scope(Set<Var> visible, Set<Var> incoming, Set<Var> certain, List<Constants> constants, List<Expr> filters) {
    static final Scope EMPTY = new Scope(Set.of(), Set.of(), Set.of(), List.of(), List.of());

    /** For a pattern that is run on each row of another. */
    Scope after(Op before) {
        return new Scope(
                Variables.union(visible, OpVars.visibleVars(before)),
                Variables.union(incoming, Variables.provided(before)),
                Variables.union(certain, Variables.certain(before)),
                joined(before),
                filters);
    }

    /** For a pattern that is run on its own, and then joined with another. */
    Scope beside(Op other) {
        return new Scope(Set.of(), Set.of(), Set.of(), joined(other), filters);
    }

    Scope under(ExprList filter) {
        List<Expr> tests = ExprList.splitConjunction(filter).getList();
        return new Scope(
                visible,
                incoming,
                certain,
                Stream.concat(constants.stream(), tests.stream().flatMap(test -> Constants.of(test).stream()))
                        .toList(),
                Stream.concat(filters.stream(), tests.stream().filter(Scope::canBeRepeated))
                        .toList());
    }

    /** For a place where dropping rows early is safe only by these variables. */
    Scope keeping(Set<Var> variables) {
        return new Scope(
                visible,
                incoming,
                certain,
                constants.stream().map(each -> each.keeping(variables)).toList(),
                filters.stream()
                        .filter(test -> variables.containsAll(test.getVarsMentioned()))
                        .toList());
    }

    private List<Constants> joined(Op op) {
        return Stream.concat(constants.stream(), Constants.of(op).stream()).toList();
    }

    private static boolean canBeRepeated(Expr test) {
        return !Expressions.hasPattern(test) && ExprLib.isStable(test);
    }
}
