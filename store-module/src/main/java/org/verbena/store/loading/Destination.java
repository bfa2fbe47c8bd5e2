package org.verbena.store.loading;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The store that RDF is loaded into.
 *
 * @param folder the store's folder, as the user knows it
 * @param workFolder where its files are written: a temporary folder, while the store is new
 * @param build a name for this build that no other build of the store has had, such as the generation before it
 * @param usersOwn whether the dataset is one that the user fills by other means too
 */
public record Destination(Path folder, Path workFolder, String build, boolean usersOwn) {
    /** The folder of a store for its recipes and statement files. */
    public static final String RECORDS = "inputs";

    Path records() {
        return workFolder.resolve(RECORDS);
    }

    StatementFile statements(String name) {
        return new StatementFile(records().resolve(name));
    }

    @Nullable
    StatementFile statementsOf(@Nullable LoadedFile file) {
        return file == null || file.statements() == null ? null : statements(file.statements());
    }
}
