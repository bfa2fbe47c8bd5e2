package org.verbena.core.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.verbena.core.lemon.TestLexicon.term;

import java.nio.file.Path;
import java.util.List;
import org.apache.jena.datatypes.xsd.XSDDatatype;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.vocabulary.RDF;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.verbena.core.lemon.TestLexicon;
import org.verbena.core.lexicon.Evidence;
import org.verbena.core.lexicon.Sense;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.PhraseParser;
import org.verbena.english.phrase.Wording;

class VerbaliserTest {
    private static final String DATA = """
            PREFIX : <http://example.org/>
            PREFIX owl: <http://www.w3.org/2002/07/owl#>
            PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
            :Author a owl:Class . :Rectangular a owl:Class . :P19 a owl:ObjectProperty .
            :ada a :Person ; rdfs:label "Ada Lovelace"@en . :london rdfs:label "London"@en, "Londres"@fr .
            :uk rdfs:label "United Kingdom" ; :product :pod, :firm .
            :firm rdfs:label "{o} Inc." . :pod rdfs:label "iPod" .
            """;
    private static final Node DAY = NodeFactory.createLiteralDT("1815-12-10", XSDDatatype.XSDdate);

    private static TestLexicon lexicon;

    @BeforeAll
    static void build(@TempDir Path folder) {
        lexicon = new TestLexicon(
                folder,
                List.of(
                        sense("deathPlace", "{s} died in {o}", 0.9),
                        sense("deathPlace", "{s} passed away in {o}", 0.8),
                        sense("birthDate", "{s} was born in {o}", 0.9),
                        sense("birthDate", "{s} was born on {o}", 0.8),
                        sense("capital", "{o} is the capital of {s}", 0.9),
                        sense("influence", "{s} influences {o}", 0.9),
                        sense("product", "{o} is the product of {s}", 0.9),
                        sense("height", "{o} is the height of {s}", 0.9)));
        lexicon.dataset()
                .executeWrite(() -> RDFParser.fromString(DATA, Lang.TURTLE).parse(lexicon.dataset()));
    }

    @Test
    void aTripleIsASentenceWithParaphrases() {
        assertThat(verbalise("ada", "deathPlace", term("london"), 1)).containsExactly("Ada Lovelace died in London.");
        assertThat(verbalise("ada", "deathPlace", term("london"), 2))
                .containsExactly("Ada Lovelace died in London.", "Ada Lovelace passed away in London.");
        assertThat(verbalise("uk", "capital", term("london"), 1))
                .containsExactly("London is the capital of the United Kingdom.");
        assertThat(verbalise("pod", "influence", term("firm"), 1)).containsExactly("iPod influences {o} Inc.");
        assertThat(verbalise(term("ada"), RDF.Nodes.type, term("Author"), 1))
                .containsExactly("Ada Lovelace is an author.");
        assertThat(verbalise(term("pod"), RDF.Nodes.type, term("Rectangular"), 1))
                .containsExactly("iPod is rectangular.");
    }

    @Test
    void aLiteralIsSaidWithoutItsDatatypeAndNeverStartsTheSentence() {
        assertThat(verbalise("ada", "birthDate", DAY, 2)).containsExactly("Ada Lovelace was born on 10 December 1815.");
        assertThat(verbalise("ada", "height", NodeFactory.createLiteralDT("1.65", XSDDatatype.XSDdecimal), 1))
                .containsExactly("The height of Ada Lovelace is 1.65.");
    }

    @Test
    void whatHasNoNameGivesNoSentence() {
        assertThat(verbalise("ada", "deathPlace", NodeFactory.createBlankNode(), 1))
                .isEmpty();
        assertThat(verbalise("ada", "P19", term("london"), 1)).isEmpty();
    }

    @Test
    void oneOfSeveralValuesIsNotCalledTheOnlyOne() {
        assertThat(verbalise("uk", "product", term("pod"), 1))
                .containsExactly("iPod is a product of the United Kingdom.");
        assertThat(verbalise("london", "product", term("pod"), 1)).containsExactly("iPod is the product of London.");
    }

    private static List<String> verbalise(String subject, String property, Node object, int limit) {
        return verbalise(term(subject), term(property), object, limit);
    }

    private static List<String> verbalise(Node subject, Node property, Node object, int limit) {
        return lexicon.read(snapshot -> Verbaliser.of(snapshot).verbalise(subject, property, object, limit));
    }

    private static Sense sense(String property, String template, double score) {
        Wording wording = PhraseParser.parse(template, Direction.FORWARD).orElseThrow();
        return new Sense(term(property), wording.phrase(), wording.usage(), score, Evidence.NONE);
    }
}
