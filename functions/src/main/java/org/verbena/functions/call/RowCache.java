package org.verbena.functions.call;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.List;
import java.util.function.Function;
import org.apache.jena.graph.Node;
import org.jspecify.annotations.Nullable;

/** Finished rows, kept within a bound for as long as the data stays the same. A join asks the same thing many times. */
final class RowCache<K> {
    private static final int ROWS_KEPT = 50_000;
    private static final int CHARACTERS_OF_A_ROW = 200;

    private final Cache<K, List<@Nullable Node[]>> cache = Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumWeight(ROWS_KEPT)
            .<K, List<@Nullable Node[]>>weigher(RowCache::weight)
            .build();

    /** Takes no lock while computing, since a query that waited for another's rows could not be stopped. */
    List<@Nullable Node[]> get(K arguments, Function<K, List<@Nullable Node[]>> computing) {
        List<@Nullable Node[]> rows = cache.getIfPresent(arguments);
        if (rows == null) {
            rows = computing.apply(arguments);
            cache.put(arguments, rows);
        }
        return rows;
    }

    /** The arguments count too, as a client may send IRIs of any length. */
    private static int weight(Object arguments, List<@Nullable Node[]> rows) {
        return 1 + rows.size() + arguments.toString().length() / CHARACTERS_OF_A_ROW;
    }
}
