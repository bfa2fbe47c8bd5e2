package org.verbena.functions.planning;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.sparql.algebra.Op;
import org.apache.jena.sparql.algebra.Table;
import org.apache.jena.sparql.algebra.TableFactory;
import org.apache.jena.sparql.algebra.op.OpExtend;
import org.apache.jena.sparql.algebra.op.OpFilter;
import org.apache.jena.sparql.algebra.op.OpService;
import org.apache.jena.sparql.algebra.op.OpTable;
import org.apache.jena.sparql.algebra.op.OpUnion;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.engine.binding.BindingBuilder;
import org.apache.jena.sparql.engine.binding.BindingFactory;
import org.apache.jena.sparql.expr.E_Equals;
import org.apache.jena.sparql.expr.E_LogicalOr;
import org.apache.jena.sparql.expr.E_OneOf;
import org.apache.jena.sparql.expr.E_SameTerm;
import org.apache.jena.sparql.expr.Expr;
import org.apache.jena.sparql.expr.ExprFunction2;
import org.apache.jena.sparql.expr.ExprList;

/** The only values that some variables can have, as the query's text gives them in VALUES, BIND or FILTER. */
record Constants(Set<Var> variables, List<Binding> rows) {
    /** Those that hold for every row of a pattern. */
    static List<Constants> of(Op op) {
        List<Constants> found = new ArrayList<>();
        if (op instanceof OpUnion || op instanceof OpService) {
            return found;
        }
        if (op instanceof OpTable values) {
            found.add(new Constants(
                    Variables.certain(op), Iter.toList(values.getTable().rows())));
        } else if (op instanceof OpFilter filter) {
            ExprList.splitConjunction(filter.getExprs()).forEach(test -> of(test).ifPresent(found::add));
        } else if (op instanceof OpExtend bind) {
            bind.getVarExprList()
                    .forEachExpr(
                            (variable, value) -> of(variable, List.of(value)).ifPresent(found::add));
        }
        Variables.joinedParts(op).forEach(part -> found.addAll(of(part)));
        return found;
    }

    /** From {@code ?x = c}, {@code sameTerm}, {@code IN}, and alternatives of these. */
    static Optional<Constants> of(Expr test) {
        Set<Var> variables = new HashSet<>();
        List<Binding> rows = new ArrayList<>();
        for (Expr part : OpTree.preorder(test, each -> each instanceof E_LogicalOr or ? or.getArgs() : List.of())) {
            if (!(part instanceof E_LogicalOr)) {
                Optional<Constants> alternative = ofComparison(part);
                if (alternative.isEmpty()) {
                    return Optional.empty();
                }
                variables.addAll(alternative.get().variables());
                rows.addAll(alternative.get().rows());
            }
        }
        return variables.size() == 1 ? Optional.of(new Constants(variables, rows)) : Optional.empty();
    }

    private static Optional<Constants> ofComparison(Expr test) {
        if (test instanceof E_OneOf in && in.getLHS().isVariable()) {
            return of(in.getLHS().asVar(), in.getRHS().getList());
        }
        if (test instanceof E_Equals || test instanceof E_SameTerm) {
            Expr left = ((ExprFunction2) test).getArg1();
            Expr right = ((ExprFunction2) test).getArg2();
            if (left.isVariable()) {
                return of(left.asVar(), List.of(right));
            }
            return right.isVariable() ? of(right.asVar(), List.of(left)) : Optional.empty();
        }
        return Optional.empty();
    }

    Constants keeping(Set<Var> kept) {
        return new Constants(Variables.common(variables, kept), rows);
    }

    /** Each row once, so that joining with it changes no count. */
    Op asValues() {
        Table table = TableFactory.create(new ArrayList<>(variables));
        rows.stream().map(this::projected).distinct().forEach(table::addBinding);
        return OpTable.create(table);
    }

    private Binding projected(Binding row) {
        BindingBuilder projected = Binding.builder();
        variables.forEach(variable -> projected.add(variable, row.get(variable)));
        return projected.build();
    }

    private static Optional<Constants> of(Var variable, List<Expr> values) {
        if (!values.stream().allMatch(Expr::isConstant)) {
            return Optional.empty();
        }
        return Optional.of(new Constants(
                Set.of(variable),
                values.stream()
                        .map(value -> BindingFactory.binding(
                                variable, value.getConstant().asNode()))
                        .toList()));
    }
}
