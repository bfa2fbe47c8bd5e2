package org.verbena.exploration;

import com.google.gson.JsonObject;
import org.verbena.core.dataset.Snapshot;

/** One step of building a query, from JSON to JSON. docs/queries.md describes both. */
public final class QueryBuilder {
    public static QueryBuilder of(Snapshot snapshot) {
        return snapshot.derived(QueryBuilder.class, each -> new QueryBuilder());
    }

    public JsonObject respond(JsonObject request) {
        return request.deepCopy();
    }
}
