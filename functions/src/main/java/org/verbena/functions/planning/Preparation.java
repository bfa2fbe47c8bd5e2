package org.verbena.functions.planning;

import java.util.List;
import org.apache.jena.atlas.io.IndentedWriter;
import org.apache.jena.sparql.algebra.Op;
import org.apache.jena.sparql.algebra.Transform;
import org.apache.jena.sparql.algebra.op.OpDisjunction;
import org.apache.jena.sparql.algebra.op.OpExt;
import org.apache.jena.sparql.algebra.op.OpTable;
import org.apache.jena.sparql.engine.ExecutionContext;
import org.apache.jena.sparql.engine.QueryIterator;
import org.apache.jena.sparql.engine.iterator.QueryIterNullIterator;
import org.apache.jena.sparql.serializer.SerializationContext;
import org.apache.jena.sparql.util.NodeIsomorphismMap;
import org.verbena.functions.call.Call;
import org.verbena.functions.call.QueryModels;

/**
 * An operator that gives no rows, and does the first-use work of a query's calls before any other runs.
 *
 * <p>The optimizer cannot do that work. Jena holds a lock while it plans a query and builds its iterators, and its one
 * timer thread needs that lock. So no time-out, of any query, strikes until planning ends.
 */
final class Preparation extends OpExt {
    private final List<Call> calls;

    private Preparation(List<Call> calls) {
        super("prepare");
        this.calls = calls;
    }

    /** ARQ builds the branches of a disjunction in order, and only when its first row is asked for. */
    static Op before(Op query, List<Call> calls) {
        OpDisjunction both = OpDisjunction.create();
        both.add(new Preparation(calls));
        both.add(query);
        return both;
    }

    @Override
    public QueryIterator eval(QueryIterator input, ExecutionContext execution) {
        input.close();
        QueryModels.prepare(calls, execution.getContext());
        return QueryIterNullIterator.create(execution);
    }

    @Override
    public Op effectiveOp() {
        return OpTable.empty();
    }

    @Override
    public Op apply(Transform transform) {
        return this;
    }

    @Override
    public void outputArgs(IndentedWriter out, SerializationContext context) {
        calls.forEach(call -> out.print(call.function().prefixedName() + " "));
    }

    @Override
    public boolean equalTo(Op other, NodeIsomorphismMap labels) {
        return other instanceof Preparation preparation && calls.equals(preparation.calls);
    }

    @Override
    public int hashCode() {
        return calls.hashCode();
    }
}
