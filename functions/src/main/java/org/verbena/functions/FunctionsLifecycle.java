package org.verbena.functions;

import org.apache.jena.sparql.expr.aggregate.AggregateRegistry;
import org.apache.jena.sparql.modify.UpdateEngineRegistry;
import org.apache.jena.sys.JenaSubsystemLifecycle;
import org.verbena.functions.call.LexFunction;
import org.verbena.functions.call.ParagraphAccumulator;

/** Runs when Jena starts. Jena finds update engines and aggregates only in global registries; all else is set for each dataset. */
public final class FunctionsLifecycle implements JenaSubsystemLifecycle {
    @Override
    public void start() {
        UpdateEngineRegistry.addFactory(new UpdateTimeout());
        AggregateRegistry.register(
                LexFunction.PARAGRAPH.iri(), (aggregate, distinct) -> new ParagraphAccumulator(aggregate));
    }

    @Override
    public void stop() {}
}
