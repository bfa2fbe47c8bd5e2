package org.verbena.functions;

import org.apache.jena.sparql.algebra.optimize.Optimize;
import org.apache.jena.sparql.pfunction.PropertyFunctionRegistry;
import org.apache.jena.sys.JenaSubsystemLifecycle;
import org.verbena.functions.call.LexFunction;
import org.verbena.functions.planning.LexOptimizer;

/** Registers the functions when Jena starts, which needs no Fuseki module and no flag. */
public final class FunctionsLifecycle implements JenaSubsystemLifecycle {
    @Override
    public void start() {
        for (LexFunction function : LexFunction.values()) {
            PropertyFunctionRegistry.get().put(function.iri(), iri -> new LexPropertyFunction());
        }
        // For every dataset, so that a call on one without models is refused too.
        Optimize.setFactory(LexOptimizer.before(Optimize.getFactory()));
    }

    @Override
    public void stop() {}
}
