package org.verbena.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.apache.commons.io.output.ProxyOutputStream;
import org.verbena.cli.server.StoreGeneration;
import org.verbena.exploration.Filter;
import org.verbena.exploration.generation.GenerationOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "generate", description = "Write random queries as JSON Lines: text, sparql and tree.")
final class GenerateCommand implements Callable<Integer> {
    @Parameters(paramLabel = "STORE", description = "The store's folder.")
    private Path folder;

    @Option(names = "--count", required = true, paramLabel = "N", description = "How many queries to write.")
    private int count;

    @Option(
            names = "--steps",
            paramLabel = "N",
            defaultValue = "3",
            description = "The most concepts and relations added to a query's first concept (default: 3).")
    private int steps;

    @Option(
            names = "--seed",
            paramLabel = "N",
            defaultValue = "1",
            description = "The same store and seed give the same queries (default: 1).")
    private long seed;

    @Option(
            names = "--filter",
            paramLabel = "FILTER",
            defaultValue = "learned",
            description = "What keeps queries sensible: learned (default), cosine or none.")
    private String filter;

    @Option(names = "--with-answers", description = "Write only queries that have an answer in the store.")
    private boolean withAnswers;

    @Option(names = "--questions", description = "Write questions about the data, with paraphrases and answers.")
    private boolean questions;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "Stop after so long (default: 0, for never).")
    private int timeoutSeconds;

    @Override
    public Integer call() {
        GenerationOptions options =
                new GenerationOptions(count, steps, seed, Filter.named(filter), withAnswers, questions);
        int written = generate(options);
        if (written < count) {
            System.err.printf(
                    questions
                            ? "Only %d of the %d questions asked for were found. They are made of facts about named entities that have a class.%n"
                            : "Only %d of the %d queries asked for exist with these options; all were written.%n",
                    written,
                    count);
        }
        return 0;
    }

    private int generate(GenerationOptions options) {
        LineCounter out = new LineCounter(System.out);
        new StoreGeneration(options, TimeoutOption.checked(timeoutSeconds)).runOn(folder, out);
        return out.lines;
    }

    private static final class LineCounter extends ProxyOutputStream {
        private int lines;

        LineCounter(OutputStream out) {
            super(out);
        }

        @Override
        public void write(byte[] bytes, int start, int length) throws IOException {
            super.write(bytes, start, length);
            for (int i = start; i < start + length; i++) {
                lines += bytes[i] == '\n' ? 1 : 0;
            }
        }
    }
}
