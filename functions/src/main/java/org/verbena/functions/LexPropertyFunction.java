package org.verbena.functions;

import java.util.List;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.core.DatasetGraphFilteredView;
import org.apache.jena.sparql.engine.ExecutionContext;
import org.apache.jena.sparql.engine.QueryIterator;
import org.apache.jena.sparql.pfunction.PropFuncArg;
import org.apache.jena.sparql.pfunction.PropertyFunction;
import org.verbena.functions.call.Call;
import org.verbena.functions.call.CallIterator;
import org.verbena.functions.call.QueryModels;

/** Adapts each of the functions to ARQ's interface. */
final class LexPropertyFunction implements PropertyFunction {
    /**
     * ARQ builds a function anew for each row under OPTIONAL, with the row's values written in as constants. So a query
     * is checked once, by the optimizer, and here only where that is turned off.
     */
    @Override
    public void build(PropFuncArg subject, Node predicate, PropFuncArg object, ExecutionContext execution) {
        QueryModels.refuseIfRestricted(execution.getDataset() instanceof DatasetGraphFilteredView);
        if (!QueryModels.areChosen(execution.getContext())) {
            QueryModels.check(List.of(Call.of(subject, predicate, object)), execution.getContext());
        }
    }

    @Override
    public QueryIterator exec(
            QueryIterator input, PropFuncArg subject, Node predicate, PropFuncArg object, ExecutionContext execution) {
        return new CallIterator(Call.of(subject, predicate, object), input, execution);
    }
}
