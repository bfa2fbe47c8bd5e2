package org.verbena.store.input;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.jena.irix.IRIxResolver;
import org.apache.jena.riot.RiotException;
import org.apache.jena.riot.RiotParseException;
import org.apache.jena.riot.lang.LabelToNode;
import org.apache.jena.riot.lang.LangNQuads;
import org.apache.jena.riot.system.ParserProfile;
import org.apache.jena.riot.system.RiotLib;
import org.apache.jena.riot.system.StreamRDFLib;
import org.apache.jena.riot.tokens.Token;
import org.apache.jena.riot.tokens.TokenType;
import org.apache.jena.riot.tokens.Tokenizer;
import org.apache.jena.riot.tokens.TokenizerText;
import org.apache.jena.shared.JenaException;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.vocabulary.RDF;

/** Reads one line of N-Triples or N-Quads. */
final class LineParser {
    private static final Pattern SCHEME = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]*:");
    private static final Set<TokenType> TURTLE_ONLY = EnumSet.of(
            TokenType.SEMICOLON,
            TokenType.COMMA,
            TokenType.LBRACKET,
            TokenType.LBRACE,
            TokenType.LPAREN,
            TokenType.LT2,
            TokenType.INTEGER,
            TokenType.DECIMAL,
            TokenType.DOUBLE);
    private static final Pattern TURTLE_KEYWORD = Pattern.compile("a|true|false|(?i:graph)");
    private static final Pattern DIRECTIVE = Pattern.compile("(?i)\\s*@?(prefix\\s+\\S*:|base\\s*<|version\\s*[\"'])");
    private static final Pattern LONG_STRING = Pattern.compile("[^\"]*\\s(\"\"\"|''')");

    private final PlainStatement plain;
    private final ParserProfile profile;

    LineParser(LabelToNode blankNodes) {
        IRIxResolver asWritten = IRIxResolver.create()
                .noBase()
                .resolve(false)
                .allowRelative(true)
                .build();
        this.plain = new PlainStatement(label -> blankNodes.get(null, label));
        this.profile = RiotLib.createParserProfile(RiotLib.factoryRDF(blankNodes), new FirstError(0), asWritten, false);
    }

    /** The line's statements: none for a comment, and as a rule one. */
    List<Quad> parse(String line) throws RiotParseException {
        Quad quad = plain.parse(line);
        return quad != null ? List.of(quad) : parseFully(line);
    }

    /** Whether a line that is not N-Quads opens or continues something in Turtle that goes beyond that line. */
    static boolean needsTurtleParser(String line) {
        return DIRECTIVE.matcher(line).lookingAt()
                || LONG_STRING.matcher(line).lookingAt()
                || (!line.stripTrailing().endsWith(".") && hasTurtleTokens(line));
    }

    /** Whether a line uses what Turtle adds to N-Triples. A relative object alone is more likely a broken link. */
    static boolean hasTurtleTokens(String line) {
        Tokenizer tokens = tokens(line);
        boolean turtle = false;
        try {
            for (boolean first = true; tokens.hasNext(); first = false) {
                Token token = tokens.next();
                boolean keyword = token.hasType(TokenType.KEYWORD);
                if ((keyword && !TURTLE_KEYWORD.matcher(token.getImage()).matches()) || (first && token.isNumber())) {
                    return false;
                }
                boolean local = token.hasType(TokenType.IRI)
                        && (first
                                ? !isAbsolute(token.getImage())
                                : token.getImage().matches("|[#./].*"));
                turtle |= keyword || local || TURTLE_ONLY.contains(token.getType());
            }
            return turtle;
        } catch (RiotException e) {
            return false;
        }
    }

    private List<Quad> parseFully(String line) {
        List<Quad> quads = new ArrayList<>();
        try {
            new LangNQuads(tokens(line), profile, StreamRDFLib.sinkNull()).forEachRemaining(quads::add);
        } catch (RiotParseException e) {
            throw e;
        } catch (JenaException | IllegalArgumentException e) {
            throw new RiotParseException(e.getMessage(), -1, -1);
        }
        quads.forEach(LineParser::check);
        return quads;
    }

    private static void check(Quad quad) {
        for (var node : List.of(quad.getGraph(), quad.getSubject(), quad.getPredicate(), quad.getObject())) {
            if (node.isURI() && !isAbsolute(node.getURI())) {
                throw new RiotParseException("Relative IRI: <" + node.getURI() + ">", -1, -1);
            }
            if (node.isLiteral()
                    && node.getLiteralDatatype().equals(RDF.dtLangString)
                    && node.getLiteralLanguage().isEmpty()) {
                throw new RiotParseException("An rdf:langString has no language tag", -1, -1);
            }
        }
    }

    private static boolean isAbsolute(String iri) {
        return SCHEME.matcher(iri).lookingAt();
    }

    private static Tokenizer tokens(String line) {
        return TokenizerText.create()
                .fromString(line)
                .errorHandler(new FirstError(0))
                .build();
    }
}
