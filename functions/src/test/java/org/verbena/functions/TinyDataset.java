package org.verbena.functions;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.riot.out.NodeFmtLib;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.exec.QueryExec;
import org.apache.jena.sparql.exec.QueryExecBuilder;
import org.apache.jena.sparql.exec.RowSet;
import org.apache.jena.tdb2.DatabaseMgr;
import org.verbena.core.lexicon.Candidate;
import org.verbena.core.lexicon.Evidence;
import org.verbena.core.lexicon.PhraseBook;
import org.verbena.core.lexicon.Sense;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.PhraseParser;
import org.verbena.english.phrase.Wording;
import org.verbena.english.vectors.WordVectors;
import org.verbena.store.Lex;
import org.verbena.store.dataset.LexicalData;
import org.verbena.store.model.GenerationWriter;

/** small.trig in an in-memory TDB2, with a few given phrases in place of trained models. */
final class TinyDataset {
    static final String PREFIXES = """
            PREFIX lex: <urn:verbena:lex#>
            PREFIX ex: <http://example.org/>
            PREFIX apf: <http://jena.apache.org/ARQ/property#>
            PREFIX list: <http://jena.apache.org/ARQ/list#>
            PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
            PREFIX owl: <http://www.w3.org/2002/07/owl#>
            """;

    private TinyDataset() {}

    /** The triples alone. */
    static DatasetGraph plain() {
        DatasetGraph dataset = DatabaseMgr.createDatasetGraph();
        dataset.executeWrite(
                () -> RDFParser.fromString(resource("small.trig"), Lang.TRIG).parse(dataset));
        return dataset;
    }

    static DatasetGraph withFunctions(Path models) {
        return withFunctions(plain(), models);
    }

    static DatasetGraph withFunctions(DatasetGraph dataset, Path models) {
        GenerationWriter writer = new GenerationWriter(models.resolve("first"), Map.of("base", "urn:test:"));
        writer.put(WordVectors.KIND, WordVectors.from(Map.of("marry", new float[] {1, 0})));
        writer.put(
                PhraseBook.KIND,
                new PhraseBook(Map.ofEntries(
                        phrases("spouse", "{s} is married to {o}", "{o} is the spouse of {s}"),
                        phrases("birthPlace", "{s} was born in {o}"),
                        phrases("mayor", "{o} is the mayor of {s}"))));
        writer.finish();
        dataset.executeWrite(() -> dataset.add(
                Lex.LEXICON_GRAPH, Lex.LEXICON_GRAPH, Lex.GENERATION, NodeFactory.createLiteralString("first")));
        return LexFunctions.attach(new LexicalData(dataset, models));
    }

    static Node term(String localName) {
        return NodeFactory.createURI("http://example.org/" + localName);
    }

    static String resource(String name) {
        return Uncheck.get(() -> IOUtils.resourceToString("/org/verbena/functions/" + name, UTF_8));
    }

    /** A line for each row, sorted, such as {@code p=<...> t="born in"@en}. */
    static List<String> rows(QueryExecBuilder builder, String query) {
        try (QueryExec execution = builder.query(PREFIXES + query).build()) {
            RowSet rows = execution.select();
            return rows.stream()
                    .map(row -> rows.getResultVars().stream()
                            .filter(row::contains)
                            .map(name -> name.getVarName() + "=" + NodeFmtLib.strNT(row.get(name)))
                            .collect(Collectors.joining(" ")))
                    .sorted()
                    .toList();
        }
    }

    static List<String> rows(DatasetGraph dataset, String query) {
        return dataset.calculateRead(() -> rows(QueryExec.dataset(dataset), query));
    }

    private static Map.Entry<Node, List<Candidate>> phrases(String name, String... templates) {
        Node property = term(name);
        return Map.entry(
                property,
                Stream.of(templates)
                        .map(template -> {
                            Wording wording = PhraseParser.parse(template, Direction.FORWARD)
                                    .orElseThrow();
                            double score = template.equals(templates[0]) ? 0.9 : 0.7;
                            return Candidate.of(
                                    new Sense(property, wording.phrase(), wording.usage(), score, Evidence.NONE));
                        })
                        .toList());
    }
}
