package org.verbena.cli.server;

import java.nio.file.Path;
import java.util.List;
import org.verbena.fuseki.Rebuilder;
import org.verbena.store.Progress;
import org.verbena.store.disk.Store;
import org.verbena.training.build.Build;
import org.verbena.training.build.BuildRequest;

/** Builds in the server's own process. Queries read the old state until the build's transaction commits. */
record StoreRebuilder(Store store) implements Rebuilder {
    @Override
    public Path uploadFolder() {
        return store.uploadsFolder();
    }

    @Override
    public void rebuild(List<Path> rdfFiles, Progress progress) {
        Build.run(store, BuildRequest.uploading(rdfFiles), progress);
    }
}
