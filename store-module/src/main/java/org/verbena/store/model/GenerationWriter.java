package org.verbena.store.model;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;

/** Fills the folder of a new generation. No query sees it until the lexicon graph names it. */
public final class GenerationWriter {
    private final Path folder;
    private final Map<String, String> manifest;
    private final Set<String> fileNames = new ConcurrentSkipListSet<>();

    public GenerationWriter(Path folder, Map<String, String> manifest) {
        this.folder = folder;
        this.manifest = Map.copyOf(manifest);
    }

    public Map<String, String> manifest() {
        return manifest;
    }

    public <T> void put(ModelKind<T> kind, T model) {
        ModelFile.write(folder.resolve(kind.fileName()), kind, manifest, model);
        fileNames.add(kind.fileName());
    }

    /** Takes over, as they are, the models of an earlier generation that have not been put here. */
    public void keepOthers(Generation earlier) {
        earlier.files().forEach((name, file) -> {
            if (fileNames.add(name)) {
                file.copyTo(folder.resolve(name));
            }
        });
    }

    public Generation finish() {
        Generation.Contents contents = new Generation.Contents(List.copyOf(fileNames));
        ModelFile.write(folder.resolve(Generation.CONTENTS.fileName()), Generation.CONTENTS, manifest, contents);
        return Generation.open(folder);
    }
}
