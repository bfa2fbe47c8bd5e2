package org.verbena.store.tdb;

import org.apache.jena.sparql.algebra.op.OpJoin;
import org.apache.jena.sparql.algebra.op.OpLeftJoin;
import org.apache.jena.sparql.algebra.op.OpTable;
import org.apache.jena.sparql.engine.ExecutionContext;
import org.apache.jena.sparql.engine.QueryIterator;
import org.apache.jena.sparql.engine.main.OpExecutor;
import org.apache.jena.sparql.engine.main.OpExecutorFactory;
import org.apache.jena.sparql.engine.main.QC;
import org.apache.jena.sparql.util.Context;
import org.apache.jena.tdb2.solver.OpExecutorTDB2;

/**
 * Jena 5.6.0 fails when it closes a hash join that it never started, and EXISTS turns that into a wrong answer. This
 * executor starts each at once. Like TDB2's own, it also serves other datasets.
 */
public final class StartedJoins extends OpExecutorTDB2 {
    private StartedJoins(ExecutionContext context) {
        super(context);
    }

    /** Takes the place of Jena's executors, but not of another extension's. */
    public static void useIn(Context context) {
        OpExecutorFactory current = QC.getFactory(context);
        if (current == null || current.equals(OpExecutor.stdFactory) || current.equals(OpExecFactoryTDB)) {
            QC.setFactory(context, StartedJoins::new);
        }
    }

    @Override
    protected QueryIterator execute(OpJoin join, QueryIterator input) {
        return started(super.execute(join, input));
    }

    @Override
    protected QueryIterator execute(OpLeftJoin optional, QueryIterator input) {
        return started(super.execute(optional, input));
    }

    /** VALUES is joined with the rows before it. */
    @Override
    protected QueryIterator execute(OpTable values, QueryIterator input) {
        QueryIterator rows = super.execute(values, input);
        return values.isJoinIdentity() ? rows : started(rows);
    }

    private static QueryIterator started(QueryIterator rows) {
        boolean unused = rows.hasNext();
        return rows;
    }
}
