package org.verbena.functions.planning;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.jena.query.SortCondition;
import org.apache.jena.sparql.algebra.Op;
import org.apache.jena.sparql.algebra.op.OpAssign;
import org.apache.jena.sparql.algebra.op.OpExtend;
import org.apache.jena.sparql.algebra.op.OpExtendAssign;
import org.apache.jena.sparql.algebra.op.OpFilter;
import org.apache.jena.sparql.algebra.op.OpGroup;
import org.apache.jena.sparql.algebra.op.OpLeftJoin;
import org.apache.jena.sparql.algebra.op.OpOrder;
import org.apache.jena.sparql.core.VarExprList;
import org.apache.jena.sparql.expr.Expr;
import org.apache.jena.sparql.expr.ExprAggregator;
import org.apache.jena.sparql.expr.ExprFunction;
import org.apache.jena.sparql.expr.ExprFunction1;
import org.apache.jena.sparql.expr.ExprFunction2;
import org.apache.jena.sparql.expr.ExprFunction3;
import org.apache.jena.sparql.expr.ExprFunctionN;
import org.apache.jena.sparql.expr.ExprFunctionOp;
import org.apache.jena.sparql.expr.ExprList;
import org.jspecify.annotations.Nullable;

/**
 * Reaches the EXISTS patterns in one operator's expressions. ARQ's own walk goes from the inside out, but a pattern is
 * planned from what is bound around it.
 */
final class Expressions {
    private Expressions() {}

    /** Every expression and subexpression of one operator. */
    static Stream<Expr> partsOf(Op op) {
        return of(op).flatMap(expression -> parts(expression).stream());
    }

    static List<Op> patternsOf(Op op) {
        return partsOf(op)
                .flatMap(part ->
                        part instanceof ExprFunctionOp exists ? Stream.of(exists.getGraphPattern()) : Stream.empty())
                .toList();
    }

    static boolean hasPattern(Expr expression) {
        return parts(expression).stream().anyMatch(ExprFunctionOp.class::isInstance);
    }

    private static List<Expr> parts(Expr expression) {
        return OpTree.preorder(
                expression, part -> part instanceof ExprFunction function ? function.getArgs() : List.of());
    }

    private static Stream<Expr> of(Op op) {
        if (op instanceof OpFilter filter) {
            return of(filter.getExprs());
        }
        if (op instanceof OpLeftJoin optional) {
            return of(optional.getExprs());
        }
        if (op instanceof OpExtendAssign bind) {
            return bind.getVarExprList().getExprs().values().stream();
        }
        if (op instanceof OpOrder order) {
            return order.getConditions().stream().map(SortCondition::getExpression);
        }
        if (op instanceof OpGroup group) {
            return Stream.concat(
                    group.getGroupVars().getExprs().values().stream(),
                    group.getAggregators().stream()
                            .flatMap(aggregate -> of(aggregate.getAggregator().getExprList())));
        }
        return Stream.empty();
    }

    private static Stream<Expr> of(@Nullable ExprList expressions) {
        return expressions == null ? Stream.empty() : expressions.getList().stream();
    }

    /** The operator, over the same operands, with each of its patterns changed. */
    static Op rewritten(Op op, UnaryOperator<Op> change) {
        if (patternsOf(op).isEmpty()) {
            return op;
        }
        if (op instanceof OpFilter filter) {
            return OpFilter.filterDirect(rewritten(filter.getExprs(), change), filter.getSubOp());
        }
        if (op instanceof OpLeftJoin optional && optional.getExprs() != null) {
            return OpLeftJoin.createLeftJoin(
                    optional.getLeft(), optional.getRight(), rewritten(optional.getExprs(), change));
        }
        if (op instanceof OpExtend bind) {
            return OpExtend.create(bind.getSubOp(), rewritten(bind.getVarExprList(), change));
        }
        if (op instanceof OpAssign let) {
            return OpAssign.create(let.getSubOp(), rewritten(let.getVarExprList(), change));
        }
        if (op instanceof OpOrder order) {
            return new OpOrder(
                    order.getSubOp(),
                    order.getConditions().stream()
                            .map(key -> new SortCondition(rewritten(key.getExpression(), change), key.getDirection()))
                            .toList());
        }
        if (op instanceof OpGroup group) {
            return OpGroup.create(
                    group.getSubOp(),
                    rewritten(group.getGroupVars(), change),
                    group.getAggregators().stream()
                            .map(aggregate -> rewrittenAggregate(aggregate, change))
                            .toList());
        }
        return op;
    }

    private static ExprAggregator rewrittenAggregate(ExprAggregator aggregate, UnaryOperator<Op> change) {
        ExprList arguments = aggregate.getAggregator().getExprList();
        return arguments == null || arguments.getList().stream().noneMatch(Expressions::hasPattern)
                ? aggregate
                : new ExprAggregator(
                        aggregate.getVar(), aggregate.getAggregator().copy(rewritten(arguments, change)));
    }

    private static VarExprList rewritten(VarExprList assignments, UnaryOperator<Op> change) {
        VarExprList changed = new VarExprList();
        assignments.forEachVar(variable -> {
            if (assignments.hasExpr(variable)) {
                changed.add(variable, rewritten(assignments.getExpr(variable), change));
            } else {
                changed.add(variable);
            }
        });
        return changed;
    }

    private static ExprList rewritten(ExprList expressions, UnaryOperator<Op> change) {
        ExprList changed = new ExprList();
        expressions.forEach(expression -> changed.add(rewritten(expression, change)));
        return changed;
    }

    /** It takes one stack frame for each level of the expression, which is fewer than ARQ's own passes take. */
    private static Expr rewritten(Expr expression, UnaryOperator<Op> change) {
        if (expression instanceof ExprFunctionOp exists) {
            return exists.copy(new ExprList(exists.getArgs()), change.apply(exists.getGraphPattern()));
        }
        if (!(expression instanceof ExprFunction function) || function.numArgs() == 0) {
            return expression;
        }
        ExprList arguments = new ExprList();
        for (Expr argument : function.getArgs()) {
            arguments.add(rewritten(argument, change));
        }
        return withArguments(function, arguments);
    }

    private static Expr withArguments(ExprFunction expression, ExprList arguments) {
        if (expression instanceof ExprFunction1 unary) {
            return unary.copy(arguments.get(0));
        }
        if (expression instanceof ExprFunction2 binary) {
            return binary.copy(arguments.get(0), arguments.get(1));
        }
        if (expression instanceof ExprFunction3 ternary) {
            return ternary.copy(arguments.get(0), arguments.get(1), arguments.get(2));
        }
        return ((ExprFunctionN) expression).copy(arguments);
    }
}
