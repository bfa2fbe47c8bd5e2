package org.verbena.store.loading;

import static org.verbena.store.loading.FileChanges.isUpload;

import it.unimi.dsi.fastutil.objects.ObjectOpenHashSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.apache.jena.sparql.core.Quad;
import org.verbena.store.BadFileException;
import org.verbena.store.Progress;
import org.verbena.store.VerbenaException;
import org.verbena.store.input.Compression;
import org.verbena.store.input.RdfFiles;
import org.verbena.store.loading.FileChanges.Change;
import org.verbena.store.loading.StatementSet.Hash;

/**
 * Finds the uploads that are new versions of recorded files. An upload has no path to be known by, and unrelated files
 * share names such as data.ttl. So it must have the name of a recorded file, and at least half of its statements.
 */
record Corrections(InputRequest request, Destination store, Progress progress) {
    /** The changes, with each such upload in place of the file that it corrects. */
    List<Change> appliedTo(List<Change> changes) {
        List<Change> result = new ArrayList<>(changes);
        for (Change upload : changes) {
            if (upload.before() == null && isUpload(upload.now(), request) && !isCopy(upload, changes)) {
                replaceNamesake(upload, result);
            }
        }
        return result;
    }

    private boolean isCopy(Change upload, List<Change> changes) {
        return changes.stream()
                .anyMatch(
                        other -> !isUpload(other.now(), request) && other.now().hasContentOf(upload.now()));
    }

    private void replaceNamesake(Change upload, List<Change> changes) {
        List<Change> namesakes = changes.stream()
                .filter(other -> !isUpload(other.now(), request) && name(other).equals(name(upload)))
                .toList();
        List<Change> corrected = namesakes.stream()
                .filter(other -> other.isSame() && keepsHalf(upload, other))
                .toList();
        if (corrected.size() == 1) {
            Change earlier = corrected.get(0);
            changes.set(changes.indexOf(upload), new Change(upload.now(), earlier.before(), false));
            changes.remove(earlier);
            progress.note(
                    "The upload %s replaces %s, as a new version of it. To keep both, upload that file under another name."
                            .formatted(name(upload), earlier.now().path()));
        } else if (!namesakes.isEmpty()) {
            progress.note(
                    "The upload %s was added beside %s, as it is not clearly a new version. --forget FILE removes a file."
                            .formatted(
                                    name(upload),
                                    SummaryText.some(namesakes.stream()
                                            .map(other -> other.now().path())
                                            .toList())));
        }
    }

    private boolean keepsHalf(Change upload, Change earlier) {
        StatementFile recorded = store.statementsOf(earlier.before());
        if (recorded == null) {
            return false;
        }
        Set<Hash> lost = new ObjectOpenHashSet<>();
        recorded.forEach(quad -> lost.add(ignoringBlankNodes(quad)));
        int before = lost.size();
        try {
            RdfFiles.read(
                    upload.now().file(),
                    earlier.base(),
                    new UUID(0, 0),
                    StatementFile.asQuads(quad -> lost.remove(ignoringBlankNodes(quad))),
                    (file, number, line, reason) -> {});
        } catch (VerbenaException e) {
            throw new BadFileException(upload.now().file(), String.valueOf(e.getMessage()), e);
        }
        return lost.size() <= before / 2;
    }

    private static Hash ignoringBlankNodes(Quad quad) {
        return StatementSet.hash(quad, label -> "");
    }

    /** The server saves an upload under a name of these characters alone. */
    private static String name(Change change) {
        return Compression.plainName(change.now().file()).replaceAll("[^\\w.=-]", "_");
    }
}
