package org.verbena.functions;

import java.nio.file.Path;
import org.apache.jena.query.Dataset;
import org.apache.jena.query.DatasetFactory;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphWrapper;
import org.apache.jena.sparql.pfunction.PropertyFunctionRegistry;
import org.apache.jena.sparql.util.Context;
import org.verbena.functions.planning.LexOptimizer;
import org.verbena.store.dataset.LexicalData;

/** Gives the {@code lex:} functions a dataset's models. */
public final class LexFunctions {
    private LexFunctions() {}

    /** A view of the dataset on which the functions use the models in the given folder. */
    public static Dataset attach(Dataset dataset, Path modelsFolder) {
        return DatasetFactory.wrap(attach(new LexicalData(dataset.asDatasetGraph(), modelsFolder)));
    }

    /**
     * The view has a context of its own, which holds the functions and their optimizer. So they outlive compaction, and
     * no other dataset or view is affected.
     */
    public static DatasetGraph attach(LexicalData data) {
        Context context = data.dataset().getContext().copy();
        context.set(LexicalData.SYMBOL, data);
        PropertyFunctionRegistry.set(context, new LexRegistry(PropertyFunctionRegistry.chooseRegistry(context)));
        LexOptimizer.useIn(context);
        return new DatasetGraphWrapper(data.dataset(), context);
    }
}
