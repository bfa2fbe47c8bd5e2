package org.verbena.training.store;

import java.nio.file.Path;
import org.apache.jena.query.TxnType;
import org.apache.jena.riot.system.StreamRDFLib;
import org.apache.jena.riot.system.StreamRDFWrapper;
import org.verbena.core.Progress;

/** Fills a new database. It is not crash-safe, so the database must be in a temporary folder. */
public final class BulkLoad extends StreamRDFWrapper implements AutoCloseable {
    private final Database database;

    private BulkLoad(Database database) {
        super(StreamRDFLib.dataset(database.dataset()));
        this.database = database;
        database.dataset().begin(TxnType.WRITE);
    }

    public static BulkLoad into(Path folder) {
        return new BulkLoad(Database.open(folder));
    }

    public void commit(Progress progress) {
        database.dataset().commit();
    }

    @Override
    public void close() {
        database.close();
    }
}
