package org.verbena.core.lexicon;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphFactory;
import org.apache.jena.system.Txn;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDF;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.verbena.core.curation.Curator;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.PhraseParser;
import org.verbena.english.phrase.Wording;
import org.verbena.english.vectors.WordVectors;
import org.verbena.store.Lex;
import org.verbena.store.dataset.LexicalData;
import org.verbena.store.model.GenerationWriter;

class InterpreterTest {
    private static final Map<String, String> TEMPLATES = Map.of(
            "spouse", "{s} is married to {o}",
            "deathPlace", "{s} died in {o}",
            "deathDate", "{s} died on {o}",
            "birthPlace", "{s} was born in {o}",
            "author", "{s} was written by {o}",
            "capital", "{o} is the capital of {s}",
            "length", "{o} is the length of {s}");
    private static final WordVectors VECTORS = WordVectors.from(Map.of(
            "write", new float[] {1, 0, 0},
            "scribble", new float[] {0.9f, 0.3f, 0},
            "banana", new float[] {0, 0, 1}));

    private LexicalData data;

    @BeforeEach
    void buildModels(@TempDir Path models) {
        DatasetGraph dataset = DatasetGraphFactory.createTxnMem();
        for (String name : TEMPLATES.keySet()) {
            boolean literal = name.equals("deathDate") || name.equals("length");
            Node kind = (literal ? OWL2.DatatypeProperty : OWL2.ObjectProperty).asNode();
            dataset.getDefaultGraph().add(property(name), RDF.Nodes.type, kind);
        }
        dataset.add(Lex.LEXICON_GRAPH, Lex.LEXICON_GRAPH, Lex.GENERATION, NodeFactory.createLiteralString("first"));
        GenerationWriter writer = new GenerationWriter(models.resolve("first"), Map.of("base", "urn:test:"));
        writer.put(WordVectors.KIND, VECTORS);
        writer.put(
                PhraseBook.KIND,
                new PhraseBook(TEMPLATES.entrySet().stream()
                        .collect(Collectors.toMap(
                                entry -> property(entry.getKey()),
                                entry -> List.of(candidate(entry.getKey(), entry.getValue()))))));
        writer.finish();
        data = new LexicalData(dataset, models);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            was married to, spouse, FORWARD
            died in, deathPlace, FORWARD
            passed away in, deathPlace, FORWARD
            Where did she die?, deathPlace, FORWARD
            when did he die, deathDate, FORWARD
            was written by, author, FORWARD
            who wrote, author, INVERSE
            is the writer of, author, INVERSE
            scribbled, author, INVERSE
            is the capital of, capital, INVERSE
            has the capital, capital, FORWARD
            how long is, length, FORWARD
            """)
    void findsThePropertyAndItsDirection(String text, String property, Direction direction) {
        Reading best = interpret(text, OptionalInt.empty()).get(0);
        assertThat(best.property()).isEqualTo(property(property));
        assertThat(best.direction()).isEqualTo(direction);
        assertThat(best.score()).isBetween(0.15, 1.0);
    }

    @Test
    void aKnownWordingScoresAboveAnUnseenOne() {
        assertThat(interpret("died in", OptionalInt.of(1)).get(0).score())
                .isGreaterThan(
                        interpret("passed away in", OptionalInt.of(1)).get(0).score());
    }

    @Test
    void anUnrelatedOrEmptyTextMeansNothing() {
        assertThat(List.of("banana of", "", "who", "?", "long ".repeat(1000)))
                .allMatch(text -> interpret(text, OptionalInt.of(5)).isEmpty());
    }

    @Test
    void aRejectedPhraseDoesNotReturnThroughItsLikeness() {
        assertThat(interpret("died in", OptionalInt.of(5)))
                .extracting(Reading::property)
                .contains(property("deathDate"));
        Wording wording = PhraseParser.parse("die in", Direction.FORWARD).orElseThrow();
        new Curator(data).reject(property("deathDate"), wording.phrase(), wording.usage());
        assertThat(interpret("died in", OptionalInt.of(5)))
                .extracting(Reading::property)
                .containsExactly(property("deathPlace"));
    }

    private List<Reading> interpret(String text, OptionalInt limit) {
        return Txn.calculateRead(
                data.dataset(), () -> Interpreter.of(data.snapshot()).interpret(text, limit));
    }

    private static Candidate candidate(String property, String template) {
        Wording wording = PhraseParser.parse(template, Direction.FORWARD).orElseThrow();
        return Candidate.of(new Sense(property(property), wording.phrase(), wording.usage(), 0.8, Evidence.NONE));
    }

    private static Node property(String name) {
        return NodeFactory.createURI("http://example.org/" + name);
    }
}
