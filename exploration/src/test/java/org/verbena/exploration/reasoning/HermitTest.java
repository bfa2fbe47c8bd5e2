package org.verbena.exploration.reasoning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.verbena.exploration.reasoning.Owl.FACTORY;

import java.util.Set;
import org.junit.jupiter.api.Test;
import org.semanticweb.owlapi.model.OWLClass;

class HermitTest {
    @Test
    void anInterruptThatComesAfterItsQuestionDoesNotStopTheNext() {
        OWLClass cat = FACTORY.getOWLClass("urn:cat");
        OWLClass mouse = FACTORY.getOWLClass("urn:mouse");
        Hermit hermit = new Hermit(Set.of(FACTORY.getOWLDisjointClassesAxiom(cat, mouse)));
        assertThat(hermit.isSatisfiable(cat)).isTrue();

        hermit.ask(reasoner -> {
            reasoner.interrupt();
            return reasoner;
        });

        assertThat(hermit.isSatisfiable(FACTORY.getOWLObjectIntersectionOf(cat, mouse)))
                .isFalse();
    }
}
