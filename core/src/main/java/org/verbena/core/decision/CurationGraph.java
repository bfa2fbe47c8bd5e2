package org.verbena.core.decision;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.vocabulary.RDF;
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
    private static final Comparator<StoredDecision> OLDEST_FIRST = Comparator.comparingLong(StoredDecision::step)
            .thenComparing(stored -> stored.decision().phrase())
            .thenComparing(stored -> stored.decision().verdict());

    private final DatasetGraph dataset;

    CurationGraph(DatasetGraph dataset) {
        this.dataset = dataset;
    }

    List<Node> properties() {
        return find(Node.ANY, StoredDecision.PROPERTY, Node.ANY).stream()
                .map(Triple::getObject)
                .filter(Ontology::isTerm)
                .distinct()
                .sorted(UserData.NODE_ORDER)
                .toList();
    }

    List<StoredDecision> of(Node property) {
        return find(Node.ANY, StoredDecision.PROPERTY, property).stream()
                .map(Triple::getSubject)
                .flatMap(node -> StoredDecision.read(node, property, about(node)).stream())
                .sorted(OLDEST_FIRST)
                .toList();
    }

    void add(Decision decision, long step) {
        new StoredDecision(iri(decision, ""), decision, step).triples().forEach(this::add);
    }

    void overrule(StoredDecision old, Decision decision, long step) {
        Node earlier = iri(decision, ":" + old.step());
        move(old.node(), earlier);
        add(decision, step);
        add(Triple.create(iri(decision, ""), REPLACES, earlier));
    }

    /** Removes a decision, and puts the one that it overruled back in force. */
    void withdraw(StoredDecision stored) {
        Node node = stored.node();
        Optional<Node> earlier =
                find(node, REPLACES, Node.ANY).stream().map(Triple::getObject).findFirst();
        about(node).forEach(this::delete);
        earlier.ifPresent(from -> {
            move(from, node);
            add(Triple.create(node, RDF.Nodes.type, StoredDecision.TYPE));
            add(Triple.create(node, StoredDecision.PROPERTY, stored.decision().property()));
        });
    }

    /** Triples that this release does not know move along, so that a note on a decision is not lost. */
    private void move(Node from, Node to) {
        for (Triple triple : about(from)) {
            delete(triple);
            if (!triple.getPredicate().equals(StoredDecision.PROPERTY)
                    && !triple.getObject().equals(StoredDecision.TYPE)) {
                add(Triple.create(to, triple.getPredicate(), triple.getObject()));
            }
        }
    }

    private static Node iri(Decision decision, String suffix) {
        String key = String.join(
                "\n",
                decision.property().getURI(),
                decision.phrase().text(),
                decision.phrase().direction().label());
        return NodeFactory.createURI(
                "urn:verbena:decision:" + DigestUtils.sha256Hex(key).substring(0, 32) + suffix);
    }

    private List<Triple> about(Node node) {
        return find(node, Node.ANY, Node.ANY);
    }

    private List<Triple> find(Node subject, Node predicate, Node object) {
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
