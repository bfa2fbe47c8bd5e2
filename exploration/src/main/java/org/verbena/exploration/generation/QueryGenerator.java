package org.verbena.exploration.generation;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.jena.graph.Node;
import org.verbena.exploration.generation.Moves.MoveType;
import org.verbena.exploration.generation.Moves.Site;
import org.verbena.exploration.reasoning.QueryVocabulary;
import org.verbena.exploration.sparql.QueryRunner;
import org.verbena.exploration.tree.QueryTree;
import org.verbena.exploration.tree.TreeJson;
import org.verbena.exploration.wording.QueryWording;
import org.verbena.store.Cancellation;
import org.verbena.store.dataset.Snapshot;

/**
 * Writes random queries as JSON Lines, distinct in tree and in wording. When random walks find nothing new, all
 * queries are gone through in turn, so fewer are written than asked for only if no more exist.
 */
public final class QueryGenerator {
    private static final int MISSES_BEFORE_ENUMERATING = 400;

    private final GenerationOptions options;
    private final Writer out;
    private final QueryVocabulary vocabulary;
    private final QueryWording words;
    private final QueryRunner answers;
    private final Moves moves;
    /** The sentences so far. Equal trees have equal sentences, so this keeps the trees distinct too. */
    private final Set<String> written = new HashSet<>();

    private QueryGenerator(Snapshot snapshot, GenerationOptions options, Writer out) {
        this.options = options;
        this.out = out;
        this.vocabulary = QueryVocabulary.of(snapshot);
        this.words = QueryWording.of(snapshot);
        this.answers = new QueryRunner(snapshot.dataset(), vocabulary);
        this.moves = new Moves(snapshot, vocabulary, options.filter());
    }

    /** Returns how many queries were written. Called inside a transaction. */
    public static int write(Snapshot snapshot, GenerationOptions options, Writer out) throws IOException {
        QueryGenerator generator = new QueryGenerator(snapshot, options, out);
        generator.walk();
        generator.enumerate();
        out.flush();
        return generator.written.size();
    }

    private void walk() throws IOException {
        RandomWalk walk = new RandomWalk(moves, vocabulary, options);
        int misses = 0;
        while (!isDone() && misses < MISSES_BEFORE_ENUMERATING) {
            Cancellation.check();
            // The walk gets less strict only when the queries that the filter is sure of run short.
            Optional<QueryTree> tree = walk.next(Math.min(1, 2 - 2.0 * misses / MISSES_BEFORE_ENUMERATING));
            misses = tree.isPresent() && writeIfNew(tree.get()) ? 0 : misses + 1;
        }
    }

    /** Breadth first. Adding to a query gains it no answer, so one without any is a dead end. */
    private void enumerate() throws IOException {
        Set<QueryTree> seen = new HashSet<>();
        List<QueryTree> level = List.of(QueryTree.SOMETHING);
        for (int step = 0; step <= options.steps() && !isDone(); step++) {
            List<QueryTree> next = new ArrayList<>();
            for (QueryTree tree : level) {
                for (QueryTree grown : step == 0 ? starts() : successors(tree)) {
                    Cancellation.check();
                    if (seen.add(grown) && (!options.withAnswers() || answers.exist(grown))) {
                        next.add(grown);
                        if (writeIfNew(grown) && isDone()) {
                            return;
                        }
                    }
                }
            }
            level = next;
        }
    }

    private List<QueryTree> starts() {
        return moves.concepts().stream()
                .map(concept -> QueryTree.of(List.of(concept)))
                .toList();
    }

    private List<QueryTree> successors(QueryTree tree) {
        List<QueryTree> successors = new ArrayList<>();
        for (int node = 0; node < tree.size(); node++) {
            Site site = moves.at(tree, node);
            for (MoveType kind : MoveType.values()) {
                Predicate<Node> possible = term -> !options.withAnswers() || kind == MoveType.CONCEPT || isUsed(term);
                site.fitting(kind, possible).stream()
                        .filter(suggestion -> site.isOffered(kind, suggestion))
                        .forEach(suggestion -> successors.add(moves.canonical(site.add(kind, suggestion))));
            }
        }
        return successors;
    }

    private boolean isUsed(Node property) {
        return vocabulary.ontology().subProperties(property).stream()
                .anyMatch(each -> vocabulary.use().count(each) > 0);
    }

    private boolean writeIfNew(QueryTree tree) throws IOException {
        String text = words.word(tree, vocabulary.taxonomy()).text();
        if (!written.add(text)) {
            return false;
        }
        JsonObject line = new JsonObject();
        line.addProperty("text", text);
        line.addProperty("sparql", answers.sparql(tree));
        line.add("tree", TreeJson.write(tree));
        out.write(line + "\n");
        return true;
    }

    private boolean isDone() {
        return written.size() >= options.count();
    }
}
