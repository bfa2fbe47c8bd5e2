package org.verbena.exploration;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.query.Syntax;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphFactory;
import org.apache.jena.sparql.exec.QueryExec;
import org.apache.jena.vocabulary.RDF;
import org.verbena.core.lexicon.Candidate;
import org.verbena.core.lexicon.Evidence;
import org.verbena.core.lexicon.PhraseBook;
import org.verbena.core.lexicon.Sense;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.PhraseParser;
import org.verbena.english.phrase.Wording;
import org.verbena.exploration.reasoning.QueryVocabulary;
import org.verbena.exploration.sparql.SparqlWriter;
import org.verbena.exploration.tree.Operation;
import org.verbena.exploration.tree.QueryTree;
import org.verbena.exploration.tree.QueryTree.Edge;
import org.verbena.exploration.wording.QueryWording;
import org.verbena.store.dataset.Snapshot;
import org.verbena.store.model.Generation;
import org.verbena.store.model.GenerationWriter;

/** A small dataset with a given lexicon and no compatibility models. */
record World(Snapshot snapshot) {
    static final String NS = "http://example.org/";
    private static final String PREFIXES = """
            PREFIX : <http://example.org/>
            PREFIX owl: <http://www.w3.org/2002/07/owl#>
            PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
            PREFIX xsd: <http://www.w3.org/2001/XMLSchema#>
            """;

    /** @param phrases each a property's local name, ": ", and phrases between bars; "^" marks an inverse one */
    static World of(String trig, String... phrases) {
        DatasetGraph dataset = DatasetGraphFactory.createTxnMem();
        RDFParser.fromString(PREFIXES + trig, Lang.TRIG).parse(dataset);
        Map<Node, List<Candidate>> book = new HashMap<>();
        for (String line : phrases) {
            Node property = term(line.split(": ")[0]);
            if (!dataset.contains(Node.ANY, property, Node.ANY, Node.ANY)) {
                dataset.getDefaultGraph().add(property, RDF.Nodes.type, RDF.Nodes.Property);
            }
            List<String> texts = List.of(line.split(": ")[1].split("\\|"));
            book.put(
                    property,
                    texts.stream()
                            .map(text -> candidate(property, text, 0.9 / (1 + texts.indexOf(text))))
                            .toList());
        }
        return new World(new Snapshot(dataset, models(new PhraseBook(book))));
    }

    static Node term(String localName) {
        return NodeFactory.createURI(NS + localName);
    }

    /** A node of the concepts that the text lists. */
    static QueryTree node(String concepts, Edge... edges) {
        List<Node> terms = Arrays.stream(concepts.split(" "))
                .filter(name -> !name.isEmpty())
                .map(World::term)
                .toList();
        return new QueryTree(terms, null, List.of(edges));
    }

    static Edge edge(String property, QueryTree target) {
        return new Edge(term(property), target);
    }

    static Edge edge(String property, Node value) {
        return edge(property, QueryTree.fixedTo(value));
    }

    QueryVocabulary vocabulary() {
        return QueryVocabulary.of(snapshot);
    }

    QueryTree apply(QueryTree tree, Operation operation) {
        return Explorer.of(snapshot).apply(tree, operation);
    }

    Focus focus(QueryTree tree, int node) {
        return Explorer.of(snapshot).focus(tree, node, Filter.NONE);
    }

    boolean isSatisfiable(QueryTree tree) {
        return vocabulary().theory().isSatisfiable(tree);
    }

    String text(QueryTree tree) {
        return QueryWording.of(snapshot).word(tree).text();
    }

    String sparql(QueryTree tree) {
        return new SparqlWriter(snapshot, tree).select(0);
    }

    Set<String> answers(QueryTree tree) {
        return answers(sparql(tree));
    }

    Set<String> answers(String sparql) {
        try (QueryExec execution = QueryExec.dataset(snapshot.dataset())
                .query(sparql, Syntax.syntaxSPARQL_11)
                .build()) {
            return execution.select().stream()
                    .map(row -> row.get("x").toString().replace(NS, ""))
                    .collect(Collectors.toSet());
        }
    }

    private static Candidate candidate(Node property, String text, double score) {
        Direction direction = text.startsWith("^") ? Direction.INVERSE : Direction.FORWARD;
        Wording wording = PhraseParser.parse(text.replace("^", ""), direction).orElseThrow();
        return Candidate.of(
                new Sense(property, wording.phrase(), wording.usage(), score, Evidence.NONE), Candidate.Source.NAME);
    }

    private static Generation models(PhraseBook book) {
        try {
            Path folder = Files.createTempDirectory(Files.createDirectories(Path.of("target", "worlds")), "models");
            GenerationWriter writer = new GenerationWriter(folder, Map.of());
            writer.put(PhraseBook.KIND, book);
            return writer.finish();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
