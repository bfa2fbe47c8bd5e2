package org.verbena.core.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.verbena.core.lemon.TestLexicon;
import org.verbena.core.text.Verbalisation.Unworded;
import org.verbena.ontology.Ontology;

/** Small graphs that were once worded wrongly, each from its properties' names alone. */
class SentenceCasesTest {
    private static TestLexicon lexicon;

    @BeforeAll
    static void build(@TempDir Path folder) {
        lexicon = new TestLexicon(folder, List.of());
    }

    @Test
    void namesTakeTheirArticleAndNumber() {
        assertThat(said("agreement"))
                .contains(
                        "Silas Jones lives in the Netherlands.",
                        "Silas Jones lives in The Hague.",
                        "Silas Jones works for Brill Inc.",
                        "The United States borders Canada.",
                        "Athens is located in Greece.",
                        "The Pebble Islands are located in the North Sea.",
                        "The Alps are located in Europe.");
    }

    @Test
    void anArticleFollowsTheSound() {
        assertThat(said("articles"))
                .map(sentence -> sentence.replaceAll("^Item \\d+ is |\\.$", ""))
                .contains("""
                        a union, a European agency, a one-way street, a ewe, a UX designer, a NATO base, a U-boat, \
                        a unanimous verdict, an uninhabited island, an heir, an hourly service, an MRI scanner, \
                        an mRNA vaccine, an X-ray tube, an 8-bit computer, an 18th-century house, an h2 heading, \
                        an émigré, a SIM card, an FAQ page""".split(", "));
    }

    @Test
    void datesAreInWordsWithTheirPreposition() {
        assertThat(said("bce"))
                .contains(
                        "Ashford was founded in 250 BC.",
                        "Birchby was founded in 1 BC.",
                        "Cray was founded in 79.",
                        "Dunmow was founded in 1850.",
                        "Elmet was founded in 12000 BC.",
                        "Gaius was born on 12 July 100 BC.",
                        "Livia was born on 30 January 58 BC.",
                        "Nora was born in May 1931.",
                        "Otto was born on 4 May 1931.");
    }

    @Test
    void namesKeepTheirBrackets() {
        assertThat(said("brackets-dropped"))
                .contains(
                        "Postgres (production) replicates to Postgres (staging).",
                        "Invoice 7 (cancelled) was approved by Ann Lee.",
                        "Iron (III) is part of Section 12 (b).");
    }

    @Test
    void aForeignPropertyIsRefusedWithTheReason() {
        assertThat(said("german"))
                .filteredOn(text -> !text.contains("is called"))
                .contains(Unworded.FOREIGN_PROPERTY.reason())
                .noneMatch(text -> text.contains("Anna"));
    }

    @Test
    void markupIsNotReadOut() {
        assertThat(said("html"))
                .contains(
                        "The motto of Ashby is Salt & Stone.",
                        "The motto of Bexley is Work well.",
                        "The motto of Corby is “First line second line”.",
                        "Long Pier is a sea wall.");
    }

    @Test
    void noEventIsInvented() {
        assertThat(said("invented-event"))
                .contains(
                        "Ann Lee is the approver of Order 9.",
                        "Ann Lee is the reviewer of Order 9.",
                        "The release date of Game X is 31 January 2091.",
                        "The completion date of Game X is 31 January 2091.");
    }

    @Test
    void listsAreWordedByTheirMembersAndBlankNodesByTheirClass() {
        assertThat(said("lists"))
                .anyMatch(text -> text.matches("Tide Tables .* Una Birch, Ted Ash and Raj Cole\\."))
                .anyMatch(text -> text.matches("Sea Charts .* Una Birch and Ted Ash\\."))
                .contains(
                        "Knots was published by Harbour Press.",
                        "Sails was published by a printer.",
                        Unworded.EMPTY_VALUE.reason())
                .noneMatch(text -> text.matches(".*\\b(nil|seq)\\b.*"));
    }

    @Test
    void everyWordOfALabelSurvives() {
        assertThat(said("name-drops-words"))
                .contains(
                        "Gene A directly negatively regulates Gene B.",
                        "Gene A directly positively regulates Gene B.",
                        "Gene A indirectly negatively regulates Gene B.");
    }

    @Test
    void numbersAreWrittenInFullAndBooleansAsStatements() {
        assertThat(said("numbers"))
                .contains(
                        "The depth of Pool A is 732.",
                        "The depth of Pool B is 4,200,000.",
                        "The depth of Pool C is 0.00003.",
                        "The depth of Pool D is 98765.4321987.",
                        "The depth of Pool E is 0.1.",
                        "The duration of Crossing is 1 hour 30 minutes.",
                        "Pool A is not navigable.",
                        "Pool B is navigable.",
                        "Pool A has no lighthouse.",
                        "Pool B has a lighthouse.");
    }

    @Test
    void shortAndForeignNamesAreNames() {
        assertThat(said("short-names"))
                .contains(
                        "Birch was written in C++.",
                        "Cedar was written in C++.",
                        "Elder was written in R.",
                        "Ann likes R2-D2.",
                        "Bob likes U2.",
                        "Cy likes 1984.",
                        "Di likes Dachau.");
    }

    @Test
    void noFactVanishes() {
        assertThat(said("silently-no-row"))
                .allMatch(text -> text.endsWith("."))
                .contains(
                        "The address of Ann Lee is Head Office.",
                        "The weight of Ann Lee is 60 kilograms.",
                        "Ann Lee lives in München.",
                        "Ann Lee knows Bob Ray.",
                        "A cat is a kind of animal.",
                        "Bo Ek works for Siemens.");
    }

    @Test
    void unitsAndCountsComeWithTheirNumbers() {
        assertThat(said("units-and-values"))
                .contains(
                        "The length of Long Road is 5 kilometres.",
                        "The length of Short Road is 5 metres.",
                        "The width of Short Road is 5 metres.",
                        "Acme was founded in 1999.",
                        "The revenue of Acme is 13,100,000,000.",
                        "Acme is not active.",
                        "Acme has 2,000 confirmed cases.",
                        "Acme has 1 employee.");
    }

    @Test
    void aVerbIsNotReadAsAPluralNoun() {
        List<String> said = said("verb-read-as-noun");
        assertThat(said).contains("Web01 hosts Billing.", "Aspirin is a substance that treats pain.");
        assertThat(said.stream().filter(text -> text.matches("Task A \\w+s Task B\\.")))
                .hasSize(20);
    }

    /** Each triple's sentence, or the reason that it has none. */
    private static List<String> said(String name) {
        lexicon.dataset().executeWrite(() -> {
            lexicon.dataset().getDefaultGraph().clear();
            RDFParser.source(SentenceCasesTest.class.getResourceAsStream(name + ".ttl"))
                    .lang(Lang.TURTLE)
                    .parse(lexicon.dataset());
        });
        return lexicon.read(snapshot ->
                Ontology.of(snapshot).data().find(Node.ANY, Node.ANY, Node.ANY).toList().stream()
                        .map(triple -> Verbaliser.of(snapshot).verbalise(triple, 1))
                        .flatMap(result -> result instanceof Unworded unworded
                                ? Stream.of(unworded.reason())
                                : result.statements().stream().map(Statement::sentence))
                        .toList());
    }
}
