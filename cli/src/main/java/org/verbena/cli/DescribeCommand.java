package org.verbena.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.apache.commons.io.output.ProxyOutputStream;
import org.jspecify.annotations.Nullable;
import org.verbena.cli.server.StoreDescription;
import org.verbena.core.paragraph.ParagraphWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "describe", description = "Write a paragraph on each entity as JSON Lines: entity, text and triples.")
final class DescribeCommand implements Callable<Integer> {
    @Parameters(paramLabel = "STORE", description = "The store's folder.")
    private Path folder;

    @Option(names = "--class", paramLabel = "IRI", description = "Only entities of this class, or of one below it.")
    private @Nullable String type;

    @Option(
            names = "--facts",
            paramLabel = "N",
            description = "The most triples in a paragraph (default: " + ParagraphWriter.USUAL_FACTS + ").")
    private int facts = ParagraphWriter.USUAL_FACTS;

    @Override
    public Integer call() {
        new StoreDescription(type, facts).runOn(folder, new CheckedOutput());
        return 0;
    }

    /** Standard output hides its failures, so a whole store would be described after {@code head} has had enough. */
    private static final class CheckedOutput extends ProxyOutputStream {
        CheckedOutput() {
            super(System.out);
        }

        @Override
        protected void afterWrite(int length) {
            if (System.out.checkError()) {
                throw Faults.lostOutput();
            }
        }
    }
}
