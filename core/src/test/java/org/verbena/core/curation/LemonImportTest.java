package org.verbena.core.curation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.verbena.core.lemon.TestLexicon.EX;
import static org.verbena.core.lemon.TestLexicon.term;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import org.apache.jena.graph.Node;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.vocabulary.RDF;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.verbena.core.curation.LexiconImport.Options;
import org.verbena.core.lemon.Dialect;
import org.verbena.core.lemon.Format;
import org.verbena.core.lemon.LexiconFile;
import org.verbena.core.lemon.TestLexicon;
import org.verbena.core.lexicon.ClassNouns;
import org.verbena.core.lexicon.Lexicon;
import org.verbena.core.lexicon.PhraseRequest;
import org.verbena.core.text.Verbaliser;
import org.verbena.store.Lex;

/** Conditions, nouns for classes, and folders. */
class LemonImportTest {
    private static final Node AUTHOR = term("author");
    private static final String PREFIXES = """
            PREFIX : <http://example.org/>
            PREFIX lemon: <http://lemon-model.net/lemon#>
            PREFIX lexinfo: <http://www.lexinfo.net/ontology/2.0/lexinfo#>
            PREFIX owl: <http://www.w3.org/2002/07/owl#>
            PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
            """;
    private static final String DATA = """
            :PeaceTreaty rdfs:subClassOf :Treaty . :Court a owl:Class .
            :rome a :PeaceTreaty ; rdfs:label "Rome" ; :author :ann .
            :emma a :Book ; rdfs:label "Emma" ; :author :ann ; :owner :ann .
            :memo a :Book ; rdfs:label "Memo" ; :author :board .
            :ann a :Person ; rdfs:label "Ann" . :board a :Committee ; rdfs:label "Board" .
            """;
    private static final String ISSUE = """
            [] lemon:canonicalForm [ lemon:writtenRep "issue"@en ] ;
              lemon:synBehavior [ lexinfo:subject :x ; lexinfo:directObject :y ] ;
              lemon:sense [ lemon:reference :author ; lemon:subjOfProp :y ; lemon:objOfProp :x ;
                lemon:propertyRange [ owl:unionOf (:Committee :Court) ] ] .
            """;

    @TempDir
    private Path folder;

    private TestLexicon lexicon;

    @BeforeEach
    void build() {
        lexicon = newLexicon();
    }

    @Test
    void aConditionHoldsInPhrasesSentencesAndEveryDump() throws IOException {
        lexicon.importing("a.ttl", sample("condition-dropped.ttl"), Options.DEFAULT);
        lexicon.importing("b.ttl", PREFIXES + ISSUE, Options.DEFAULT);
        assertConditionsHold(lexicon);
        assertThat(lexicon.published()).isEqualTo(lexicon.dumped());

        for (Map.Entry<Format, Dialect> dump : Map.of(
                        Format.TSV, Dialect.LEMON, Format.TTL, Dialect.LEMON, Format.NT, Dialect.ONTOLEX)
                .entrySet()) {
            TestLexicon other = newLexicon();
            other.importing(
                    "dump." + dump.getKey().extension(), lexicon.dump(dump.getValue(), dump.getKey()), Options.DEFAULT);
            assertConditionsHold(other);
        }
    }

    @Test
    void aTemplateIsSaidAsTyped() {
        lexicon.importing("a.tsv", "EX:author\tAs for {s}, {o}'s pen wrote it", Options.DEFAULT);
        assertThat(sentence(lexicon, "emma", AUTHOR, "ann")).isEqualTo("As for Emma, Ann's pen wrote it.");
    }

    @Test
    void anEditedDumpGivesTheEditedWords() {
        TestLexicon sample = new TestLexicon(folder, TestLexicon.SAMPLE);
        String edited = sample.dump(Dialect.LEMON, Format.TTL)
                .replace("\"die\"@en", "\"perish\"@en")
                .replace("{s} is called {o}", "Friends call {s} {o}");
        assertThat(sample.importing("dump.ttl", edited, Options.DEFAULT).text()).contains("{s} perishes in {o}");
        assertThat(sample.templates(term("nickname"))).containsExactly("Friends call {s} {o}");
    }

    @Test
    void aByMarkerMakesThePassive() throws IOException {
        lexicon.importing("a.ttl", sample("transitive-with-by.ttl"), Options.DEFAULT);
        lexicon.importing("b.ttl", PREFIXES + """
                [] lemon:canonicalForm [ lemon:writtenRep "keep"@en ] ;
                  lemon:synBehavior [ a lexinfo:TransitiveFrame ; lexinfo:subject :x ; lexinfo:prepositionalAdjunct :y ] ;
                  lemon:sense [ lemon:reference :keeper ; lemon:subjOfProp :x ; lemon:objOfProp :y ] .
                [] lemon:canonicalForm [ lemon:writtenRep "travel"@en ] ;
                  lemon:synBehavior [ lexinfo:subject :x ; lexinfo:prepositionalAdjunct :y ] ;
                  lemon:sense [ lemon:reference :vehicle ; lemon:subjOfProp :x ; lemon:objOfProp :y ] .
                :y lemon:marker "by" .
                """, Options.DEFAULT);
        assertThat(lexicon.templates(term("owner"))).startsWith("{s} is owned by {o}");
        assertThat(lexicon.templates(term("keeper"))).startsWith("{s} is kept by {o}");
        assertThat(lexicon.templates(term("vehicle"))).startsWith("{s} travels by {o}");
    }

    @Test
    void aNounWordsItsClass() throws IOException {
        lexicon.importing("a.ttl", sample("class-only.ttl"), Options.DEFAULT);
        assertThat(nouns(lexicon)).containsExactly("tome", "book");
        assertThat(sentence(lexicon, "emma", RDF.Nodes.type, "Book")).isEqualTo("Emma is a tome.");
        assertThat(lexicon.published()).isEqualTo(lexicon.dumped());
        TestLexicon other = newLexicon();
        other.importing("dump.ttl", lexicon.dump(Dialect.LEMON, Format.TTL), Options.DEFAULT);
        assertThat(nouns(other)).containsExactly("tome", "book");
    }

    @Test
    void aUselessFileInAFolderStopsNothingButAReplacement() throws IOException {
        Path words = Files.createDirectories(folder.resolve("words/deeper")).getParent();
        Files.writeString(words.resolve("deeper/verbs.ttl"), PREFIXES + """
                [] lemon:canonicalForm [ lemon:writtenRep "belong"@en ] ;
                  lemon:synBehavior [ lexinfo:subject :x ; lexinfo:prepositionalAdjunct :y ] ;
                  lemon:sense [ lemon:reference :owner ; lemon:subjOfProp :x ; lemon:objOfProp :y ] .
                :y lemon:marker :to .
                """);
        Files.writeString(
                words.resolve("prepositions.ttl"), PREFIXES + ":to lemon:canonicalForm [ lemon:writtenRep 'to' ] .");
        Files.writeString(words.resolve("broken.ttl"), "not Turtle");
        Files.writeString(words.resolve("LICENSE"), "Free to use.");
        List<LexiconFile> files = LexiconFile.in(List.of(words));

        assertThatThrownBy(() -> LexiconImport.run(lexicon.data(), files, new Options(true, false)))
                .hasMessageContainingAll("Nothing was replaced", "broken.ttl");
        assertThat(lexicon.graph(Lex.CURATION_GRAPH)).isEmpty();
        assertThat(LexiconImport.run(lexicon.data(), files, Options.DEFAULT).text())
                .contains(
                        "3 files: accepted 1 phrase",
                        "cannot be read",
                        "broken.ttl",
                        "holds no lemon entry",
                        "prepositions.ttl");
        assertThat(lexicon.templates(term("owner"))).startsWith("{s} belongs to {o}");
    }

    private static void assertConditionsHold(TestLexicon lexicon) {
        assertThat(phrases(lexicon, PhraseRequest.DEFAULT.forClass(term("PeaceTreaty"))))
                .startsWith("drafted by");
        assertThat(phrases(lexicon, PhraseRequest.DEFAULT.forClass(term("Book"))))
                .doesNotContain("drafted by");
        assertThat(phrases(lexicon, PhraseRequest.DEFAULT)).isNotEmpty().doesNotContain("drafted by", "issued by");
        assertThat(sentence(lexicon, "rome", AUTHOR, "ann")).isEqualTo("Rome was drafted by Ann.");
        assertThat(sentence(lexicon, "memo", AUTHOR, "board")).isEqualTo("Memo was issued by Board.");
        assertThat(sentence(lexicon, "emma", AUTHOR, "ann")).doesNotContain("drafted", "issued");
    }

    private static List<String> phrases(TestLexicon lexicon, PhraseRequest request) {
        return lexicon.read(snapshot -> Lexicon.of(snapshot).lexicalise(AUTHOR, request)).stream()
                .map(sense -> sense.phrase().text())
                .toList();
    }

    private static List<String> nouns(TestLexicon lexicon) {
        return lexicon.read(snapshot -> ClassNouns.of(snapshot).nouns(term("Book")));
    }

    private static String sentence(TestLexicon lexicon, String subject, Node property, String object) {
        return lexicon.read(snapshot -> Verbaliser.of(snapshot).verbalise(term(subject), property, term(object), 1))
                .get(0);
    }

    private TestLexicon newLexicon() {
        TestLexicon made = new TestLexicon(folder, List.of());
        made.dataset()
                .executeWrite(
                        () -> RDFParser.fromString(PREFIXES + DATA, Lang.TURTLE).parse(made.dataset()));
        made.build(List.of(), Map.of());
        return made;
    }

    private static String sample(String name) throws IOException {
        return IOUtils.resourceToString("/org/verbena/core/curation/" + name, UTF_8)
                .replace("http://dbpedia.org/ontology/", EX);
    }
}
