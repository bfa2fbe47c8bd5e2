package org.verbena.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.core.Quad;
import org.verbena.store.Lex;
import org.verbena.store.dataset.UserData;
import org.verbena.store.disk.Store;

/** All that a closed store holds. Reading it checks every term and the models' checksums. */
record StoreState(Set<Quad> data, Set<Quad> lexicon, Set<Quad> curation, String generation) {
    static StoreState of(Path folder) {
        try (Store store = Store.open(folder)) {
            return store.dataset().calculateRead(() -> {
                List<Quad> all = store.dataset().stream().toList();
                return new StoreState(
                        in(all, UserData::isUsersGraph),
                        in(all, Lex.LEXICON_GRAPH::equals),
                        in(all, Lex.CURATION_GRAPH::equals),
                        store.data().snapshot().models().id());
            });
        }
    }

    private static Set<Quad> in(List<Quad> quads, Predicate<Node> graph) {
        return quads.stream().filter(quad -> graph.test(quad.getGraph())).collect(Collectors.toSet());
    }

    @Override
    public String toString() {
        return "generation %s with %d statements, %d in the lexicon and %d in the curation"
                .formatted(generation, data.size(), lexicon.size(), curation.size());
    }
}
