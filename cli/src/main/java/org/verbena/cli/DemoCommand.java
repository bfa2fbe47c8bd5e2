package org.verbena.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.verbena.cli.server.RunningServer;
import org.verbena.cli.server.ServerOptions;
import org.verbena.store.Folders;
import org.verbena.store.disk.Store;
import org.verbena.training.build.Build;
import org.verbena.training.build.BuildRequest;
import org.verbena.training.cache.SharedCache;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "demo", description = "Build the bundled sample if need be, then serve it.")
final class DemoCommand implements Callable<Integer> {
    private static final String EXAMPLE = """
            PREFIX lex: <urn:verbena:lex#>
            PREFIX dbo: <http://dbpedia.org/ontology/>
            SELECT * { (dbo:deathPlace 5) lex:lexicalise (?phrase ?score ?direction ?template) }""";

    @Option(names = "--port", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}. 0 takes any free port.")
    private int port = ServerOptions.DEFAULT_PORT;

    @Option(
            names = "--folder",
            paramLabel = "FOLDER",
            description = "Where the sample and its store are kept. Default: ${DEFAULT-VALUE}")
    private Path folder = SharedCache.folder().resolve("demo");

    @Override
    public Integer call() throws IOException {
        Path store = folder.resolve("demo-store");
        Path stamp = store.resolve("built-by");
        boolean fresh = Store.exists(store)
                && Files.exists(stamp)
                && Files.readString(stamp).equals(program());
        if (!fresh && RunningServer.find(store).isEmpty()) {
            // A stale store is rebuilt and not replaced, since it may hold someone's curation.
            BuildRequest request = BuildRequest.adding(DemoSample.writeTo(folder.resolve("demo-sample")))
                    .inFull();
            BuildCommand.summarised(store, progress -> Build.run(store, request, progress));
            Folders.write(stamp, program());
        }
        ServeCommand.serve(store, ServerOptions.onPort(port), EXAMPLE);
        return 0;
    }

    /** Tells one packaging of Verbena from another. */
    private static String program() {
        File jar = new File(System.getProperty("java.class.path"));
        return jar.length() + " bytes, modified " + jar.lastModified() + "\n";
    }
}
