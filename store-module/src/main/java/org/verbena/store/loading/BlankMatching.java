package org.verbena.store.loading;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.Quad;
import org.jspecify.annotations.Nullable;
import org.verbena.store.tdb.Terms;

/**
 * Passes on one file's statements with the blank nodes that the database knows them by. Each reading of a file has its
 * own, so without this an unchanged structure would seem to be both lost and gained.
 */
final class BlankMatching implements Consumer<Quad> {
    static final int MOST_COMPARED = 500_000;

    /** Which structures are taken for an equal one in the dataset, if the file's earlier version does not have them. */
    enum Sharing {
        NONE,
        /** To state an axiom twice says nothing more. Any other structure may well be a second event or address. */
        AXIOMS,
        /** For a file that may be a known one, saved in another way. */
        AXIOMS_OR_ALL_IF_NOTHING_IS_NEW,
        /** For a file that was loaded, but not recorded. */
        ALL
    }

    private final DatasetGraph dataset;
    private final @Nullable StatementFile earlier;
    private final Sharing sharing;
    private final Consumer<Quad> out;
    private final Set<Quad> withBlankNodes = new LinkedHashSet<>();
    private boolean nothingNew;
    private boolean tooMany;

    BlankMatching(DatasetGraph dataset, @Nullable StatementFile earlier, Sharing sharing, Consumer<Quad> out) {
        this.dataset = dataset;
        this.earlier = earlier;
        this.sharing = sharing;
        this.out = out;
        this.nothingNew = sharing == Sharing.AXIOMS_OR_ALL_IF_NOTHING_IS_NEW;
    }

    @Override
    public void accept(Quad quad) {
        if (tooMany || !BlankStructure.hasBlankNode(quad)) {
            nothingNew = nothingNew && dataset.contains(quad);
            out.accept(quad);
        } else {
            hold(quad, withBlankNodes);
            if (tooMany) {
                withBlankNodes.forEach(out);
                withBlankNodes.clear();
            }
        }
    }

    /** Whether there were more statements with blank nodes than can be compared, so that all count as new. */
    boolean gaveUp() {
        return tooMany;
    }

    /** Passes on the statements with blank nodes, once the file has been read. */
    void complete() {
        if (withBlankNodes.isEmpty()) {
            return;
        }
        KnownStructures known = new KnownStructures(dataset, earlierStructures());
        List<BlankStructure> unmatched = new ArrayList<>();
        for (BlankStructure structure : BlankStructure.allIn(withBlankNodes)) {
            if (sharing == Sharing.ALL && structure.quads().stream().anyMatch(dataset::contains)) {
                pass(structure);
            } else {
                known.claim(structure).ifPresentOrElse(this::pass, () -> unmatched.add(structure));
            }
        }
        List<Optional<BlankStructure>> held = new ArrayList<>();
        for (BlankStructure structure : unmatched) {
            Optional<BlankStructure> equal = isShared(structure) ? known.claimInDataset(structure) : Optional.empty();
            nothingNew = nothingNew && equal.isPresent();
            held.add(equal);
        }
        for (int i = 0; i < unmatched.size(); i++) {
            BlankStructure structure = unmatched.get(i);
            pass(isShared(structure) ? held.get(i).orElse(structure) : structure);
        }
    }

    private boolean isShared(BlankStructure structure) {
        return sharing == Sharing.ALL || nothingNew || (sharing != Sharing.NONE && structure.isOwl());
    }

    private List<BlankStructure> earlierStructures() {
        Set<Quad> quads = new LinkedHashSet<>();
        if (earlier != null) {
            earlier.forEach(quad -> {
                if (!tooMany && BlankStructure.hasBlankNode(quad)) {
                    hold(quad, quads);
                }
            });
        }
        return tooMany ? List.of() : BlankStructure.allIn(quads);
    }

    private void hold(Quad quad, Set<Quad> quads) {
        quads.add(Quad.create(
                quad.isDefaultGraph() ? Quad.defaultGraphIRI : quad.getGraph(),
                quad.getSubject(),
                quad.getPredicate(),
                Terms.asStored(quad.getObject())));
        tooMany = quads.size() > MOST_COMPARED;
    }

    private void pass(BlankStructure structure) {
        structure.quads().forEach(out);
    }
}
