package org.verbena.store.input;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.RiotException;
import org.apache.jena.riot.system.StreamRDF;
import org.apache.jena.riot.system.StreamRDFWrapper;
import org.apache.jena.sparql.core.Quad;

/**
 * Refuses a huge statement before a parser runs out of memory on it. Line breaks do not count, since a literal may have
 * many and a large file may have none.
 */
class SizeLimit extends ProxyInputStream {
    static final int MEGABYTES = 64;

    private long bytes;

    SizeLimit(InputStream in) {
        super(in);
    }

    /** For a streaming parser that reads this stream: each statement that it gives starts the count again. */
    StreamRDF watching(StreamRDF out) {
        return new StreamRDFWrapper(out) {
            @Override
            public void triple(Triple triple) {
                restart();
                super.triple(triple);
            }

            @Override
            public void quad(Quad quad) {
                restart();
                super.quad(quad);
            }
        };
    }

    /** For a parser that gives nothing until it has read all: the whole document, with each term's size checked. */
    static ByteArrayInputStream wholeDocument(InputStream in, Syntax syntax) throws IOException {
        return new ByteArrayInputStream(new OfTerms(in, syntax == Syntax.OWL_XML).readAllBytes());
    }

    @Override
    protected void afterRead(int count) {
        bytes += Math.max(count, 0);
        if (bytes > MEGABYTES << 20) {
            throw new Exceeded();
        }
    }

    void restart() {
        bytes = 0;
    }

    /** A statement or term is larger than the limit. */
    static final class Exceeded extends RiotException {
        private static final long serialVersionUID = 1L;

        Exceeded() {
            super("a statement is longer than the limit of " + MEGABYTES + " MB");
        }
    }

    /** Starts the count again wherever a term may end. It knows just enough of each syntax to see where none can. */
    private static final class OfTerms extends SizeLimit {
        private static final int CDATA_START = '<' << 16 | '!' << 8 | '[';
        private static final int CDATA_END = ']' << 16 | ']' << 8 | '>';

        private final boolean xml;
        private Inside inside = Inside.NOTHING;
        private int lastThree;

        OfTerms(InputStream in, boolean xml) {
            super(in);
            this.xml = xml;
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            int count = super.read(into, offset, length);
            for (int i = offset; i < offset + count; i++) {
                if (xml ? endsXmlText(into[i]) : endsTerm(into[i])) {
                    restart();
                }
            }
            return count;
        }

        private boolean endsXmlText(byte next) {
            lastThree = (lastThree << 8 | (next & 0xFF)) & 0xFFFFFF;
            if (lastThree == CDATA_START || lastThree == CDATA_END) {
                inside = lastThree == CDATA_START ? Inside.STRING : Inside.NOTHING;
            }
            return inside == Inside.NOTHING && next == '<';
        }

        /** JSON and OWL's text syntaxes quote strings alike, and JSON has no {@code <} or {@code #} outside them. */
        private boolean endsTerm(byte next) {
            inside = switch (inside) {
                case NOTHING ->
                    next == '"' ? Inside.STRING : next == '<' ? Inside.IRI : next == '#' ? Inside.COMMENT : inside;
                case STRING -> next == '"' ? Inside.NOTHING : next == '\\' ? Inside.ESCAPE : inside;
                case ESCAPE -> Inside.STRING;
                // Manchester syntax also has < as "less than".
                case IRI -> next == '>' || next == ' ' ? Inside.NOTHING : inside;
                case COMMENT -> next == '\n' || next == '\r' ? Inside.NOTHING : inside;
            };
            return inside == Inside.NOTHING && (next == ',' || next == ')' || Character.isWhitespace(next));
        }

        private enum Inside {
            NOTHING,
            STRING,
            ESCAPE,
            IRI,
            COMMENT
        }
    }
}
