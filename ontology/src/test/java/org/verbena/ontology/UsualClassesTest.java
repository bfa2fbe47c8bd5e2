package org.verbena.ontology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.verbena.ontology.TurtleOntology.parse;
import static org.verbena.ontology.TurtleOntology.term;
import static org.verbena.ontology.TurtleOntology.terms;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.verbena.english.name.ArgumentType;

class UsualClassesTest {
    private static String births(int count, String person, String place) {
        return IntStream.range(0, count)
                .mapToObj(i -> "[ a :%s ] :bornIn [ a :%s ] .\n".formatted(person, place))
                .collect(Collectors.joining());
    }

    private static final String DATA = births(8, "Person", "City")
            + births(6, "Person", "Town")
            + births(5, "Horse", "Village")
            + births(1, "Robot", "Factory")
            + """
            :City rdfs:subClassOf :Settlement . :Town rdfs:subClassOf :Settlement . :Village rdfs:subClassOf :Settlement .
            :Settlement rdfs:subClassOf :Place . :Factory rdfs:subClassOf :Place .
            """;

    @Test
    void theCommonestClassesComeFirstAndSiblingsAreUnited() {
        Ontology ontology = parse(DATA);
        assertThat(ontology.subjectClasses(term("bornIn"))).isEqualTo(terms("Person Horse"));
        assertThat(ontology.objectClasses(term("bornIn"))).isEqualTo(terms("Settlement"));
        assertThat(ontology.domains(term("bornIn"))).isEmpty();
        assertThat(SignatureReader.of(ontology, term("bornIn")).subject().type())
                .isEqualTo(ArgumentType.PERSON);
    }

    @Test
    void aSchemaComesBeforeTheData() {
        Ontology ontology = parse(DATA + ":bornIn rdfs:domain :Animal ; schema:rangeIncludes :Place .");
        assertThat(ontology.subjectClasses(term("bornIn"))).isEqualTo(terms("Animal"));
        assertThat(ontology.objectClasses(term("bornIn"))).isEqualTo(terms("Place"));
    }
}
