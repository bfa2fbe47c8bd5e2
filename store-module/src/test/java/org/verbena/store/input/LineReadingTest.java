package org.verbena.store.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.io.input.NullInputStream;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.riot.lang.LabelToNode;
import org.apache.jena.sparql.core.Quad;

class LineReadingTest {
    @Property(seed = "1", tries = 3000)
    void whatTheQuickParserAcceptsJenaReadsTheSame(@ForAll("lines") String line) {
        Quad quick = new PlainStatement(NodeFactory::createBlankNode).parse(line);
        if (quick != null) {
            assertThat(RDFParser.fromString(line, Lang.NQUADS)
                            .labelToNode(LabelToNode.createUseLabelAsGiven())
                            .errorHandler(new FirstError(0))
                            .toDatasetGraph()
                            .stream())
                    .containsExactly(quick);
        }
    }

    @Example
    void theQuickParserTakesADumpsUsualLines() {
        PlainStatement parser = new PlainStatement(NodeFactory::createBlankNode);
        for (String object : List.of("<a:é>", "\"a \\\"b\\\"\"@en", "\"1\"^^<a:type>", "_:b1", "\"\" <a:graph>")) {
            assertThat(parser.parse("<a:s> <a:p> " + object + " .")).as(object).isNotNull();
        }
    }

    @Provide
    Arbitrary<String> lines() {
        Arbitrary<String> text = Arbitraries.of(
                        "a", "é", "😀", "`", "1", ".", "#", "a", "b", "/", "\\\"", "\\\\", "\\n", "\\u0041", "\\", "\"",
                        " ", ">", "{", "|")
                .list()
                .ofMaxSize(3)
                .map(parts -> String.join("", parts));
        Arbitrary<String> iri = text.map(part -> "<urn:x:" + part + ">");
        Arbitrary<String> resource = Arbitraries.oneOf(iri, text.map(part -> "_:" + part));
        Arbitrary<String> literal = Combinators.combine(
                        text, Arbitraries.of("", "@en", "@EN", "@en-gb", "@", "^^<urn:x:t>", "^^"))
                .as((part, suffix) -> "\"" + part + "\"" + suffix);
        return Combinators.combine(
                        resource,
                        iri,
                        Arbitraries.oneOf(resource, literal),
                        Arbitraries.of(" .", " .", ".", "", " <urn:x:g> .", " . ."))
                .as((subject, predicate, object, end) -> subject + " " + predicate + "\t" + object + end);
    }

    @Property(seed = "1")
    void linesAreSplitAsJavaSplitsThemHoweverTheBytesArrive(
            @ForAll @Chars({'a', 'é', '\n', '\r'}) String text, @ForAll @IntRange(min = 1, max = 5) int atATime)
            throws IOException {
        InputStream in = new ByteArrayInputStream(text.getBytes(UTF_8)) {
            @Override
            public synchronized int read(byte[] into, int offset, int length) {
                return super.read(into, offset, Math.min(length, atATime));
            }
        };
        Lines lines = new Lines(in);
        List<String> found = new ArrayList<>();
        for (String line = lines.next(); line != null; line = lines.next()) {
            found.add(line);
        }
        assertThat(found).isEqualTo(text.lines().toList());
    }

    @Example
    void aLinePastTheLimitIsRefused() {
        assertThatThrownBy(() -> new Lines(new NullInputStream(Long.MAX_VALUE)).next())
                .hasMessage("line 1 is longer than the limit of 64 MB");
    }
}
