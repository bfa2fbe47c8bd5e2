package org.verbena.exploration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.verbena.exploration.World.edge;
import static org.verbena.exploration.World.node;
import static org.verbena.exploration.World.term;

import org.junit.jupiter.api.Test;
import org.verbena.exploration.tree.Operation;
import org.verbena.exploration.tree.Operation.AddConcept;
import org.verbena.exploration.tree.Operation.AddRelation;
import org.verbena.exploration.tree.Operation.Delete;
import org.verbena.exploration.tree.Operation.Fix;
import org.verbena.exploration.tree.Operation.Substitute;
import org.verbena.exploration.tree.Operation.Weaken;
import org.verbena.exploration.tree.QueryTree;
import org.verbena.ontology.Ontology;
import org.verbena.store.VerbenaException;

class OperationsTest {
    static final World CARS =
            World.of("""
            :NewCar rdfs:subClassOf :Car . :Car rdfs:subClassOf :Vehicle .
            :Coupe rdfs:subClassOf :Car ; rdfs:label "coupé"@en .
            :CarDealer owl:disjointWith :Vehicle, :City . :City owl:disjointWith :Vehicle .
            :soldBy a owl:ObjectProperty ; rdfs:domain :Car ; rdfs:range :CarDealer .
            :locatedIn a owl:ObjectProperty ; rdfs:range :City .
            :price a owl:DatatypeProperty ; rdfs:domain :Vehicle .
            :mini a :NewCar ; :soldBy :ann ; :price 100 . :ann a :CarDealer ; :locatedIn :london .
            :beetle :soldBy :bob . :bob a :CarDealer ; :locatedIn :zurich .
            :london a :City ; rdfs:label "London"@en . :zurich a :City ; rdfs:label "Zürich" .
            """, "soldBy: is sold by", "locatedIn: is located in", "price: ^is the price of");

    private QueryTree query = QueryTree.SOMETHING;

    @Test
    void thePapersFigure2() {
        assertThat(CARS.text(query)).isEqualTo("I am looking for something.");
        step(new Substitute(0, null, term("NewCar")), "a new car");
        step(new AddRelation(0, term("soldBy"), null), "a new car sold by a car dealer");
        step(new AddConcept(0, term("Coupe")), "a new car that is also a coupé and is sold by a car dealer");
        step(new Delete(0, term("Coupe")), "a new car sold by a car dealer");
        step(new Weaken(0, term("NewCar")), "a car sold by a car dealer");
    }

    @Test
    void aNodeIsFixedFreedAndDeleted() {
        query = node("NewCar", edge("soldBy", node("CarDealer")));
        step(new AddRelation(1, term("locatedIn"), null), "a new car sold by a car dealer located in a city");
        step(new Fix(2, term("london")), "a new car sold by a car dealer located in London");
        assertThat(CARS.answers(query)).containsExactly("mini");
        step(new Weaken(2, null), "a new car sold by a car dealer located in a city");
        step(new Delete(1, null), "a new car");
        step(new Weaken(0, null), "something");
    }

    @Test
    void deletingAMoreSpecificConceptBringsBackTheOneItHid() {
        query = node("Car");
        step(new AddConcept(0, term("Coupe")), "a coupé");
        step(new Delete(0, term("Coupe")), "a car");
        step(new AddConcept(0, term("Coupe")), "a coupé");
        step(new Substitute(0, term("Coupe"), term("Vehicle")), "a vehicle");
    }

    @Test
    void aRelationIsAddedAgainOnlyForASecondValue() {
        query = node("Car", edge("soldBy", node("CarDealer")));
        step(new AddRelation(0, term("soldBy"), null), "a car sold by a car dealer");
        step(new Fix(1, term("london")), "a car sold by London");
        step(new AddRelation(0, term("soldBy"), Ontology.THING), "a car sold by London and sold by someone");
    }

    @Test
    void anOperationThatCannotApplySaysWhy() {
        query = node("Car", edge("price", node("")), edge("soldBy", term("ann")));
        refused(new AddConcept(0, term("City")), "nothing can satisfy");
        refused(new AddConcept(0, term("Lorry")), "Lorry> is not a class");
        refused(new AddRelation(0, term("Car"), null), "is not a property");
        refused(new AddConcept(1, term("City")), "are literals");
        refused(new AddConcept(2, term("CarDealer")), "fixed to a value");
        refused(new Delete(0, term("Coupe")), "does not have the concept");
        refused(new Delete(3, null), "no node 3");
        refused(new Fix(0, term("mini")), "cannot be fixed");
    }

    private void step(Operation operation, String wording) {
        query = CARS.apply(query, operation);
        assertThat(CARS.text(query)).isEqualTo("I am looking for " + wording + ".");
    }

    private void refused(Operation operation, String message) {
        assertThatThrownBy(() -> CARS.apply(query, operation))
                .isInstanceOf(VerbenaException.class)
                .hasMessageContaining(message);
    }
}
