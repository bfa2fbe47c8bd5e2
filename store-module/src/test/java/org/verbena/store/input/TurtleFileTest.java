package org.verbena.store.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.riot.RiotParseException;
import org.apache.jena.riot.lang.LabelToNode;
import org.apache.jena.riot.system.StreamRDFLib;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphFactory;
import org.apache.jena.sparql.util.IsoMatcher;

class TurtleFileTest {
    private static final String BASE = "http://e/file.ttl";
    private static final String GOOD = "<a:s> <a:p> <a:o> .\n";

    private final List<Long> skipped = new ArrayList<>();

    /** Statements with a space wherever a line may break. */
    @Provide
    Arbitrary<List<String>> statements() {
        return Arbitraries.of(
                        "<a:s> <a:p> <a:o> .",
                        "_:b <a:p> \"it's\\u0020so\"@en .",
                        "<a:s> <a:p> <other.ttl> .",
                        "<#s> a <a:C> ; <a:p> 'Ann' , 3 , true .",
                        "[ <a:p> _:b ] <a:q> ( 1 [ ] ) .",
                        "<a:s> <a:p> \"\"\"one\n<a:x>\t<a:y>\t<a:z>.\n\n#two\"\"\" .",
                        "<a:s> <a:p> \"1\"^^<a:type> .",
                        "<a:g> { <a:s> <a:p> <a:o> . }",
                        "GRAPH <a:h> { <a:s> <a:p> 2 }",
                        "@base <sub/> .",
                        "@prefix e: <http://e/> .")
                .list()
                .ofMinSize(1)
                .ofMaxSize(5);
    }

    @Property(seed = "1", tries = 400)
    void validTrigReadsAsJenaReadsItWhereverItsLinesBreak(
            @ForAll("statements") List<String> statements, @ForAll long seed) throws IOException {
        Random random = new Random(seed);
        List<String> breaks = List.of("\n", "\r\n", "\n\n  ", " # remark\n", "\n# remark\n");
        StringBuilder text = new StringBuilder();
        for (String statement : statements) {
            for (String token : statement.split(" ", -1)) {
                text.append(token).append(random.nextInt(6) == 0 ? breaks.get(random.nextInt(breaks.size())) : " ");
            }
            text.append(random.nextInt(4) == 0 ? "" : "\n");
        }
        DatasetGraph expected =
                RDFParser.fromString(text.toString(), Lang.TRIG).base(BASE).toDatasetGraph();
        assertThat(IsoMatcher.isomorphic(read(text.toString(), false), expected))
                .as("%s", text)
                .isTrue();
        assertThat(skipped).isEmpty();
    }

    @Property(seed = "1", tries = 60)
    void trigThatIsCutWithinAStatementIsAnError(@ForAll("statements") List<String> statements) {
        String last = statements.get(statements.size() - 1);
        String whole = GOOD + String.join("\n", statements);
        for (int lost = 1; lost < last.length(); lost++) {
            assertFails(whole.substring(0, whole.length() - lost), false);
        }
    }

    @Example
    void whatJenaForgivesBeforeTheEndIsRead() throws IOException {
        assertThat(read("@prefix : <a:>\n@base <http://e/>\n:s :p <o> .", false).stream())
                .hasSize(1);
        assertThat(read("PREFIX : <a:>\n:s :p :o .\n:g { :s :p :o } .\n", false).stream())
                .hasSize(2);
        assertThat(skipped).isEmpty();
    }

    @Example
    void aDumpThatIsCutWithinALineIsAnError() {
        String line = "<http://e.org/s> <a:p> \"It ends. So \\u00e9\"@en <a:g> .";
        for (int length = 1; length < line.length(); length++) {
            assertFails(GOOD + line.substring(0, length), true);
            assertFails(GOOD + line.substring(0, length), false);
        }
        assertFails(GOOD + "<a:s> <a:p> <a:o>\n", true);
    }

    @Example
    void aRelativeIriIsABadLineOnlyInNtriples() throws IOException {
        String text = GOOD + "<a:s> <a:p> <www.example.org> .\nbad\n" + GOOD;
        assertThat(read(text, false).stream()).hasSize(2);
        assertThat(read(text, true).stream()).hasSize(1);
        assertThat(skipped).containsExactly(3L, 2L, 3L);
    }

    @Example
    void noLineOfATurtleDocumentIsSkipped() {
        assertFails(GOOD + "<a:s> <a:p> oops .\n<a:s> <a:p>\n<a:o> .\n", false);
        assertFails("@prefix : <a:> .\n" + GOOD + ":s :p .\n" + GOOD, false);
    }

    private void assertFails(String text, boolean namedAsLines) {
        assertThatThrownBy(() -> read(text, namedAsLines), "%s", text).isInstanceOf(RiotParseException.class);
    }

    private DatasetGraph read(String text, boolean namedAsLines) throws IOException {
        DatasetGraph dataset = DatasetGraphFactory.create();
        Lines lines = new Lines(new ByteArrayInputStream(text.getBytes(UTF_8)), 1);
        LabelToNode blankNodes = LabelToNode.createScopeByDocumentHash();
        new TurtleFile(
                        lines,
                        BASE,
                        namedAsLines,
                        blankNodes,
                        StreamRDFLib.dataset(dataset),
                        (number, line, reason) -> skipped.add(number))
                .read();
        return dataset;
    }
}
