package org.verbena.functions;

import org.apache.jena.sparql.modify.UpdateEngineRegistry;
import org.apache.jena.sys.JenaSubsystemLifecycle;

/** Runs when Jena starts. Jena finds update engines only in a global registry; all else is set for each dataset. */
public final class FunctionsLifecycle implements JenaSubsystemLifecycle {
    @Override
    public void start() {
        UpdateEngineRegistry.addFactory(new UpdateTimeout());
    }

    @Override
    public void stop() {}
}
