package org.verbena.ontology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.verbena.ontology.TurtleOntology.parse;
import static org.verbena.ontology.TurtleOntology.term;
import static org.verbena.ontology.TurtleOntology.terms;

import java.util.List;
import org.apache.jena.graph.Node;
import org.junit.jupiter.api.Test;
import org.verbena.ontology.axiom.Axiom;
import org.verbena.ontology.axiom.Axiom.Characteristic;
import org.verbena.ontology.axiom.ClassExpression;
import org.verbena.ontology.axiom.ClassExpression.Bound;

class AxiomsTest {
    private static final Node A = term("A");
    private static final Node B = term("B");
    private static final Node P = term("p");
    private static final Node Q = term("q");

    @Test
    void readsClassAxiomsOnceFromAllGraphs() {
        assertThat(axioms("""
                :A rdfs:subClassOf :B ; owl:equivalentClass :C ; owl:disjointWith :D .
                :B owl:disjointUnionOf (:E :F) .
                :graph { :A rdfs:subClassOf :B . [] a owl:AllDisjointClasses ; owl:members (:G :H :I) }
                """))
                .containsExactlyInAnyOrder(
                        new Axiom.SubClassOf(A, B),
                        new Axiom.EquivalentClasses(A, term("C")),
                        new Axiom.DisjointClasses(terms("A D")),
                        new Axiom.DisjointClasses(terms("E F")),
                        new Axiom.DisjointClasses(terms("G H I")),
                        new ClassExpression.Union(B, terms("E F")));
    }

    @Test
    void readsClassExpressions() {
        assertThat(axioms("""
                :A owl:intersectionOf (:C :B) ; owl:unionOf (:D) ; owl:complementOf :B ; owl:oneOf (:x :y) .
                :B owl:onProperty :p ; owl:someValuesFrom :C ; owl:allValuesFrom :D ; owl:hasValue :x ;
                    owl:hasSelf true ; owl:cardinality 1 ; owl:maxCardinality " +02 " .
                :C owl:onProperty :q ; owl:minQualifiedCardinality 3 ; owl:onClass :A .
                """))
                .containsExactlyInAnyOrder(
                        new ClassExpression.Intersection(A, terms("C B")),
                        new ClassExpression.Union(A, terms("D")),
                        new ClassExpression.Complement(A, B),
                        new ClassExpression.OneOf(A, terms("x y")),
                        new ClassExpression.SomeValues(B, P, term("C")),
                        new ClassExpression.AllValues(B, P, term("D")),
                        new ClassExpression.HasValue(B, P, term("x")),
                        new ClassExpression.HasSelf(B, P),
                        new ClassExpression.Cardinality(B, P, Bound.EXACTLY, 1, Ontology.THING),
                        new ClassExpression.Cardinality(B, P, Bound.AT_MOST, 2, Ontology.THING),
                        new ClassExpression.Cardinality(term("C"), Q, Bound.AT_LEAST, 3, A));
    }

    @Test
    void readsPropertyAxioms() {
        assertThat(axioms("""
                :p a owl:SymmetricProperty, owl:FunctionalProperty ; rdfs:domain :A ; rdfs:range :B ;
                    rdfs:subPropertyOf :q ; owl:equivalentProperty :q ; owl:inverseOf :q ;
                    owl:propertyDisjointWith :q ; owl:propertyChainAxiom (:q :q) .
                [] a owl:AllDisjointProperties ; owl:members (:r :s :t) .
                """))
                .containsExactlyInAnyOrder(
                        new Axiom.HasCharacteristic(P, Characteristic.SYMMETRIC),
                        new Axiom.HasCharacteristic(P, Characteristic.FUNCTIONAL),
                        new Axiom.Domain(P, A),
                        new Axiom.Range(P, B),
                        new Axiom.SubPropertyOf(P, Q),
                        new Axiom.EquivalentProperties(P, Q),
                        new Axiom.InverseProperties(P, Q),
                        new Axiom.DisjointProperties(terms("p q")),
                        new Axiom.DisjointProperties(terms("r s t")),
                        new Axiom.PropertyChain(P, terms("q q")));
    }

    @Test
    void keepsOnlyDifferencesBetweenIndividualsThatClassesName() {
        Axioms axioms = parse("""
                :A owl:oneOf (:red :white) . :B owl:onProperty :p ; owl:hasValue :pink .
                :red owl:differentFrom :white, :ada . :ada owl:differentFrom :bob .
                [] a owl:AllDifferent ; owl:distinctMembers (:pink :ada :red) .
                """).axioms();
        assertThat(axioms.ofKind(Axiom.DifferentIndividuals.class).map(Axiom.DifferentIndividuals::individuals))
                .containsExactly(terms("red white"), terms("pink red"));
    }

    @Test
    void skipsMalformedRestrictionsAndEndsCircularLists() {
        assertThat(axioms("""
                :B owl:onProperty :p ; owl:cardinality "many", -1, :one, 99999999999 .
                :C owl:someValuesFrom :A .
                :A owl:unionOf :cell . :cell rdf:first :B ; rdf:rest :cell .
                """)).containsExactly(new ClassExpression.Union(A, List.of(B)));
    }

    @Test
    void readsEachKindOnceAndOnlyWhenAsked() {
        Ontology ontology = parse(":A rdfs:subClassOf :B .");
        assertThat(ontology.axioms().ofKind(Axiom.SubClassOf.class)).hasSize(1);
        ontology.data()
                .dataset()
                .addAll(parse(":B rdfs:subClassOf :C . :p rdfs:domain :A .")
                        .data()
                        .dataset());
        assertThat(ontology.axioms().ofKind(Axiom.class))
                .containsExactly(new Axiom.SubClassOf(A, B), new Axiom.Domain(P, A));
    }

    private static List<Axiom> axioms(String trig) {
        return parse(trig).axioms().ofKind(Axiom.class).toList();
    }
}
