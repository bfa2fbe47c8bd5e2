package org.verbena.ontology;

import java.util.List;
import org.apache.jena.graph.Node;
import org.verbena.ontology.axiom.Axiom.Domain;
import org.verbena.ontology.axiom.Axiom.EquivalentProperties;
import org.verbena.ontology.axiom.Axiom.InverseProperties;
import org.verbena.ontology.axiom.Axiom.Range;
import org.verbena.ontology.axiom.Axiom.SubPropertyOf;

/** The axioms on properties, indexed by property. */
record PropertyAxioms(Digraph up, Digraph down, Digraph inverses, Digraph domains, Digraph ranges) {
    static PropertyAxioms index(Axioms axioms, Wikibase wikibase) {
        PropertyAxioms index =
                new PropertyAxioms(new Digraph(), new Digraph(), new Digraph(), new Digraph(), new Digraph());
        axioms.ofKind(SubPropertyOf.class).forEach(each -> {
            addIfTerm(index.up, each.subproperty(), each.superproperty());
            addIfTerm(index.down, each.superproperty(), each.subproperty());
        });
        for (Digraph edges : List.of(index.up, index.down)) {
            axioms.ofKind(EquivalentProperties.class).forEach(each -> addIfTerm(edges, each.first(), each.second()));
            axioms.ofKind(EquivalentProperties.class).forEach(each -> addIfTerm(edges, each.second(), each.first()));
        }
        axioms.ofKind(InverseProperties.class).forEach(each -> addIfTerm(index.inverses, each.first(), each.second()));
        axioms.ofKind(InverseProperties.class).forEach(each -> addIfTerm(index.inverses, each.second(), each.first()));
        // No axioms, since they may hold one way only.
        wikibase.inverses().forEach(index.inverses::add);
        axioms.ofKind(Domain.class).forEach(each -> index.domains.add(each.property(), each.type()));
        axioms.ofKind(Range.class).forEach(each -> index.ranges.add(each.property(), each.type()));
        return index;
    }

    private static void addIfTerm(Digraph edges, Node from, Node to) {
        if (Ontology.isTerm(to)) {
            edges.add(from, to);
        }
    }
}
