package org.verbena.functions.call;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.List;
import java.util.function.Function;
import org.apache.jena.graph.Node;
import org.jspecify.annotations.Nullable;

/** Finished rows, kept within a bound for as long as the data stays the same. A join asks the same thing many times. */
final class RowCache<Q> {
    private static final int ROWS_KEPT = 50_000;
    private static final int CHARACTERS_OF_A_ROW = 200;

    private final Cache<Q, List<@Nullable Node[]>> known = Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumWeight(ROWS_KEPT)
            .<Q, List<@Nullable Node[]>>weigher(RowCache::weight)
            .build();

    /** Takes no lock while answering, since a query that waited for another's answer could not be stopped. */
    List<@Nullable Node[]> get(Q question, Function<Q, List<@Nullable Node[]>> answering) {
        List<@Nullable Node[]> rows = known.getIfPresent(question);
        if (rows == null) {
            rows = answering.apply(question);
            known.put(question, rows);
        }
        return rows;
    }

    /** The question counts too, as a client may send IRIs of any length. */
    private static int weight(Object question, List<@Nullable Node[]> rows) {
        return 1 + rows.size() + question.toString().length() / CHARACTERS_OF_A_ROW;
    }
}
