package org.verbena.assembler;

import org.apache.jena.rdf.model.ResourceFactory;
import org.apache.jena.sparql.core.assembler.AssemblerUtils;
import org.apache.jena.sys.JenaSubsystemLifecycle;
import org.verbena.store.Lex;

/** Registers {@code lex:Dataset} when Jena starts, which needs no Fuseki module and no flag. */
public final class AssemblerLifecycle implements JenaSubsystemLifecycle {
    @Override
    public void start() {
        AssemblerUtils.registerDataset(ResourceFactory.createResource(Lex.NS + "Dataset"), new LexDatasetAssembler());
    }

    @Override
    public void stop() {}
}
