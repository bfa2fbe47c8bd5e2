package org.verbena.store.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.IllegalFormatCodePointException;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.jena.graph.Node;
import org.apache.jena.irix.IRIxResolver;
import org.apache.jena.riot.RIOT;
import org.apache.jena.riot.RiotParseException;
import org.apache.jena.riot.lang.LabelToNode;
import org.apache.jena.riot.lang.LangNQuads;
import org.apache.jena.riot.lang.LangRIOT;
import org.apache.jena.riot.lang.LangTriG;
import org.apache.jena.riot.system.FactoryRDF;
import org.apache.jena.riot.system.ParserProfile;
import org.apache.jena.riot.system.ParserProfileStd;
import org.apache.jena.riot.system.PrefixMapFactory;
import org.apache.jena.riot.system.RiotLib;
import org.apache.jena.riot.system.StreamRDF;
import org.apache.jena.riot.system.StreamRDFBase;
import org.apache.jena.riot.tokens.Tokenizer;
import org.apache.jena.riot.tokens.TokenizerText;
import org.apache.jena.riot.tokens.TokenizerWrapper;
import org.apache.jena.shared.JenaException;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.vocabulary.RDF;
import org.jspecify.annotations.Nullable;

/**
 * Reads N-Triples, N-Quads, Turtle or TriG with Jena's parsers. Those stop at their first error, so they get one line
 * at a time for as long as each line stands alone, as in a dump, and a bad line can be skipped. From the first
 * directive, or the first statement that runs over its line, the rest is one TriG document, and any error is fatal.
 */
final class TurtleFile {
    private static final Pattern SCHEME = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]*+:");
    private static final Pattern CONTENT = Pattern.compile("\\s*+[^#]");
    private static final Pattern FINAL_DOT = Pattern.compile("\\s\\.\\s*+$");
    private static final String CUT_OFF = "the file is cut off in the middle of a statement";
    private static final FirstError STOP = new FirstError(0);

    private final Lines lines;
    private final String base;
    private final boolean namedAsLines;
    private final FactoryRDF terms;
    private final StreamRDF out;
    private final Skipped skipped;
    private final ParserProfile nquads;
    private final StrictAtEnd trig;
    private boolean anyGood;
    private @Nullable RiotParseException firstFault;

    /** Hears of each bad line. */
    interface Skipped {
        void line(long number, String line, String reason);
    }

    /** @param namedAsLines whether the name says N-Triples or N-Quads, in which Turtle's extras are faults */
    TurtleFile(Lines lines, String base, boolean namedAsLines, LabelToNode blankNodes, StreamRDF out, Skipped skipped) {
        this.lines = lines;
        this.base = base;
        this.namedAsLines = namedAsLines;
        this.terms = RiotLib.factoryRDF(blankNodes);
        this.out = out;
        this.skipped = skipped;
        this.nquads = new AbsoluteIris(terms);
        this.trig = new StrictAtEnd(terms, STOP, base);
    }

    void read() throws IOException {
        try {
            for (String line = lines.next(); line != null; line = lines.next()) {
                if (!readAlone(line)) {
                    // The file is no dump after all, so a line that was skipped was an error.
                    throwFirstFault();
                    readRest();
                    return;
                }
            }
        } catch (Lines.TooLong e) {
            // It may be a whole document of small statements.
            readRest();
            return;
        }
        if (!anyGood) {
            throwFirstFault();
        }
    }

    /** Takes or skips a line; false if it belongs with the lines after it. */
    private boolean readAlone(String line) throws IOException {
        RiotParseException fault;
        try {
            take(line, asNquads(line));
            return true;
        } catch (RiotParseException notNquads) {
            fault = notNquads;
        }
        try {
            List<Quad> quads = asTrig(tokens(line));
            if (!namedAsLines) {
                take(line, quads);
                return true;
            }
        } catch (Directive e) {
            if (mayBeTurtle()) {
                return false;
            }
        } catch (RiotParseException notTrig) {
            if (runsOn(line) && mayBeTurtle()) {
                return false;
            }
            // The parser that got further has the better explanation.
            fault = !namedAsLines && notTrig.getCol() >= fault.getCol() ? notTrig : fault;
        }
        skip(line, fault.getOriginalMessage());
        return true;
    }

    /** A name such as .nt is believed once a line has borne it out. */
    private boolean mayBeTurtle() {
        return !namedAsLines || !anyGood;
    }

    /** Whether the next line goes on with this line's statement. It throws if the file is cut off here. */
    private boolean runsOn(String line) throws IOException {
        String after = lines.textThrough(next -> CONTENT.matcher(next).lookingAt());
        boolean sound = isStartOfTrig(line + after);
        boolean cutOff = sound
                ? after.isBlank()
                : after.isEmpty() && !FINAL_DOT.matcher(line).find();
        if (cutOff && anyGood) {
            throw new RiotParseException(CUT_OFF, lines.number(), -1);
        }
        return sound;
    }

    /** Whether the parser finds nothing wrong with a text, except perhaps that it ends too soon. */
    private boolean isStartOfTrig(String text) {
        // A string that a line break spoils fails after the first of these breaks, and an early end after the last.
        String padded = text + "\n\n";
        Tokenizer tokens = tokens(padded);
        try {
            asTrig(tokens);
            return true;
        } catch (Directive e) {
            return true;
        } catch (RiotParseException e) {
            return tokens.getLine() > StringUtils.countMatches(padded, '\n');
        }
    }

    private List<Quad> asNquads(String line) {
        return collect(quads -> new LangNQuads(tokens(line), nquads, quads));
    }

    private List<Quad> asTrig(Tokenizer tokens) {
        return collect(quads -> new LangTriG(trig.watching(tokens), trig, quads));
    }

    private static List<Quad> collect(Function<StreamRDF, LangRIOT> parser) {
        List<Quad> quads = new ArrayList<>();
        StreamRDF collector = new StreamRDFBase() {
            @Override
            public void quad(Quad quad) {
                quads.add(quad);
            }

            @Override
            public void prefix(String prefix, String iri) {
                throw new Directive();
            }

            @Override
            public void base(String iri) {
                throw new Directive();
            }

            @Override
            public void version(String version) {
                throw new Directive();
            }
        };
        try {
            parser.apply(collector).parse();
        } catch (RiotParseException e) {
            throw e;
        } catch (IllegalFormatCodePointException e) {
            throw new RiotParseException("The line ends in the middle of a term", -1, -1);
        } catch (JenaException | IllegalArgumentException e) {
            throw new RiotParseException(e.getMessage(), -1, -1);
        }
        return quads;
    }

    private static Tokenizer tokens(String text) {
        return TokenizerText.create().fromString(text).errorHandler(STOP).build();
    }

    private void take(String line, List<Quad> quads) {
        if (quads.isEmpty()) {
            return;
        }
        if (!lines.isUtf8(line)) {
            skip(line, "The line is not UTF-8");
        } else if (quads.stream().anyMatch(quad -> lacksLanguage(quad.getObject()))) {
            skip(line, "An rdf:langString has no language tag");
        } else {
            quads.forEach(out::quad);
            anyGood = true;
        }
    }

    /** RDF forbids such a literal, but Jena lets it pass. */
    private static boolean lacksLanguage(Node node) {
        return node.isLiteral()
                && node.getLiteralDatatype().equals(RDF.dtLangString)
                && node.getLiteralLanguage().isEmpty();
    }

    private void skip(String line, String reason) {
        skipped.line(lines.number(), line, reason);
        if (firstFault == null) {
            firstFault = new RiotParseException(reason, lines.number(), -1);
        }
    }

    private void throwFirstFault() {
        if (firstFault != null) {
            throw firstFault;
        }
    }

    private void readRest() {
        FirstError errors = new FirstError(lines.number() - 1);
        SizeLimit rest = new SizeLimit(lines.rest());
        Tokenizer tokens = TokenizerText.create()
                .source(new InputStreamReader(rest, UTF_8.newDecoder()))
                .errorHandler(errors)
                .build();
        StrictAtEnd profile = new StrictAtEnd(terms, errors, base);
        try {
            new LangTriG(profile.watching(tokens), profile, rest.watching(out)).parse();
        } catch (SizeLimit.Exceeded e) {
            errors.fatal(String.valueOf(e.getMessage()), tokens.getLine(), -1);
        } catch (IllegalFormatCodePointException e) {
            // Jena tried to print the end of the file as a character.
            errors.fatal(CUT_OFF, tokens.getLine(), -1);
        }
    }

    /**
     * Unless it is strict, Jena takes the end of a cut-off file for the end of a statement. Before the end it need not
     * be, and then forgives what is common and harmless, such as a {@code @prefix} with no dot.
     */
    private static final class StrictAtEnd extends ParserProfileStd {
        private boolean atEnd;

        StrictAtEnd(FactoryRDF terms, FirstError errors, String base) {
            super(
                    terms,
                    errors,
                    IRIxResolver.create(base).build(),
                    PrefixMapFactory.create(),
                    RIOT.getContext(),
                    true,
                    false);
        }

        /** The parser looks one token ahead, so it finds no more just when it has taken the last. */
        Tokenizer watching(Tokenizer tokens) {
            return new TokenizerWrapper(tokens) {
                @Override
                public boolean hasNext() {
                    atEnd = !super.hasNext();
                    return !atEnd;
                }
            };
        }

        @Override
        public boolean isStrictMode() {
            return atEnd;
        }
    }

    /** Ends the parsing of a line that declares a prefix, a base or a version. */
    private static final class Directive extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    /** Takes IRIs as they are written, which is also much faster than resolving them. */
    private static final class AbsoluteIris extends ParserProfileStd {
        AbsoluteIris(FactoryRDF terms) {
            super(
                    terms,
                    STOP,
                    IRIxResolver.create().noBase().build(),
                    PrefixMapFactory.create(),
                    RIOT.getContext(),
                    false,
                    false);
        }

        @Override
        public String resolveIRI(String iri, long line, long column) {
            if (!SCHEME.matcher(iri).lookingAt()) {
                throw new RiotParseException("Relative IRI: <" + iri + ">", line, column);
            }
            return iri;
        }
    }
}
