package org.verbena.functions.planning;

import java.util.List;
import org.apache.jena.sparql.ARQConstants;
import org.apache.jena.sparql.algebra.Op;
import org.apache.jena.sparql.algebra.op.OpFilter;
import org.apache.jena.sparql.algebra.optimize.OptimizerStd;
import org.apache.jena.sparql.algebra.optimize.RewriteFactory;
import org.apache.jena.sparql.algebra.optimize.TransformFilterDisjunction;
import org.apache.jena.sparql.util.Context;
import org.verbena.functions.call.Call;
import org.verbena.functions.call.QueryModels;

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

    @Override
    protected Op transformPropertyFunctions(Op op) {
        Op withCalls = super.transformPropertyFunctions(op);
        List<Call> calls = Calls.checked(withCalls);
        if (calls.isEmpty()) {
            return withCalls;
        }
        QueryModels.choose(calls, context);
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

    /** A validator also optimizes queries, with no dataset. */
    private static boolean isRunning(Context context) {
        return context.isDefined(ARQConstants.sysCurrentAlgebra);
    }
}
