package org.verbena.core.lemon;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.verbena.core.lemon.TestLexicon.CAPITAL;
import static org.verbena.core.lemon.TestLexicon.EX;
import static org.verbena.core.lemon.TestLexicon.SAMPLE;
import static org.verbena.core.lemon.TestLexicon.sense;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.sparql.exec.QueryExec;
import org.apache.jena.sparql.exec.RowSet;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.verbena.core.curation.LexiconImport;
import org.verbena.core.lexicon.Lexicon;
import org.verbena.core.lexicon.PhraseRequest;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Frame;
import org.verbena.english.phrase.Phrase;
import org.verbena.store.VerbenaException;
import org.verbena.testing.SharedFiles;

class LexiconDumpTest {
    @TempDir
    private static Path folder;

    private static TestLexicon lexicon;

    @BeforeAll
    static void publish() {
        lexicon = new TestLexicon(folder, SAMPLE);
    }

    @ParameterizedTest
    @EnumSource(
            names = {"TSV", "CSV"},
            mode = EnumSource.Mode.EXCLUDE)
    void everySyntaxHoldsTheSameTriplesAsTheStoredGraph(Format format) {
        assertThat(lexicon.parsed(Dialect.ONTOLEX, format).find().toSet())
                .isEqualTo(lexicon.published())
                .noneMatch(triple ->
                        triple.getSubject().isBlank() || triple.getObject().isBlank());
        Set<Triple> original = lexicon.parsed(Dialect.LEMON, Format.NT).find().toSet();
        assertThat(lexicon.parsed(Dialect.LEMON, format).find().toSet()).isEqualTo(original);
    }

    @ParameterizedTest
    @EnumSource
    void oneLexiconAlwaysGivesTheSameBytes(Format format) {
        TestLexicon rebuilt = new TestLexicon(folder, SAMPLE.subList(2, 4));
        rebuilt.build(SAMPLE, Map.of());
        for (Dialect dialect : Dialect.values()) {
            assertThat(rebuilt.dump(dialect, format)).isNotBlank().isEqualTo(lexicon.dump(dialect, format));
        }
    }

    @Test
    void argumentsCarryTheDirection() {
        assertThat(select(Dialect.ONTOLEX, """
                SELECT ?property ?head ?type ?subject ?object ?marker {
                  ?entry ontolex:canonicalForm/ontolex:writtenRep ?head ; ontolex:sense ?sense ; synsem:synBehavior ?frame .
                  ?sense ontolex:reference ?property ; synsem:subjOfProp ?s ; synsem:objOfProp ?o .
                  ?frame a ?type ; ?subject ?s ; ?object ?o .
                  OPTIONAL { ?frame lexinfo:prepositionalAdjunct/synsem:marker/ontolex:canonicalForm/ontolex:writtenRep ?marker }
                }"""))
                .containsExactlyInAnyOrder(
                        "deathPlace|die|IntransitivePPFrame|subject|prepositionalAdjunct|in",
                        "capital|capital|NounPPFrame|prepositionalAdjunct|copulativeArg|of",
                        "founder|found|TransitiveFrame|directObject|subject",
                        "founded|found|TransitiveFrame|subject|directObject",
                        "venue|take place|IntransitivePPFrame|subject|prepositionalAdjunct|in",
                        "venue|located|AdjectivePPFrame|copulativeSubject|prepositionalAdjunct|in",
                        "nickname|called|AdjectivePredicativeFrame|copulativeSubject|complement");
    }

    @Test
    void verbsAndClassNounsAreInflected() {
        assertThat(select(Dialect.LEMON, """
                SELECT ?form { VALUES ?head { "take place"@en "city"@en }
                  ?entry lemon:canonicalForm/lemon:writtenRep ?head ; lemon:otherForm/lemon:writtenRep ?form }"""))
                .containsExactlyInAnyOrder("takes place", "took place", "taken place", "cities");
    }

    @Test
    void aSenseCarriesItsEvidence() {
        assertThat(select(Dialect.ONTOLEX, """
                SELECT ?confidence ?count ?text ?source {
                  ?sense lexinfo:confidence ?score ; frac:frequency/rdf:value ?count ;
                      frac:attestation [ frac:quotedText ?text ; dct:source ?source ] .
                  BIND (?score = 0.9e0 AS ?confidence) }"""))
                .containsExactlyInAnyOrder(
                        "true|12|Ada <b>died</b> in \"London\" & more.|Ada",
                        "true|12|Kurt died  in Princeton ]]> \uD83D\uDE00|my notes.txt");
    }

    @Test
    void everySenseOfTheOriginalDialectHasAConditionForQueGG() {
        assertThat(select(Dialect.LEMON, """
                SELECT ?reference ?domain ?range { ?sense lemon:reference ?reference
                  OPTIONAL { ?sense lemon:condition [ lemon:propertyDomain ?domain ; lemon:propertyRange ?range ] } }"""))
                .allMatch(row -> row.split("\\|").length == 3)
                .contains("deathPlace|Person|City", "capital|Thing|Thing", "nickname|Thing|Literal");
        assertThat(lexicon.dump(Dialect.LEMON, Format.TTL))
                .startsWith("@prefix")
                .doesNotContain(Dialect.MODULES, "/3.0/");
    }

    @Test
    void aUsualClassStandsInForADomainAndIsNoConditionOnImport() {
        TestLexicon typed = new TestLexicon(folder, SAMPLE);
        typed.dataset()
                .executeWrite(() -> RDFParser.fromString(
                                "PREFIX : <" + EX + "> :peru a :Country ; :capital :lima . :lima a :City .",
                                Lang.TURTLE)
                        .parse(typed.dataset()));
        String dump = typed.dump(Dialect.LEMON, Format.NT);
        assertThat(dump).contains("#propertyDomain> <" + EX + "Country>", "#usualClass> <" + EX + "City>");

        typed.importing("edited.nt", dump.replace("\"capital\"", "\"seat\""), LexiconImport.Options.DEFAULT);
        List<Lexicon.Listed> senses =
                typed.read(snapshot -> Lexicon.of(snapshot).listed(TestLexicon.CAPITAL, PhraseRequest.DEFAULT));
        assertThat(senses)
                .anyMatch(listed -> listed.sense().phrase().text().equals("seat of"))
                .allMatch(listed -> listed.condition().isNone());
    }

    @Test
    void theTableListsEachPropertysPhrasesBestFirst() {
        assertThat(lexicon.dump(Dialect.ONTOLEX, Format.TSV).replace(EX, "").lines())
                .containsExactly(
                        "capital\tcapital of\tinverse\t1.0",
                        "deathPlace\tdie in\tforward\t0.9",
                        "founded\tfound\tforward\t0.7",
                        "founder\tfounded by\tforward\t0.6666666666666666",
                        "nickname\tcalled\tforward\t0.6",
                        "venue\ttake place in\tforward\t0.8",
                        "venue\tlocated in\tforward\t0.6");
    }

    @Test
    void topGivesTheBestSoManyWhateverTheCut() {
        assertThat(lexicon.dump(Dialect.ONTOLEX, Format.TSV, OptionalInt.of(1))).doesNotContain("located in");
        assertThat(lexicon.dump(Dialect.LEMON, Format.NT, OptionalInt.of(2))).contains("\"buried\"");
        assertThatThrownBy(() -> lexicon.dump(Dialect.LEMON, Format.NT, OptionalInt.of(0)))
                .isInstanceOf(VerbenaException.class);
    }

    @Test
    void aCellThatLooksLikeAFormulaStaysText() {
        assertThat(formulas()
                        .lines()
                        .filter(row -> row.startsWith(CAPITAL.getURI()))
                        .map(row -> row.split("\t")[1]))
                .containsExactly("'=1+1 of", "'+x of", "'-x of", "'@SUM(A1) of", "'\"=x of", "a =b of");
    }

    @Test
    void theReferenceScorerReadsGuardedCells() throws IOException {
        Path scorer = SharedFiles.get("tools/score-lexicon");
        Path found = Files.writeString(folder.resolve("found.tsv"), formulas());
        Path gold = Files.writeString(folder.resolve("gold.tsv"), CAPITAL.getURI() + "\t=1+1 of\tinverse\n");
        Process scoring = new ProcessBuilder(
                        "python3", scorer.toString(), gold.toString(), found.toString(), "--top", "1")
                .redirectErrorStream(true)
                .start();
        assertThat(new String(scoring.getInputStream().readAllBytes(), UTF_8))
                .contains("strict P 1.000  R 1.000  F1 1.000");
    }

    private static String formulas() {
        return new TestLexicon(
                        folder,
                        Stream.of("=1+1", "+x", "-x", "@SUM(A1)", "\"=x", "a\t=b")
                                .map(head ->
                                        sense(CAPITAL, new Phrase(Frame.NOUN_PP, head, "of", Direction.INVERSE), 0.9))
                                .toList())
                .dump(Dialect.ONTOLEX, Format.TSV);
    }

    private static List<String> select(Dialect dialect, String query) {
        String prefixes = dialect.prefixes().entrySet().stream()
                .map(prefix -> "PREFIX " + prefix.getKey() + ": <" + prefix.getValue() + ">\n")
                .collect(Collectors.joining());
        Graph dump = lexicon.parsed(dialect, Format.TTL);
        RowSet rows = QueryExec.graph(dump).query(prefixes + query).select();
        List<String> texts = new ArrayList<>();
        rows.forEachRemaining(row -> texts.add(rows.getResultVars().stream()
                .filter(row::contains)
                .map(row::get)
                .map(LexiconDumpTest::shortly)
                .collect(Collectors.joining("|"))));
        return texts;
    }

    private static String shortly(Node node) {
        return node.isURI() ? node.getLocalName() : node.getLiteralLexicalForm();
    }
}
