package org.verbena.cli.server;

import java.io.OutputStream;
import java.nio.file.Path;
import org.verbena.store.dataset.LexicalData;
import org.verbena.store.disk.Store;

/** What a command reads from a store. It is a record of plain values, so it can be sent to a server that holds the store. */
public sealed interface StoreTask permits StoreQuery, StoreGeneration, StoreDescription {
    void answer(LexicalData data, OutputStream out);

    /** Its route in {@link CommandServlet}. */
    String route();

    default void runOn(Path folder, OutputStream out) {
        RunningServer.find(folder).ifPresentOrElse(server -> server.run(this, out), () -> {
            try (Store store = Store.open(folder)) {
                answer(store.data(), out);
            }
        });
    }
}
