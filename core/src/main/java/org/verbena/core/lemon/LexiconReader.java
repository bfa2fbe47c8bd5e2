package org.verbena.core.lemon;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.apache.commons.io.input.ProxyInputStream;
import org.verbena.core.lemon.ReadLexicon.Reason;
import org.verbena.store.VerbenaException;
import org.verbena.store.input.Compression;
import org.verbena.store.input.RdfFiles;
import org.verbena.store.input.TableFile;

/** Reads lexicon files: either dialect in an RDF syntax, or a table, which is known by its name. */
public final class LexiconReader {
    private static final long MOST_BYTES = 512L << 20;
    private static final int MOST_TRIPLES = 5_000_000;

    private final KnownPhrases known;
    private final List<LemonStatements> allStatements = new ArrayList<>();
    private long bytes;
    private long triples;

    private LexiconReader(KnownPhrases known) {
        this.known = known;
    }

    public static ReadLexicon read(Path file) {
        return read(List.of(LexiconFile.of(file, file.toString())), KnownPhrases.NONE)
                .get(0);
    }

    /** Fails if a file cannot be read, unless it was only found in a folder. */
    public static List<ReadLexicon> read(List<LexiconFile> files, KnownPhrases known) {
        LexiconReader reader = new LexiconReader(known);
        // Every file is parsed before any sense is read, since one may hold the prepositions of another.
        List<Supplier<ReadLexicon>> parsed =
                files.stream().map(reader::parseOrSkip).toList();
        return parsed.stream().map(Supplier::get).toList();
    }

    private Supplier<ReadLexicon> parseOrSkip(LexiconFile file) {
        try {
            return parse(file);
        } catch (VerbenaException e) {
            if (!file.fromFolder() || isTooLarge()) {
                throw e;
            }
            SenseCollector nothing = new SenseCollector(file.name());
            nothing.skip(Reason.UNREADABLE, String.valueOf(e.getMessage()));
            return nothing::result;
        }
    }

    private Supplier<ReadLexicon> parse(LexiconFile file) {
        String name = file.name();
        TableFile.refuseWorkbook(name);
        try (InputStream raw = file.bytes().get()) {
            InputStream content = limited(Compression.open(raw, name), name);
            if (TableFile.hasTableName(name)) {
                ReadLexicon table = PhraseTable.read(content, name, known);
                return () -> table;
            }
            LemonStatements statements = new LemonStatements(() -> count(0, 1, name));
            RdfFiles.read(content, name, statements);
            allStatements.add(statements);
            return () -> SenseReader.read(name, statements, allStatements, known);
        } catch (IOException e) {
            throw new VerbenaException("Cannot read " + name + ": " + e.getMessage(), e);
        }
    }

    private InputStream limited(InputStream content, String name) {
        return new ProxyInputStream(content) {
            @Override
            protected void afterRead(int count) {
                count(Math.max(0, count), 0, name);
            }
        };
    }

    private void count(int moreBytes, int moreTriples, String name) {
        bytes += moreBytes;
        triples += moreTriples;
        if (isTooLarge()) {
            throw new VerbenaException("With " + name + " the import holds more than "
                    + (bytes > MOST_BYTES ? "512 MB" : "5 million triples") + ". Import it in parts.");
        }
    }

    private boolean isTooLarge() {
        return bytes > MOST_BYTES || triples > MOST_TRIPLES;
    }
}
