package org.verbena.store.loading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.verbena.store.loading.SummaryText.count;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.system.StreamRDF;
import org.apache.jena.riot.system.StreamRDF2;
import org.apache.jena.riot.system.StreamRDFWrapper;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.Quad;
import org.verbena.store.BadFileException;
import org.verbena.store.Folders;
import org.verbena.store.Progress;
import org.verbena.store.VerbenaException;
import org.verbena.store.input.BadLines;
import org.verbena.store.input.RdfFiles;
import org.verbena.store.loading.BlankMatching.Sharing;
import org.verbena.store.loading.FileChanges.Change;
import org.verbena.store.tdb.CountingStream;

/** Reads versions of RDF files into {@link StatementFile}s, and their bad lines into {@link Rejects}. */
final class VersionReader implements AutoCloseable {
    private final Destination store;
    private final boolean strict;
    private final Progress progress;
    private final Progress.Stage stage;
    private final Set<String> scopes = new HashSet<>();
    private long files;
    private long statements;

    VersionReader(Destination store, boolean strict, Progress progress) {
        this.store = store;
        this.strict = strict;
        this.progress = progress;
        this.stage = progress.stage("Loading RDF", Progress.UNKNOWN);
    }

    /** Reads a file into a new database too. */
    LoadedFile readInto(StreamRDF database, Change change) {
        Rejects rejects = rejectsOf(change.now());
        return recorded(
                change,
                rejects,
                out -> parse(
                        change, change.now().sha256(), rejects, new StreamRDF2(database, StatementFile.asQuads(out))));
    }

    /** Reads a file for a dataset that holds statements already. Only its prefixes are added to that. */
    LoadedFile readFor(DatasetGraph dataset, Change change, Sharing sharing) {
        LoadedFile file = change.now();
        // Format 1 labelled blank nodes by the content alone. That will not do for a version that comes back after
        // another, since some of its labels may have stayed in use.
        String scope = change.isUnrecorded() && change.isSame() ? file.sha256() : file.sha256() + " " + store.build();
        StatementFile earlier = store.statementsOf(change.before());
        Rejects rejects = rejectsOf(file);
        return recorded(change, rejects, out -> {
            BlankMatching matching = new BlankMatching(dataset, earlier, sharing, out);
            parse(change, scope, rejects, withPrefixesTo(dataset, matching));
            matching.complete();
            if (matching.gaveUp() && change.before() != null) {
                progress.note("%s has over %s with blank nodes, too many to compare, so all of those count as new."
                        .formatted(file.path(), count(BlankMatching.MOST_COMPARED, "statement")));
            }
        });
    }

    @Override
    public void close() {
        stage.close();
        if (files > 0) {
            progress.note("Read " + count(statements, "statement") + " from " + count(files, "RDF file") + ".");
        }
    }

    /** Writes what a reading hands over, and notes whether any of it depends on the file's name. */
    private LoadedFile recorded(Change change, Rejects rejects, Consumer<Consumer<Quad>> reading) {
        String base = change.base();
        AtomicBoolean usesBase = new AtomicBoolean();
        StatementFile version = StatementFile.write(
                store.records(),
                out -> reading.accept(out.andThen(quad -> {
                    if (isUnder(base, quad.getGraph()) || isUnder(base, quad.asTriple())) {
                        usesBase.set(true);
                    }
                })));
        return change.now().loadedAs(rejects.count(), version.name(), usesBase.get() ? base : null);
    }

    private static boolean isUnder(String base, Triple triple) {
        return isUnder(base, triple.getSubject())
                || isUnder(base, triple.getPredicate())
                || isUnder(base, triple.getObject());
    }

    private static boolean isUnder(String base, Node term) {
        return term.isTripleTerm()
                ? isUnder(base, term.getTriple())
                : term.isURI() && term.getURI().startsWith(base);
    }

    private Rejects rejectsOf(LoadedFile file) {
        return new Rejects(store.workFolder().resolve(rejectsName(file)));
    }

    private static Path rejectsName(LoadedFile file) {
        return Path.of(
                Rejects.FOLDER, file.file().getFileName() + "." + file.sha256().substring(0, 8) + ".txt");
    }

    private void parse(Change change, String scope, Rejects rejects, StreamRDF out) {
        LoadedFile file = change.now();
        // Equal files that are read apart must not share blank nodes.
        String ownScope = scopes.add(scope) ? scope : scope + " " + change.base();
        CountingStream counted = new CountingStream(out, stage);
        try (rejects) {
            RdfFiles.read(
                    file.file(),
                    change.base(),
                    UUID.nameUUIDFromBytes(ownScope.getBytes(UTF_8)),
                    counted,
                    strict ? BadLines.STOP : rejects);
        } catch (VerbenaException e) {
            Folders.delete(store.workFolder().resolve(rejectsName(file)));
            throw new BadFileException(file.file(), String.valueOf(e.getMessage()), e);
        }
        if (rejects.count() > 0) {
            progress.note("Skipped %s of %s, saved in %s. The first is %s"
                    .formatted(
                            count(rejects.count(), "bad line"),
                            file.path(),
                            store.folder().resolve(rejectsName(file)),
                            rejects.first()));
        }
        if (counted.count() == 0) {
            progress.note(file.path() + " holds no statements.");
        }
        files++;
        statements += counted.count();
    }

    private static StreamRDF withPrefixesTo(DatasetGraph dataset, Consumer<Quad> statements) {
        return new StreamRDFWrapper(StatementFile.asQuads(statements)) {
            @Override
            public void prefix(String prefix, String iri) {
                if (!dataset.prefixes().containsPrefix(prefix)) {
                    dataset.prefixes().add(prefix, iri);
                }
            }
        };
    }
}
