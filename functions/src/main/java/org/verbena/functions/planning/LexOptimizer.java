package org.verbena.functions.planning;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.query.ARQ;
import org.apache.jena.sparql.ARQConstants;
import org.apache.jena.sparql.algebra.Op;
import org.apache.jena.sparql.algebra.OpVars;
import org.apache.jena.sparql.algebra.op.Op1;
import org.apache.jena.sparql.algebra.op.OpBGP;
import org.apache.jena.sparql.algebra.op.OpExtend;
import org.apache.jena.sparql.algebra.op.OpFilter;
import org.apache.jena.sparql.algebra.op.OpJoin;
import org.apache.jena.sparql.algebra.op.OpLeftJoin;
import org.apache.jena.sparql.algebra.op.OpProject;
import org.apache.jena.sparql.algebra.op.OpSlice;
import org.apache.jena.sparql.algebra.op.OpTable;
import org.apache.jena.sparql.algebra.optimize.Optimize;
import org.apache.jena.sparql.algebra.optimize.OptimizerStd;
import org.apache.jena.sparql.algebra.optimize.RewriteFactory;
import org.apache.jena.sparql.algebra.optimize.TransformFilterDisjunction;
import org.apache.jena.sparql.algebra.optimize.TransformFilterEquality;
import org.apache.jena.sparql.algebra.optimize.TransformJoinStrategy;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.sparql.util.Context;
import org.verbena.functions.call.Call;
import org.verbena.functions.call.QueryModels;
import org.verbena.store.tdb.StartedJoins;

/**
 * ARQ's optimizer, for a query that calls the functions. It is the last step that sees the whole of a query or of an
 * update's WHERE. An error after it would cut off a response that has begun, or be swallowed by EXISTS.
 */
public final class LexOptimizer extends OptimizerStd {
    private final Context context;
    private List<Call> calls = List.of();

    private LexOptimizer(Context context) {
        super(context);
        this.context = context;
    }

    /** Sets it in a dataset's context. A query without a call goes, unchanged, to the optimizer that it would have had. */
    public static void useIn(Context dataset) {
        RewriteFactory configured = Context.mergeCopy(ARQ.getContext(), dataset).get(ARQConstants.sysOptimizerFactory);
        RewriteFactory factory = query -> op -> LexNames.check(op)
                ? new LexOptimizer(query).rewrite(op)
                : Objects.requireNonNullElseGet(configured, Optimize::getFactory)
                        .create(query)
                        .rewrite(op);
        dataset.set(ARQConstants.sysOptimizerFactory, factory);
    }

    /** ARQ's twenty other passes change nothing in a plain pattern, and would take longer than most calls. */
    @Override
    public Op rewrite(Op op) {
        Op pattern = op instanceof OpSlice slice ? slice.getSubOp() : op;
        pattern = pattern instanceof OpProject project ? project.getSubOp() : pattern;
        Op planned = pattern instanceof OpBGP && context.isTrueOrUndef(ARQ.propertyFunctions)
                ? transformPropertyFunctions(op)
                : super.rewrite(op);
        return calls.isEmpty() ? planned : Preparation.before(planned, calls);
    }

    @Override
    protected Op transformPropertyFunctions(Op op) {
        Op withCalls = super.transformPropertyFunctions(op);
        calls = Calls.checked(withCalls);
        if (calls.isEmpty()) {
            return withCalls;
        }
        QueryModels.choose(calls, context);
        StartedJoins.useIn(context);
        return Planner.plan(withCalls, Scope.EMPTY);
    }

    /** ARQ runs a pattern once for each alternative of a filter, which pays only where it can write the value in. */
    @Override
    protected Op transformFilterDisjunction(Op op) {
        return apply(
                new TransformFilterDisjunction() {
                    @Override
                    public Op transform(OpFilter filter, Op pattern) {
                        return Calls.occurIn(pattern) || !bindsAll(pattern, filter)
                                ? filter.copy(pattern)
                                : super.transform(filter, pattern);
                    }
                },
                op);
    }

    /** ARQ would write a filter's constant into a UNION, and so bind the variable in a branch that does not have it. */
    @Override
    protected Op transformFilterEquality(Op op) {
        return apply(
                new TransformFilterEquality() {
                    @Override
                    public Op transform(OpFilter filter, Op pattern) {
                        return bindsAll(pattern, filter) ? super.transform(filter, pattern) : filter.copy(pattern);
                    }
                },
                op);
    }

    /** ARQ would filter VALUES or a subquery on its own, and drop rows that leave a variable for a join to bind. */
    @Override
    protected Op transformFilterPlacement(Op op) {
        return OpTree.anyPart(op, part -> hasUndef(part) || testsUnboundProjection(part))
                ? op
                : super.transformFilterPlacement(op);
    }

    /** ARQ would feed rows into a subquery with LIMIT that lies deeper than it looks, and into other patterns that break on them. */
    @Override
    protected Op transformJoinStrategy(Op op) {
        return apply(
                new TransformJoinStrategy() {
                    @Override
                    public Op transform(OpJoin join, Op left, Op right) {
                        return Planner.holdsSubquery(left)
                                        || Planner.holdsSubquery(right)
                                        || Planner.breaksOn(OpVars.visibleVars(left), right)
                                ? join.copy(left, right)
                                : super.transform(join, left, right);
                    }

                    @Override
                    public Op transform(OpLeftJoin optional, Op left, Op right) {
                        return Planner.runsAlone(optional)
                                ? optional.copy(left, right)
                                : super.transform(optional, left, right);
                    }
                },
                op);
    }

    private static boolean bindsAll(Op pattern, OpFilter filter) {
        return Variables.certain(pattern).containsAll(filter.getExprs().getVarsMentioned());
    }

    /** Whether a filter tests a variable that a subquery below it selects, but may leave unbound. */
    private static boolean testsUnboundProjection(Op op) {
        if (!(op instanceof OpFilter filter)) {
            return false;
        }
        Set<Var> tested = filter.getExprs().getVarsMentioned();
        return OpTree.anyPart(
                filter.getSubOp(),
                part -> part instanceof OpProject subquery && !Collections.disjoint(tested, mayBeUnbound(subquery)));
    }

    /** The result of an aggregate or another expression counts as bound, so that filters on those are still placed. */
    private static Set<Var> mayBeUnbound(OpProject subquery) {
        Set<Var> unbound = Variables.without(Set.copyOf(subquery.getVars()), Variables.certain(subquery));
        for (Op part = subquery.getSubOp(); part instanceof Op1 one; part = one.getSubOp()) {
            if (part instanceof OpExtend bind) {
                unbound.removeAll(bind.getVarExprList().getVars());
            }
        }
        return unbound;
    }

    private static boolean hasUndef(Op op) {
        return op instanceof OpTable values
                && Iter.anyMatch(
                        values.getTable().rows(),
                        row -> row.size() < values.getTable().getVars().size());
    }
}
