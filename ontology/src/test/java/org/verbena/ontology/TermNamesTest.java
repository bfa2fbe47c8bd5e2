package org.verbena.ontology;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.StringLength;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.verbena.store.dataset.UserData;

class TermNamesTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            birthPlace, birth place
            birth_place, birth place
            BIRTH_PLACE, birth place
            shutter-speed, shutter speed
            pet+owner, pet owner
            pet%20owner, pet owner
            hasVehicleID, has vehicle ID
            VINCode, VIN code
            relatedURLs, related URLs
            hasCo-author, has co-author
            hasEMail, has email
            isbn, ISBN
            isbn13, isbn13
            CO2Emission, CO2 emission
            ItalianWine, Italian wine
            FrenchCheese, French cheese
            memberof, member of
            ownedby, owned by
            waterproof, waterproof
            isMotherInLawOf, is mother-in-law of
            P14_carried_out_by, carried out by
            """)
    void namesATermFromItsIri(String localName, String name) {
        assertThat(TermNames.fromIri(NodeFactory.createURI("http://example.org/terms#" + localName)))
                .contains(name);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "BFO_0000144",
                "P19",
                "Q42",
                "ont00001754",
                "C1234",
                "12",
                "property_7",
                "RBXkLIHl4DLxgRus9nf68fU",
                "f81d4fae-7dec-11d0-a765-00a0c91e6bf6",
                "OWLClass_f81d4fae_7dec_11d0_a765_a0ac9a1e6bf6"
            })
    void anOpaqueIriGivesNoName(String localName) {
        String iri = "http://example.org/" + localName;
        assertThat(name(iri, "a rdfs:Class")).isEmpty();
        assertThat(name(iri, "rdfs:label '" + localName + "'")).isEmpty();
        assertThat(label(iri, "a rdfs:Class")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            P19 | rdfs:label 'place of birth'@en, 'Geburtsort'@de | place of birth
            P19 | skos:prefLabel 'Place of Birth'@en-GB | place of birth
            P19 | rdfs:label 'lieu', 'place'@en | place
            P19 | rdfs:label 'birthPlace' | birth place
            P19 | rdfs:label 'Geburtsort'@de |
            P19 | rdfs:label 19 |
            birthPlace | rdfs:label 'Geburtsort'@de, ' '@en | birth place
            geburtsort | rdfs:label 'Ort der Geburt'@de |
            hatAutor | rdfs:label 'hat Autor'@de |
            Cafe | rdfs:label 'café'@en | café
            speed | rdfs:label 'top speed (km/h)'@en | top speed
            id | rdfs:label 'MusicBrainz artist id'@en | MusicBrainz artist ID
            place | rdfs:label 'Relates a thing to the place where it is found.'@en | place
            """)
    void prefersAnEnglishLabel(String localName, String statements, String name) {
        assertThat(name("http://example.org/" + localName, statements)).isEqualTo(Optional.ofNullable(name));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            http://dbpedia.org/resource/Ada_Lovelace | a rdfs:Resource | Ada Lovelace
            http://dbpedia.org/resource/Z%C3%BCrich | rdfs:label 'Zurigo'@it | Zürich
            http://dbpedia.org/resource/AC/DC | a rdfs:Resource | AC/DC
            http://dbpedia.org/resource/C++ | a rdfs:Resource | C++
            http://dbpedia.org/resource/U2 | a rdfs:Resource | U2
            http://dbpedia.org/resource/Jaws_(film) | a rdfs:Resource | Jaws
            http://dbpedia.org/resource/Ada_Lovelace__1 | a rdfs:Resource |
            http://example.org/PaulMcCartney | a rdfs:Resource | Paul McCartney
            http://example.org/Q1 | a <http://example.org/Band> ; rdfs:label 'Queen (band)'@en | Queen
            http://example.org/Q1 | rdfs:label 'Postgres (staging)'@en | Postgres (staging)
            http://dbpedia.org/resource/Hamlet_(1990_film) | a rdfs:Resource | Hamlet (1990 film)
            http://example.org/Q1 | rdfs:label 'Москва'@ru, 'Moskau'@de | Moskau
            http://example.org/Q1 | rdfs:label '<i>E. coli</i> &amp; kin' | E. coli & kin
            http://example.org/Q1 | rdfs:label 'List<T>' | List<T>
            http://example.org/u7 | <https://schema.org/givenName> 'Bo' ; <https://schema.org/familyName> 'Ek' | Bo Ek
            http://example.org/u7 | a rdfs:Resource |
            http://example.org/M25 | a rdfs:Resource | M25
            http://example.org/Q1 | <http://xmlns.com/foaf/0.1/name> 'Ada' | Ada
            """)
    void labelsAnEntityAsASentenceWould(String iri, String statements, String label) {
        assertThat(label(iri, statements)).isEqualTo(Optional.ofNullable(label));
    }

    @Property(tries = 300, seed = "1")
    void aNameIsAlwaysWordsWithSingleSpaces(@ForAll @StringLength(max = 40) String localName) {
        assertThat(TermNames.fromIri(NodeFactory.createURI("urn:x:" + localName)).stream())
                .allMatch(name -> name.matches("[^\\s{}]+( [^\\s{}]+)*"));
    }

    private static Optional<String> name(String iri, String statements) {
        return ontology(iri, statements).name(NodeFactory.createURI(iri));
    }

    private static Optional<String> label(String iri, String statements) {
        return ontology(iri, statements).label(NodeFactory.createURI(iri));
    }

    private static Ontology ontology(String iri, String statements) {
        String turtle = """
                PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
                PREFIX skos: <http://www.w3.org/2004/02/skos/core#>
                <%s> %s .""".formatted(iri, statements);
        return new Ontology(
                new UserData(RDFParser.fromString(turtle, Lang.TURTLE).toDatasetGraph()));
    }
}
