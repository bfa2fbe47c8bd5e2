package org.verbena.ontology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.verbena.ontology.TurtleOntology.parse;
import static org.verbena.ontology.TurtleOntology.term;
import static org.verbena.ontology.TurtleOntology.terms;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.apache.jena.graph.Node;
import org.junit.jupiter.api.Test;

class ClassHierarchyTest {
    @Test
    void ancestorsComeNearestFirstAndThroughAnonymousClasses() {
        Ontology ontology = parse("""
                :Cat rdfs:subClassOf [ owl:intersectionOf (:Mammal [ owl:intersectionOf (:Hunter) ]) ], owl:Thing .
                :Mammal rdfs:subClassOf :Animal .
                :Pet owl:equivalentClass [ owl:unionOf (:Cat :Dog) ] .
                """);
        assertThat(ontology.parents(term("Cat"))).isEqualTo(terms("Mammal Hunter Pet"));
        assertThat(ontology.ancestors(term("Cat"))).containsExactlyElementsOf(terms("Cat Mammal Hunter Pet Animal"));
        assertThat(ontology.ancestors(term("Pet"))).containsExactly(term("Pet"));
    }

    @Test
    void whatIsAboveTheTopClassIsASubsumerButNoAncestor() {
        Ontology ontology = parse(":Entity owl:equivalentClass owl:Thing . :Cat rdfs:subClassOf owl:Thing .");
        assertThat(ontology.hierarchy().subsumers(term("Cat")))
                .containsExactly(term("Cat"), Ontology.THING, term("Entity"));
        assertThat(ontology.ancestors(term("Cat"))).containsExactly(term("Cat"));
    }

    @Test
    void deepCyclesOfNamedAndAnonymousClassesNeedNoStack() {
        int depth = 20_000;
        Ontology ontology = parse(IntStream.range(0, depth)
                        .mapToObj(i -> ":C%d rdfs:subClassOf :C%d . _:b%1$d rdfs:subClassOf _:b%2$d .\n"
                                .formatted(i, (i + 1) % depth))
                        .collect(Collectors.joining())
                + ":Low rdfs:subClassOf _:b1 . _:b0 rdfs:subClassOf :C0 .");
        assertThat(ontology.parents(term("Low"))).containsExactly(term("C0"));
        assertThat(ontology.ancestors(term("Low")).size()).isEqualTo(1_000);
        assertThat(ontology.hierarchy().subsumers(term("Low")).size()).isEqualTo(2 * depth + 2);
        assertThat(ontology.hierarchy().areEquivalent(term("C1"), term("C0"))).isTrue();
        assertThat(ontology.hierarchy().subsumees(term("C7")).size()).isEqualTo(2 * depth + 1);
    }

    @Property(tries = 50, seed = "1")
    void ancestorsAreTheNamedSubsumers(@ForAll("axioms") List<String> axioms) {
        Ontology ontology = parse(String.join("\n", axioms));
        List<Node> classes = terms("A B C D E");
        for (Node lower : classes) {
            for (Node upper : classes) {
                assertThat(ontology.ancestors(lower).contains(upper))
                        .isEqualTo(ontology.hierarchy().subsumers(lower).contains(upper))
                        .isEqualTo(ontology.hierarchy().subsumees(upper).contains(lower));
                assertThat(ontology.hierarchy().areEquivalent(lower, upper))
                        .isEqualTo(ontology.ancestors(lower).contains(upper)
                                && ontology.ancestors(upper).contains(lower));
            }
        }
    }

    @Provide
    Arbitrary<List<String>> axioms() {
        Arbitrary<String> type = Arbitraries.of(":A", ":B", ":C", ":D", ":E", "_:x", "_:y");
        Arbitrary<String> form = Arbitraries.of(
                "%s rdfs:subClassOf %s, %s .",
                "%s owl:equivalentClass %s .", "%s owl:unionOf (%s %s) .", "%s owl:intersectionOf (%s %s) .");
        return Combinators.combine(form, type, type, type)
                .as((text, a, b, c) -> text.formatted(a, b, c))
                .list()
                .ofMaxSize(6);
    }
}
