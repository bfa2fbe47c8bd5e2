package org.verbena.training.build;

import org.apache.jena.riot.system.StreamRDFLib;
import org.apache.jena.riot.system.StreamRDFWrapper;
import org.apache.jena.sparql.core.DatasetGraph;

/** Adds one file's statements to a dataset that holds others. */
final class Addition extends StreamRDFWrapper {
    Addition(DatasetGraph dataset, boolean newVersion) {
        super(StreamRDFLib.dataset(dataset));
    }

    void complete() {}
}
