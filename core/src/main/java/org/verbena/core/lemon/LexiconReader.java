package org.verbena.core.lemon;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.input.ProxyInputStream;
import org.verbena.store.VerbenaException;
import org.verbena.store.input.Compression;
import org.verbena.store.input.RdfFiles;
import org.verbena.store.input.TableFile;

/** Reads a lexicon file: either dialect in an RDF syntax, or a table, which is known by its name. */
public final class LexiconReader {
    private static final long MOST_BYTES = 512L << 20;

    private LexiconReader() {}

    public static ReadLexicon read(Path file) {
        return read(file, file.toString(), KnownPhrases.NONE);
    }

    public static ReadLexicon read(Path file, String name, KnownPhrases known) {
        if (!Files.exists(file) || Files.isDirectory(file)) {
            throw new VerbenaException("There is no file " + name + ".");
        }
        TableFile.refuseWorkbook(name);
        InputStream content = limited(Compression.open(file, name), name);
        if (TableFile.hasTableName(name)) {
            return PhraseTable.read(content, name, known);
        }
        LemonStatements statements = new LemonStatements(name);
        RdfFiles.read(content, name, statements);
        return SenseReader.read(statements, known);
    }

    private static InputStream limited(InputStream content, String name) {
        return new ProxyInputStream(content) {
            private long bytes;

            @Override
            protected void afterRead(int count) {
                bytes += count;
                if (bytes > MOST_BYTES) {
                    throw new VerbenaException(name + " holds more than 512 MB. Import it in parts.");
                }
            }
        };
    }
}
