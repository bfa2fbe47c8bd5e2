package org.verbena.core.lemon;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.apicatalog.jsonld.JsonLdError;
import com.apicatalog.jsonld.JsonLdErrorCode;
import com.apicatalog.jsonld.JsonLdOptions;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.jena.atlas.AtlasException;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.riot.lang.LangJSONLD11;
import org.apache.jena.riot.system.ErrorHandlerFactory;
import org.apache.jena.shared.JenaException;
import org.verbena.store.VerbenaException;

/** Reads a lexicon file: either dialect in an RDF syntax, or TSV. The file's name gives syntax and compression. */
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
        String lowerCase = name.toLowerCase(Locale.ROOT);
        String ending = FilenameUtils.getExtension(lowerCase.replaceFirst("\\.(gz|bz2)$", ""));
        try (InputStream stored = new BufferedInputStream(Files.newInputStream(file));
                InputStream in = BOMInputStream.builder()
                        .setInputStream(new WholeFile(unpacked(stored, lowerCase)))
                        .get()) {
            return switch (ending) {
                case "tsv", "tab", "txt" -> TableReader.read(new InputStreamReader(in, UTF_8.newDecoder()), known);
                case "csv", "xls", "xlsx", "ods" ->
                    throw new VerbenaException(name + ": save the sheet as tab-separated text in UTF-8, named .tsv.");
                default -> SenseReader.read(parse(in, syntax(ending), name), known);
            };
        } catch (IOException | UncheckedIOException | AtlasException | JenaException e) {
            throw new VerbenaException(name + ": " + cause(e), e);
        } catch (StackOverflowError e) {
            throw new VerbenaException(name + " is nested too deeply to read.", e);
        }
    }

    private static Lang syntax(String ending) {
        return switch (ending) {
            case "nt" -> Lang.NTRIPLES;
            case "nq" -> Lang.NQUADS;
            case "trig" -> Lang.TRIG;
            case "jsonld", "json" -> Lang.JSONLD;
            case "rdf", "rdfxml", "xml", "owl" -> Lang.RDFXML;
            default -> Lang.TURTLE;
        };
    }

    private static LemonStatements parse(InputStream in, Lang syntax, String name) {
        JsonLdOptions offline = new JsonLdOptions((address, options) -> {
            throw new JsonLdError(
                    JsonLdErrorCode.LOADING_REMOTE_CONTEXT_FAILED,
                    "the JSON-LD context " + address + " is not fetched. Put the context in the file.");
        });
        LemonStatements statements = new LemonStatements(name);
        RDFParser.source(in)
                .forceLang(syntax)
                .base("file:///" + name.replaceAll(".*[/\\\\]|[^\\w.-]", ""))
                .checking(false)
                .set(LangJSONLD11.JSONLD_OPTIONS, offline)
                .errorHandler(ErrorHandlerFactory.errorHandlerExceptionOnError())
                .parse(statements);
        return statements;
    }

    private static InputStream unpacked(InputStream in, String name) throws IOException {
        if (name.endsWith(".gz")) {
            return new GZIPInputStream(in);
        }
        return name.endsWith(".bz2") ? new BZip2CompressorInputStream(in, true) : in;
    }

    private static String cause(Exception failure) {
        Throwable root = ExceptionUtils.getRootCause(failure);
        if (root instanceof CharacterCodingException) {
            return "this is not UTF-8 text. Save it as UTF-8.";
        }
        return root instanceof EOFException ? "the file is cut off." : String.valueOf(root.getMessage());
    }

    /** Fails unchecked, since Jena's parsers take an IOException for the end of the file. */
    private static final class WholeFile extends ProxyInputStream {
        private long bytes;

        WholeFile(InputStream in) {
            super(in);
        }

        @Override
        protected void afterRead(int count) {
            bytes += count;
            if (bytes > MOST_BYTES) {
                handleIOException(new IOException("the file holds more than 512 MB. Import it in parts."));
            }
        }

        @Override
        protected void handleIOException(IOException e) {
            throw new UncheckedIOException(cause(e), e);
        }
    }
}
