package org.verbena.core.paragraph;

import static org.verbena.core.lemon.TestLexicon.term;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.verbena.core.lemon.TestLexicon;
import org.verbena.core.lexicon.Evidence;
import org.verbena.core.lexicon.Sense;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.PhraseParser;
import org.verbena.english.phrase.Wording;
import org.verbena.store.dataset.Snapshot;

/** A few people, places and works, with one phrase for each property. */
final class TestWorld {
    private static final String PREFIXES = """
            PREFIX : <http://example.org/>
            PREFIX owl: <http://www.w3.org/2002/07/owl#>
            PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
            PREFIX xsd: <http://www.w3.org/2001/XMLSchema#>
            """;

    private static final String DATA = """
            :Scientist rdfs:subClassOf :Person . :Physicist rdfs:subClassOf :Scientist .
            :City rdfs:subClassOf :Place . :Novel a owl:Class . :Company a owl:Class . :Country a owl:Class .
            :mother rdfs:subPropertyOf :parent . :child owl:inverseOf :parent . :spouse a owl:SymmetricProperty .
            :birthPlace rdfs:domain :Person . :birthDate a owl:DatatypeProperty . :birthYear a owl:DatatypeProperty .
            :deathYear a owl:DatatypeProperty . :P19 rdfs:subPropertyOf :parent .

            :albert a :Physicist, :Person ; rdfs:label "Albert" ; :gender "male" ; :birthPlace :ulm ;
                :birthDate "1879-03-14"^^xsd:date ; :birthYear "1879"^^xsd:gYear ; :deathPlace :princeton ;
                :employer :acme ; :staffId "E-17" ; :abstract "Albert thought." ; :nickname "Bertchen"@de .
            :mileva a :Person ; rdfs:label "Mileva" ; :gender :female . :female rdfs:label "female" .
            :kim a :Person ; rdfs:label "Kim" . :lee a :Person ; rdfs:label "Lee" ; :gender "male", "female" .
            :ulm a :City ; rdfs:label "Ulm" ; :location :germany . :princeton a :City ; rdfs:label "Princeton" .
            :berlin a :City ; rdfs:label "Berlin" . :germany a :Country ; rdfs:label "Germany" .
            :acme a :Company ; rdfs:label "Acme" ; :product :dune, :zork . :globex a :Company ; rdfs:label "Globex" .
            :dune a :Novel ; rdfs:label "Dune" . :zork rdfs:label "Zork" .
            :globex :owner [ a :Company ; :location :ulm ] . :p53 rdfs:label "p53" . :navigable rdfs:range xsd:boolean .
            GRAPH :first { :kim :employer :globex . :zork :owner :acme }
            GRAPH :second { :zork :owner :acme ; :publisher :globex }
            """;

    private final TestLexicon lexicon;

    TestWorld(Path folder) {
        lexicon = new TestLexicon(
                folder,
                List.of(
                        sense("birthPlace", "{s} was born in {o}"),
                        sense("birthDate", "{s} was born in {o}"),
                        sense("birthYear", "{s} was born in {o}"),
                        sense("deathPlace", "{s} died in {o}"),
                        sense("deathYear", "{s} died in {o}"),
                        sense("employer", "{s} works for {o}"),
                        sense("workplace", "{s} works in {o}"),
                        sense("spouse", "{s} is married to {o}"),
                        sense("mother", "{o} is the mother of {s}"),
                        sense("parent", "{o} is a parent of {s}"),
                        sense("child", "{o} is a child of {s}"),
                        sense("location", "{s} is located in {o}"),
                        sense("capital", "{o} is the capital of {s}"),
                        sense("product", "{o} is a product of {s}"),
                        sense("height", "{o} is the height of {s}"),
                        sense("width", "{o} is the width of {s}"),
                        sense("author", "{o} is the author of {s}"),
                        sense("author", "{s} was written by {o}"),
                        sense("language", "{s} is written in {o}"),
                        sense("publisher", "{s} was published by {o}"),
                        sense("owner", "{s} is owned by {o}"),
                        sense("founder", "{s} was founded by {o}"),
                        sense("foundingPlace", "{s} was founded in {o}")));
        lexicon.dataset()
                .executeWrite(
                        () -> RDFParser.fromString(PREFIXES + DATA, Lang.TRIG).parse(lexicon.dataset()));
    }

    TestLexicon lexicon() {
        return lexicon;
    }

    <T> T read(Function<Snapshot, T> work) {
        return lexicon.read(work);
    }

    Paragraph paragraph(List<Triple> triples) {
        return read(snapshot -> ParagraphWriter.of(snapshot).paragraph(triples));
    }

    static List<Triple> triples(String turtle) {
        return RDFParser.fromString(PREFIXES + turtle + " .", Lang.TURTLE)
                .toGraph()
                .find()
                .toList();
    }

    private static Sense sense(String property, String template) {
        Wording wording = PhraseParser.parse(template, Direction.FORWARD).orElseThrow();
        return new Sense(term(property), wording.phrase(), wording.usage(), 0.9, Evidence.NONE);
    }
}
