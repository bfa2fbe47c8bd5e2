package org.verbena.training.build;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.system.StreamRDFBase;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.Quad;

/**
 * Adds one file's statements to a dataset that holds others. Each reading of a file has its own blank nodes, so a
 * structure that is held already would be doubled. It is left out if it is an OWL axiom, if the file is a new version of
 * a known one, or if the file has nothing new at all. Otherwise it may well be a second event or address, and is added.
 */
final class Addition extends StreamRDFBase {
    static final int MOST_COMPARED = 500_000;

    private final DatasetGraph dataset;
    private final boolean newVersion;
    private final List<Quad> withBlankNodes = new ArrayList<>();
    private boolean anyNew;
    private boolean tooMany;

    Addition(DatasetGraph dataset, boolean newVersion) {
        this.dataset = dataset;
        this.newVersion = newVersion;
    }

    @Override
    public void triple(Triple triple) {
        quad(Quad.create(Quad.defaultGraphIRI, triple));
    }

    @Override
    public void quad(Quad quad) {
        if (tooMany || !(quad.getSubject().isBlank() || quad.getObject().isBlank())) {
            anyNew = anyNew || !dataset.contains(quad);
            dataset.add(quad);
            return;
        }
        withBlankNodes.add(quad);
        if (withBlankNodes.size() > MOST_COMPARED) {
            tooMany = true;
            withBlankNodes.forEach(this::quad);
            withBlankNodes.clear();
        }
    }

    @Override
    public void prefix(String prefix, String iri) {
        if (!dataset.prefixes().containsPrefix(prefix)) {
            dataset.prefixes().add(prefix, iri);
        }
    }

    /** Whether the file had more statements with blank nodes than can be compared, so that all were added. */
    boolean addedUncompared() {
        return tooMany;
    }

    /** Adds the statements with blank nodes, once the file has been read. */
    void complete() {
        HeldStructures held = new HeldStructures(dataset);
        List<BlankStructure> adding = new ArrayList<>();
        List<BlankStructure> lookalikes = new ArrayList<>();
        for (BlankStructure structure : structures()) {
            boolean surelySame = newVersion || structure.isOwl();
            if ((anyNew && !surelySame) || !held.claim(structure)) {
                adding.add(structure);
                anyNew = true;
            } else if (!surelySame) {
                lookalikes.add(structure);
            }
        }
        if (anyNew) {
            adding.addAll(lookalikes);
        }
        adding.forEach(structure -> structure.quads().forEach(dataset::add));
    }

    private List<BlankStructure> structures() {
        Map<Node, List<Quad>> touching = new LinkedHashMap<>();
        for (Quad quad : withBlankNodes) {
            BlankStructure.blankNodes(quad)
                    .forEach(node -> touching.computeIfAbsent(node, each -> new ArrayList<>())
                            .add(quad));
        }
        Set<Node> visited = new HashSet<>();
        List<BlankStructure> structures = new ArrayList<>();
        for (Node node : touching.keySet()) {
            if (!visited.contains(node)) {
                structures.add(BlankStructure.around(node, each -> touching.getOrDefault(each, List.of()), visited));
            }
        }
        return structures;
    }
}
