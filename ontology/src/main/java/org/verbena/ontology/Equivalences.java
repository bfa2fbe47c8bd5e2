package org.verbena.ontology;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.verbena.store.dataset.UserData;

/**
 * Stated equivalences, without those that would merge two terms of one vocabulary by way of another. Mappings are
 * loose: DBpedia maps both Place and Village to one class of Wikidata. Each such term is taken to be under the term that
 * it is mapped to.
 *
 * @param kept the triples that hold both ways
 * @param weakened the others, each turned so that its subject is under its object
 */
record Equivalences(List<Triple> kept, List<Triple> weakened) {
    static Equivalences of(List<Triple> stated, UserData data) {
        Set<Node> merged = wronglyMerged(stated, data);
        Map<Boolean, List<Triple>> byLooseness = stated.stream()
                .collect(Collectors.partitioningBy(
                        each -> isMapping(each) && ends(each).anyMatch(merged::contains)));
        return new Equivalences(
                byLooseness.getOrDefault(false, List.of()),
                byLooseness.getOrDefault(true, List.of()).stream()
                        .map(each -> merged.contains(each.getSubject())
                                ? each
                                : Triple.create(each.getObject(), each.getPredicate(), each.getSubject()))
                        .toList());
    }

    /** The terms that mappings alone make equal to another of their vocabulary. */
    private static Set<Node> wronglyMerged(List<Triple> stated, UserData data) {
        Map<Node, Node> withMappings = components(stated);
        Map<Node, Node> withoutMappings =
                components(stated.stream().filter(each -> !isMapping(each)).toList());
        record Group(Node component, String vocabulary) {}
        // A term of which the data says nothing is not the user's own.
        Map<Group, List<Node>> groups = withMappings.keySet().stream()
                .filter(term -> term.isURI() && data.contains(term, Node.ANY, Node.ANY))
                .collect(Collectors.groupingBy(
                        term -> new Group(withMappings.getOrDefault(term, term), vocabulary(term))));
        Set<Node> merged = new HashSet<>();
        for (List<Node> terms : groups.values()) {
            if (terms.stream()
                            .map(term -> withoutMappings.getOrDefault(term, term))
                            .distinct()
                            .count()
                    > 1) {
                merged.addAll(terms);
            }
        }
        return merged;
    }

    /** Maps each end of a triple to one node of its connected component. */
    private static Map<Node, Node> components(List<Triple> triples) {
        Digraph links = new Digraph();
        triples.forEach(each -> {
            links.add(each.getSubject(), each.getObject());
            links.add(each.getObject(), each.getSubject());
        });
        Map<Node, Node> components = new HashMap<>();
        for (Triple triple : triples) {
            Node first = triple.getSubject();
            if (!components.containsKey(first)) {
                Digraph.reachable(List.of(first), links::successors).forEach(each -> components.put(each, first));
            }
        }
        return components;
    }

    private static boolean isMapping(Triple triple) {
        return ends(triple).allMatch(Ontology::isTerm)
                && !vocabulary(triple.getSubject()).equals(vocabulary(triple.getObject()));
    }

    /** A prefixed name that was pasted after a namespace, as in "…/ontology/Wikidata:Q532", is of another vocabulary. */
    private static String vocabulary(Node term) {
        String iri = term.getURI();
        return iri.substring(0, Math.max(Vocabularies.namespace(term).length(), iri.lastIndexOf(':') + 1));
    }

    private static Stream<Node> ends(Triple triple) {
        return Stream.of(triple.getSubject(), triple.getObject());
    }
}
