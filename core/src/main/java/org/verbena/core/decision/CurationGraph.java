package org.verbena.core.decision;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.Quad;
import org.jspecify.annotations.Nullable;
import org.verbena.ontology.Ontology;
import org.verbena.store.Lex;
import org.verbena.store.LexTerm;
import org.verbena.store.dataset.UserData;

/**
 * The curation graph: one node for each property, phrase and direction. A decision that was overruled moves to a node
 * of its own, without type or property, from where an undo brings it back.
 */
final class CurationGraph {
    private static final Node REPLACES = LexTerm.REPLACES.node();
    private static final Comparator<StoredDecision> IN_ORDER = Comparator.comparingLong(StoredDecision::rank)
            .thenComparingLong(StoredDecision::step)
            .thenComparing(stored -> stored.decision().phrase())
            .thenComparing(stored -> stored.decision().verdict());

    private final DatasetGraph dataset;
    private final TermKind kind;

    CurationGraph(DatasetGraph dataset, TermKind kind) {
        this.kind = kind;
        this.dataset = dataset;
    }

    List<Node> properties() {
        return find(Node.ANY, kind.predicate(), Node.ANY).stream()
                .map(Triple::getObject)
                .filter(Ontology::isTerm)
                .distinct()
                .sorted(UserData.NODE_ORDER)
                .toList();
    }

    List<StoredDecision> of(Node property) {
        return find(Node.ANY, kind.predicate(), property).stream()
                .map(Triple::getSubject)
                .flatMap(node -> StoredDecision.read(node, property, about(node)).stream())
                .sorted(IN_ORDER)
                .toList();
    }

    /** Puts a decision in force, over the one that held for its phrase. */
    void put(StoredDecision stored, @Nullable StoredDecision overruled, @Nullable ImportRun run) {
        Node node = stored.node();
        if (overruled != null) {
            Node earlier = NodeFactory.createURI(node.getURI() + ":" + overruled.step());
            move(overruled.node(), earlier);
            add(Triple.create(node, REPLACES, earlier));
        }
        stored.triples(kind).forEach(this::add);
        if (run != null) {
            add(Triple.create(node, LexTerm.IMPORT.node(), StoredDecision.integer(run.number())));
            add(Triple.create(node, LexTerm.SOURCE.node(), NodeFactory.createLiteralString(run.source())));
        }
    }

    /** Removes a decision, in force or overruled. The one that it overruled takes its place. */
    void withdraw(Node node) {
        Optional<Node> earlier =
                find(node, REPLACES, Node.ANY).stream().map(Triple::getObject).findFirst();
        List<Triple> triples = about(node);
        triples.forEach(this::delete);
        for (Triple link : find(Node.ANY, REPLACES, node)) {
            delete(link);
            earlier.ifPresent(next -> add(Triple.create(link.getSubject(), REPLACES, next)));
        }
        List<Triple> inForce =
                triples.stream().filter(CurationGraph::putsInForce).toList();
        if (!inForce.isEmpty() && earlier.isPresent()) {
            move(earlier.get(), node);
            inForce.forEach(this::add);
        }
    }

    /** Triples that this release does not know move along, so that a note on a decision is not lost. */
    private void move(Node from, Node to) {
        for (Triple triple : about(from)) {
            delete(triple);
            if (!putsInForce(triple)) {
                add(Triple.create(to, triple.getPredicate(), triple.getObject()));
            }
        }
    }

    private static boolean putsInForce(Triple triple) {
        return triple.getObject().equals(StoredDecision.TYPE)
                || Stream.of(TermKind.values())
                        .anyMatch(each -> each.predicate().equals(triple.getPredicate()));
    }

    Node iri(Decision decision) {
        String key = String.join(
                "\n",
                decision.property().getURI(),
                decision.phrase().text(),
                kind == TermKind.CLASS ? "class" : decision.phrase().direction().label());
        return NodeFactory.createURI(
                "urn:verbena:decision:" + DigestUtils.sha256Hex(key).substring(0, 32));
    }

    private List<Triple> about(Node node) {
        return find(node, Node.ANY, Node.ANY);
    }

    List<Triple> find(Node subject, Node predicate, Node object) {
        return dataset.stream(Lex.CURATION_GRAPH, subject, predicate, object)
                .map(Quad::asTriple)
                .toList();
    }

    private void add(Triple triple) {
        dataset.add(Quad.create(Lex.CURATION_GRAPH, triple));
    }

    private void delete(Triple triple) {
        dataset.delete(Quad.create(Lex.CURATION_GRAPH, triple));
    }
}
