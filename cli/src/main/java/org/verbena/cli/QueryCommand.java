package org.verbena.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.verbena.cli.server.StoreQuery;
import org.verbena.store.VerbenaException;
import org.verbena.store.input.Compression;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "query",
        description = "Run a SPARQL query on a store, even while it is served.",
        footer = "lex:, dbo:, dbr:, rdf:, rdfs:, owl:, xsd: and the prefixes of the store's data need no PREFIX line.")
final class QueryCommand implements Runnable {
    @Parameters(index = "0", paramLabel = "STORE", description = "The store's folder.")
    private Path store;

    @Parameters(index = "1", arity = "0..1", paramLabel = "QUERY", description = "The query's text.")
    private @Nullable String text;

    @Option(names = "--file", paramLabel = "F", description = "A file that holds the query; - for standard input.")
    private @Nullable Path file;

    @Option(
            names = "--results",
            paramLabel = "text|csv|tsv|json",
            description = "How to print the rows. Default: text. A graph is printed as Turtle, or as JSON-LD.")
    private StoreQuery.Results results = StoreQuery.Results.TEXT;

    @Mixin
    private TimeoutOption timeout;

    @Override
    public void run() {
        new StoreQuery(queryText(), results, timeout.seconds()).runOn(store, System.out);
    }

    private String queryText() {
        if (text != null && file == null) {
            return text;
        }
        if (text != null || file == null) {
            throw new VerbenaException("Give either the query's text or --file.");
        }
        try (InputStream in =
                file.toString().equals("-") ? Compression.open(System.in, "the query") : Compression.open(file)) {
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(in.readAllBytes()))
                    .toString();
        } catch (CharacterCodingException e) {
            throw new VerbenaException(file + " is not UTF-8 text. Save it as UTF-8.", e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
