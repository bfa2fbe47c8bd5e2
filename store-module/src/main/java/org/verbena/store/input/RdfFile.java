package org.verbena.store.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.apicatalog.jsonld.JsonLdOptions;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.jena.irix.IRIxResolver;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.riot.RDFParserBuilder;
import org.apache.jena.riot.RiotException;
import org.apache.jena.riot.RiotParseException;
import org.apache.jena.riot.lang.CollectorStreamRDF;
import org.apache.jena.riot.lang.LabelToNode;
import org.apache.jena.riot.lang.LangJSONLD11;
import org.apache.jena.riot.lang.LangTriG;
import org.apache.jena.riot.lang.StreamRDFCounting;
import org.apache.jena.riot.system.ParserProfile;
import org.apache.jena.riot.system.RiotLib;
import org.apache.jena.riot.system.StreamRDF;
import org.apache.jena.riot.system.StreamRDFLib;
import org.apache.jena.riot.tokens.Tokenizer;
import org.apache.jena.riot.tokens.TokenizerText;
import org.apache.jena.sparql.core.Quad;

/** The reading of one file, in whichever syntax it turns out to have. */
final class RdfFile {
    private final Path path;
    private final String base;
    private final boolean namedAsLines;
    private final LabelToNode blankNodes;
    private final StreamRDF out;
    private final BadLines badLines;

    RdfFile(Path path, UUID blankNodeScope, StreamRDF out, BadLines badLines) {
        this.path = path;
        this.base = path.toAbsolutePath().normalize().toUri().toString().replaceFirst("(?i)\\.(gz|bz2)$", "");
        this.namedAsLines = base.matches("(?i).*\\.n[tq]");
        this.blankNodes = LabelToNode.createScopeByDocumentHash(blankNodeScope);
        this.out = out;
        this.badLines = badLines;
    }

    void read(BufferedInputStream in) throws IOException {
        Syntax syntax = Syntax.of(in, namedAsLines);
        switch (syntax) {
            case LINES -> readLines(new Lines(in));
            case TURTLE -> readTurtle(in, 0, out);
            case RDF_XML -> parser(in, Lang.RDFXML).parse(out);
            case TRIX -> parser(in, Lang.TRIX).parse(out);
            case JSON_LD -> readJsonLd(in);
            case OWL_XML, FUNCTIONAL, MANCHESTER ->
                parser(OwlDocuments.asRdfXml(in, syntax, base), Lang.RDFXML).parse(out);
        }
    }

    private void readLines(Lines lines) throws IOException {
        LineParser parser = new LineParser(blankNodes);
        boolean anyGood = false;
        RiotParseException firstFault = null;
        for (String line = lines.next(); line != null; line = lines.next()) {
            List<Quad> quads;
            try {
                quads = parseLine(parser, line);
                if (!quads.isEmpty() && !lines.isUtf8(line)) {
                    throw new RiotParseException("The line is not UTF-8", -1, -1);
                }
            } catch (RiotParseException e) {
                if (!namedAsLines && LineParser.needsTurtleParser(line)) {
                    readTurtle(lines.rest(), lines.number() - 1, out);
                    return;
                }
                badLines.reject(path, lines.number(), line, e.getOriginalMessage());
                if (firstFault == null) {
                    firstFault = new RiotParseException(e.getOriginalMessage(), lines.number(), -1);
                }
                continue;
            }
            for (Quad quad : quads) {
                out.quad(quad);
                anyGood = true;
            }
        }
        if (firstFault != null && !anyGood) {
            throw firstFault;
        }
    }

    /** A Turtle statement that fits on its line is read there, so that bad lines after it can still be skipped. */
    private List<Quad> parseLine(LineParser parser, String line) {
        try {
            return parser.parse(line);
        } catch (RiotParseException e) {
            if (namedAsLines || LineParser.needsTurtleParser(line) || !LineParser.hasTurtleTokens(line)) {
                throw e;
            }
            CollectorStreamRDF statements = new CollectorStreamRDF();
            readTurtle(new ByteArrayInputStream(line.getBytes(UTF_8)), 0, statements);
            return Stream.concat(
                            statements.getTriples().stream().map(triple -> Quad.create(Quad.defaultGraphIRI, triple)),
                            statements.getQuads().stream())
                    .toList();
        }
    }

    private void readTurtle(InputStream in, long linesBefore, StreamRDF to) {
        FirstError errors = new FirstError(linesBefore);
        IRIxResolver resolver = IRIxResolver.create(base).build();
        ParserProfile profile = RiotLib.createParserProfile(RiotLib.factoryRDF(blankNodes), errors, resolver, true);
        Tokenizer tokens = TokenizerText.create()
                .source(new InputStreamReader(in, UTF_8.newDecoder()))
                .errorHandler(errors)
                .build();
        new LangTriG(tokens, profile, to).parse();
    }

    private void readJsonLd(InputStream in) throws IOException {
        JsonLdOptions offline = new JsonLdOptions((address, options) -> {
            throw new RiotException("its JSON-LD context <" + address
                    + "> is never fetched. Put the context in the file, or convert the file to Turtle");
        });
        StreamRDFCounting counted = StreamRDFLib.count(out);
        parser(in, Lang.JSONLD).set(LangJSONLD11.JSONLD_OPTIONS, offline).parse(counted);
        if (counted.count() == 0) {
            throw new IOException("it is JSON, but holds no JSON-LD statements. If it is text, give it with --text");
        }
    }

    private RDFParserBuilder parser(InputStream in, Lang lang) {
        return RDFParser.source(in)
                .forceLang(lang)
                .base(base)
                .labelToNode(blankNodes)
                .errorHandler(new FirstError(0));
    }
}
