package org.verbena.exploration.generation;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.verbena.exploration.answers.TreeMatcher;
import org.verbena.exploration.generation.Moves.MoveType;
import org.verbena.exploration.generation.Moves.Site;
import org.verbena.exploration.reasoning.QueryVocabulary;
import org.verbena.exploration.sparql.SparqlWriter;
import org.verbena.exploration.tree.QueryTree;
import org.verbena.exploration.tree.TreeJson;
import org.verbena.exploration.wording.QueryWording;
import org.verbena.store.Cancellation;
import org.verbena.store.dataset.Snapshot;

/**
 * Writes random queries as JSON Lines, distinct in tree and in wording. They are drawn from the data while that
 * yields new ones, and then from the ontology. When random walks find nothing new, all
 * queries are gone through in turn, so fewer are written than asked for only if no more exist.
 */
public final class QueryGenerator {
    private static final int MISSES_WHILE_STRICT = 200;
    private static final int MISSES_BEFORE_ENUMERATING = 2 * MISSES_WHILE_STRICT;

    private final GenerationOptions options;
    private final Writer out;
    private final QueryVocabulary vocabulary;
    private final QueryWording words;
    private final Snapshot snapshot;
    private final Moves moves;
    /** The sentences so far. Equal trees have equal sentences, so this keeps the trees distinct too. */
    private final Set<String> written = new HashSet<>();

    private QueryGenerator(Snapshot snapshot, GenerationOptions options, Writer out) {
        this.options = options;
        this.out = out;
        this.vocabulary = QueryVocabulary.of(snapshot);
        this.words = QueryWording.of(snapshot);
        this.snapshot = snapshot;
        this.moves = new Moves(snapshot, vocabulary, options.filter());
    }

    /** Returns how many queries were written. Called inside a transaction. */
    public static int write(Snapshot snapshot, GenerationOptions options, Writer out) throws IOException {
        if (options.questions()) {
            return new QuestionGenerator(snapshot, options).write(out);
        }
        QueryGenerator generator = new QueryGenerator(snapshot, options, out);
        generator.walk();
        generator.enumerate();
        return generator.written.size();
    }

    static JsonObject line(String text, String sparql, QueryTree tree) {
        JsonObject line = new JsonObject();
        line.addProperty("text", text);
        line.addProperty("sparql", sparql);
        line.add("tree", TreeJson.write(tree));
        return line;
    }

    private void walk() throws IOException {
        RandomWalk walk = new RandomWalk(snapshot, moves, options);
        if (options.withAnswers()) {
            walk(walk, RandomWalk.Ground.DATA, MISSES_BEFORE_ENUMERATING);
        } else {
            walk(walk, RandomWalk.Ground.DATA, MISSES_WHILE_STRICT);
            walk(walk, RandomWalk.Ground.ONTOLOGY, MISSES_BEFORE_ENUMERATING);
        }
    }

    private void walk(RandomWalk walk, RandomWalk.Ground ground, int maxMisses) throws IOException {
        int misses = 0;
        while (!isDone() && misses < maxMisses) {
            Cancellation.check();
            // The walk gets less strict only when the queries that the filter is sure of run short.
            Optional<QueryTree> tree = walk.next(ground, Math.min(1, 2 - (double) misses / MISSES_WHILE_STRICT));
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
                    if (seen.add(grown)) {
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
        return moves.terms(MoveType.CONCEPT).stream()
                .map(concept -> QueryTree.of(List.of(concept)))
                .filter(this::hasAnswerIfNeeded)
                .toList();
    }

    private List<QueryTree> successors(QueryTree tree) {
        List<QueryTree> successors = new ArrayList<>();
        for (int node = 0; node < tree.size(); node++) {
            Site site = moves.at(tree, node);
            for (MoveType kind : MoveType.values()) {
                site.fitting(kind, moves.terms(kind)).stream()
                        .filter(move -> hasAnswerIfNeeded(site.add(kind, move)) && site.isOffered(kind, move))
                        .forEach(move -> successors.add(moves.canonical(site.add(kind, move))));
            }
        }
        return successors;
    }

    private boolean hasAnswerIfNeeded(QueryTree tree) {
        return !options.withAnswers()
                || !new TreeMatcher(vocabulary, tree)
                        .answers(1, Long.MAX_VALUE)
                        .values()
                        .isEmpty();
    }

    private boolean writeIfNew(QueryTree tree) throws IOException {
        String text = words.word(tree).text();
        if (!written.add(text)) {
            return false;
        }
        out.append(line(text, new SparqlWriter(snapshot, tree).select(0), tree) + "\n")
                .flush();
        return true;
    }

    private boolean isDone() {
        return written.size() >= options.count();
    }
}
