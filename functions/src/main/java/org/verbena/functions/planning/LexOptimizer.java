package org.verbena.functions.planning;

import java.util.List;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.query.ARQ;
import org.apache.jena.sparql.ARQConstants;
import org.apache.jena.sparql.algebra.Op;
import org.apache.jena.sparql.algebra.op.OpBGP;
import org.apache.jena.sparql.algebra.op.OpFilter;
import org.apache.jena.sparql.algebra.op.OpJoin;
import org.apache.jena.sparql.algebra.op.OpLeftJoin;
import org.apache.jena.sparql.algebra.op.OpProject;
import org.apache.jena.sparql.algebra.op.OpSlice;
import org.apache.jena.sparql.algebra.op.OpTable;
import org.apache.jena.sparql.algebra.optimize.OptimizerStd;
import org.apache.jena.sparql.algebra.optimize.RewriteFactory;
import org.apache.jena.sparql.algebra.optimize.TransformFilterDisjunction;
import org.apache.jena.sparql.algebra.optimize.TransformJoinStrategy;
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

    private LexOptimizer(Context context) {
        super(context);
        this.context = context;
    }

    /** Leaves every other query to the given optimizer. */
    public static RewriteFactory before(RewriteFactory other) {
        return context -> op -> isRunning(context) && Calls.areWrittenIn(op)
                ? new LexOptimizer(context).rewrite(op)
                : other.create(context).rewrite(op);
    }

    /** ARQ's twenty other passes change nothing in a plain pattern, and would take longer than most calls. */
    @Override
    public Op rewrite(Op op) {
        Op pattern = op instanceof OpSlice slice ? slice.getSubOp() : op;
        pattern = pattern instanceof OpProject project ? project.getSubOp() : pattern;
        return pattern instanceof OpBGP && context.isTrueOrUndef(ARQ.propertyFunctions)
                ? transformPropertyFunctions(op)
                : super.rewrite(op);
    }

    @Override
    protected Op transformPropertyFunctions(Op op) {
        Op withCalls = super.transformPropertyFunctions(op);
        List<Call> calls = Calls.checked(withCalls);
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
                        return Calls.occurIn(pattern) ? filter.copy(pattern) : super.transform(filter, pattern);
                    }
                },
                op);
    }

    /** ARQ would test the rows of VALUES on their own, and drop those that leave a variable UNDEF for a join to bind. */
    @Override
    protected Op transformFilterPlacement(Op op) {
        return Calls.anyPart(op, LexOptimizer::hasUndef) ? op : super.transformFilterPlacement(op);
    }

    /** ARQ would feed rows into a subquery with LIMIT that lies deeper than it looks, such as under a call. */
    @Override
    protected Op transformJoinStrategy(Op op) {
        return apply(
                new TransformJoinStrategy() {
                    @Override
                    public Op transform(OpJoin join, Op left, Op right) {
                        return Planner.runsAlone(left, right) || Planner.runsAlone(right, left)
                                ? join.copy(left, right)
                                : super.transform(join, left, right);
                    }

                    @Override
                    public Op transform(OpLeftJoin optional, Op left, Op right) {
                        return Planner.runsAlone(right, left)
                                ? optional.copy(left, right)
                                : super.transform(optional, left, right);
                    }
                },
                op);
    }

    private static boolean hasUndef(Op op) {
        return op instanceof OpTable values
                && Iter.anyMatch(
                        values.getTable().rows(),
                        row -> row.size() < values.getTable().getVars().size());
    }

    /** A validator also optimizes queries, with no dataset. */
    private static boolean isRunning(Context context) {
        return context.isDefined(ARQConstants.sysCurrentAlgebra);
    }
}
