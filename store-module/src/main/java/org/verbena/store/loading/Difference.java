package org.verbena.store.loading;

import static org.verbena.store.loading.SummaryText.count;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.Quad;
import org.jspecify.annotations.Nullable;
import org.verbena.store.Progress;
import org.verbena.store.dataset.UserData;

/**
 * Changes a dataset by what its files have gained and lost, inside a write transaction. Gains come first.
 *
 * <p>A statement is <em>foreign</em> if the dataset already had it when the first file stated it. It then came from
 * SPARQL Update or the user's own loading, and stays when the files lose it. The lexicon and curation graphs never
 * lose a statement here.
 */
final class Difference implements AutoCloseable {
    private final DatasetGraph dataset;
    private final Path recordsFolder;
    private final Progress progress;
    private final Progress.Stage stage;
    private final StatementSet added = new StatementSet();

    /** Gained, but in the dataset already: foreign, unless a file had it before. */
    private final StatementSet found = new StatementSet();

    private final List<StatementFile> withFound = new ArrayList<>();
    private long additions;
    private long removals;
    private long newlyForeign;

    Difference(DatasetGraph dataset, Path recordsFolder, Progress progress) {
        this.dataset = dataset;
        this.recordsFolder = recordsFolder;
        this.progress = progress;
        this.stage = progress.stage("Applying the changes", Progress.UNKNOWN);
    }

    /** Adds what a version has that the earlier one, if any, did not. */
    void addGained(@Nullable StatementFile earlier, StatementFile version) {
        StatementSet had = new StatementSet();
        if (earlier != null) {
            forEach(earlier, had::add);
        }
        withFound.add(version);
        forEach(version, quad -> {
            if (!had.contains(quad) && !addIfAbsent(quad) && !added.contains(quad)) {
                found.add(quad);
            }
        });
    }

    /** Takes note of a version that was loaded without a record, where its statements may be foreign. */
    void suspect(StatementFile version) {
        withFound.add(version);
        forEach(version, quad -> {
            if (!added.contains(quad) && dataset.contains(quad)) {
                found.add(quad);
            }
        });
    }

    /** Says so if the dataset lacks part of a version that was loaded without a record. */
    void noteAbsent(StatementFile version, String path) {
        AtomicLong absent = new AtomicLong();
        forEach(version, quad -> {
            if (UserData.isUsersGraph(quad.getGraph()) && !dataset.contains(quad)) {
                absent.incrementAndGet();
            }
        });
        if (absent.get() > 0) {
            progress.note("The store lacks " + count(absent.get(), "statement") + " of " + path + ". Either they were"
                    + " deleted, or an earlier Verbena read the file differently. --reload adds them.");
        }
    }

    /** Adds whatever the user's graphs lack of a version. */
    void addBack(StatementFile version) {
        forEach(version, quad -> {
            if (UserData.isUsersGraph(quad.getGraph())) {
                addIfAbsent(quad);
            }
        });
    }

    /**
     * Removes what only versions that no longer count have stated.
     *
     * @param before the versions whose statements were loaded by earlier builds
     * @param after the versions that count from now on
     * @return the foreign statements from now on
     */
    @Nullable
    StatementFile removeLost(Set<StatementFile> before, Set<StatementFile> after, @Nullable StatementFile foreign) {
        List<StatementFile> retired =
                before.stream().filter(version -> !after.contains(version)).toList();
        StatementSet lost = new StatementSet();
        retired.forEach(version -> forEach(version, lost::add));
        subtract(lost, after);
        subtract(found, before);
        StatementFile stillForeign = foreign == null && found.isEmpty() ? null : rewriteForeign(foreign, lost);
        for (StatementFile version : lost.isEmpty() ? List.<StatementFile>of() : retired) {
            forEach(version, quad -> {
                if (lost.remove(quad)) {
                    remove(quad);
                }
            });
        }
        return stillForeign;
    }

    void remove(Quad quad) {
        if (UserData.isUsersGraph(quad.getGraph()) && dataset.contains(quad)) {
            dataset.delete(quad);
            removals++;
        }
    }

    /** Adds the counts to the summary. */
    @Override
    public void close() {
        stage.close();
        progress.note("Added " + count(additions, "statement") + " and removed " + count(removals, "statement") + ".");
        if (newlyForeign > 0) {
            progress.note("The store had " + count(newlyForeign, "statement") + " of these files from elsewhere."
                    + " No edit of a file will remove what Verbena did not load.");
        }
    }

    /** A foreign statement stays so until no file has it, or until it is deleted and a file adds it again. */
    private StatementFile rewriteForeign(@Nullable StatementFile foreign, StatementSet lost) {
        return StatementFile.write(recordsFolder, out -> {
            if (foreign != null) {
                forEach(foreign, quad -> {
                    if (!lost.remove(quad) && !added.contains(quad)) {
                        out.accept(quad);
                    }
                });
            }
            for (StatementFile version : found.isEmpty() ? List.<StatementFile>of() : withFound) {
                forEach(version, quad -> {
                    if (found.remove(quad)) {
                        out.accept(quad);
                        newlyForeign++;
                    }
                });
            }
        });
    }

    private boolean addIfAbsent(Quad quad) {
        if (dataset.contains(quad)) {
            return false;
        }
        dataset.add(quad);
        added.add(quad);
        additions++;
        return true;
    }

    private void subtract(StatementSet set, Collection<StatementFile> versions) {
        for (StatementFile version : versions) {
            if (!set.isEmpty()) {
                forEach(version, set::remove);
            }
        }
    }

    private void forEach(StatementFile file, Consumer<Quad> action) {
        file.forEach(quad -> {
            action.accept(quad);
            stage.advance(1);
        });
    }
}
