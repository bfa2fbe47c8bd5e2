package org.verbena.fuseki.access;

import java.util.function.Function;
import org.apache.jena.fuseki.server.DataService;
import org.apache.jena.system.Txn;
import org.verbena.store.dataset.LexicalData;
import org.verbena.store.dataset.Snapshot;

/**
 * A dataset with models that the user of a request may query.
 *
 * @param name as in "/verbena"
 * @param queryPath a query endpoint that admits the user, as in "/verbena/sparql"
 */
public record ServedDataset(String name, String queryPath, DataService service, LexicalData data) {
    /** Works on one state of the dataset, in a read transaction. */
    public <T> T read(Function<Snapshot, T> reading) {
        return Txn.calculateRead(data.dataset(), () -> reading.apply(data.snapshot()));
    }
}
