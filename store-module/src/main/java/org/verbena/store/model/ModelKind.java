package org.verbena.store.model;

import java.util.function.BiConsumer;
import java.util.function.Function;

/** One kind of model: its name, which is also its file's, and how its content is written and read. */
public record ModelKind<T>(
        String name, Class<T> type, BiConsumer<T, ModelOutput> writer, Function<ModelInput, T> reader) {
    public String fileName() {
        return name + ModelFile.EXTENSION;
    }
}
