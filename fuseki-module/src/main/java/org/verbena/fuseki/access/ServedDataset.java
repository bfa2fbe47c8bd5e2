package org.verbena.fuseki.access;

import java.time.Duration;
import java.util.function.Function;
import org.apache.jena.fuseki.Fuseki;
import org.apache.jena.fuseki.server.DataService;
import org.apache.jena.sparql.engine.Timeouts;
import org.apache.jena.sparql.util.Context;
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
    /** The dataset's limit on a query's time; zero for none. */
    public Duration timeout() {
        Context context =
                Context.mergeCopy(Fuseki.getContext(), service.getDataset().getContext());
        return Duration.ofMillis(
                Math.max(0, Timeouts.extractQueryTimeout(context).overallTimeoutMillis()));
    }

    /** Works on one state of the dataset, in a read transaction. */
    public <T> T read(Function<Snapshot, T> reading) {
        return Txn.calculateRead(data.dataset(), () -> reading.apply(data.snapshot()));
    }
}
