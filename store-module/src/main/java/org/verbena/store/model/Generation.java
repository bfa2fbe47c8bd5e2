package org.verbena.store.model;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.verbena.store.VerbenaException;

/** The models of one build: a folder named by the generation's id. All are verified on opening, and decoded on first use. */
public final class Generation {
    /** Written last, so that a missing file is noticed. */
    static final ModelKind<Contents> CONTENTS = new ModelKind<>(
            "contents",
            Contents.class,
            (contents, out) -> out.writeList(contents.fileNames(), out::writeString),
            in -> new Contents(in.readList(in::readString)));

    private final Path folder;
    private final Map<String, String> manifest;
    private final Map<String, ModelFile> files;
    private final Map<String, Object> decoded = new ConcurrentHashMap<>();

    private Generation(Path folder) {
        ModelFile contents = ModelFile.open(folder.resolve(CONTENTS.fileName()));
        this.folder = folder;
        this.manifest = contents.manifest();
        this.files = contents.read(CONTENTS).fileNames().stream()
                .collect(Collectors.toMap(name -> name, name -> ModelFile.open(folder.resolve(name))));
    }

    public static Generation open(Path folder) {
        return new Generation(folder);
    }

    public String id() {
        return folder.getFileName().toString();
    }

    /** The build's language, settings and hash of its data. */
    public Map<String, String> manifest() {
        return manifest;
    }

    public boolean has(ModelKind<?> kind) {
        return files.containsKey(kind.fileName());
    }

    public <T> T get(ModelKind<T> kind) {
        return kind.type()
                .cast(decoded.computeIfAbsent(kind.name(), name -> file(kind).read(kind)));
    }

    Map<String, ModelFile> files() {
        return files;
    }

    private ModelFile file(ModelKind<?> kind) {
        ModelFile file = files.get(kind.fileName());
        if (file == null) {
            throw new VerbenaException(
                    "The models in " + folder + " lack " + kind.fileName() + ". Run 'verbena build' on the store.");
        }
        return file;
    }

    record Contents(List<String> fileNames) {}
}
