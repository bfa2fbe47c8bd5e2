package org.verbena.cli.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.sparql.exec.QueryExec;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.verbena.cli.DemoStore;
import org.verbena.cli.server.Server;
import org.verbena.cli.server.ServerOptions;
import org.verbena.store.disk.Store;

/** The workbench and the console in Chromium, on the demo store. */
class WorkbenchIT {
    private static final String DBO = "http://dbpedia.org/ontology/";
    private static final String CHOSEN_PHRASE = ".candidates .open .words strong";

    @TempDir
    static Path folder;

    private static Browser browser;
    private static Store store;
    private static Server server;

    @BeforeAll
    static void start() {
        browser = new Browser(folder.resolve("profile"));
        store = Store.open(DemoStore.copyTo(folder.resolve("store")));
        server = Server.start(store, ServerOptions.onPort(0));
    }

    @AfterAll
    static void stop() throws Exception {
        for (AutoCloseable part : new AutoCloseable[] {browser, server, store}) {
            if (part != null) {
                part.close();
            }
        }
    }

    @BeforeEach
    void lockAndWiden() {
        browser.resize(1280);
        browser.open(server.address() + "lex/icon.svg");
        browser.run("sessionStorage.clear()");
        browser.problems();
    }

    @AfterEach
    void noScriptFailedAndNoPolicyWasBroken() {
        assertThat(browser.problems()).allMatch(problem -> problem.contains("responded with a status of 4"));
    }

    @Test
    void anExampleQueryRunsInTheConsole() {
        open("overview");
        browser.open(browser.find("a.example").getDomProperty("href"));
        browser.awaitText(".CodeMirror", "lex:lexicalise");
        browser.find(".yasqe_queryButton").click();
        browser.awaitText(".yasr_results", "forward");
        assertThat(browser.texts(".yasr_results tbody tr")).hasSize(5);
        // Fuseki's own editor would ask prefix.cc for prefixes, and the server's policy stops it.
        browser.open("about:blank");
        assertThat(browser.problems())
                .allMatch(problem -> problem.contains("prefix.cc") || problem.contains("fetch"))
                .noneMatch(problem -> problem.contains("net::ERR"));
    }

    @Test
    void aPhraseIsFoundWithItsEvidence() {
        open("lexicon");
        browser.press("/", "die in", Keys.ENTER);
        browser.awaitText(".review h1", "death place");
        browser.awaitText(CHOSEN_PHRASE, "die in");
        assertThat(browser.texts(".attestation mark.object")).isNotEmpty();
        assertThat(browser.texts(".attestation blockquote")).allMatch(sentence -> sentence.contains("die"));
        assertThat(browser.texts(".reasons .weight")).isNotEmpty();

        browser.press("/", "qqzzqq");
        browser.awaitText(".rows", "Nothing matches");
    }

    @Test
    void curatingByKeyboardChangesWhatSparqlAnswers() {
        List<String> before = phrases("birthPlace");
        open("lexicon?property=" + DBO + "birthPlace");
        browser.press("k".repeat(12));
        browser.awaitText(CHOSEN_PHRASE, before.get(0));
        browser.press("r");
        browser.find("#unlock[open]");
        browser.press("guess", Keys.ENTER);
        browser.awaitText("#unlock .problem", "not the password");
        unlock();
        browser.awaitText(".candidates .rejected strong", before.get(0));
        assertThat(phrases("birthPlace")).doesNotContain(before.get(0));

        browser.press("u");
        browser.awaitText("#toast", "Undid");
        assertThat(phrases("birthPlace")).isEqualTo(before);

        browser.press("+", "hails from");
        browser.awaitText(".preview", " hails from ");
        browser.press(Keys.ENTER);
        browser.awaitText(".candidates .accepted.open", "hail from");
        assertThat(phrases("birthPlace")).contains("hail from");
        browser.press("v");
        browser.awaitText(".candidates .accepted.open", "inverse");
    }

    @Test
    void anImportIsPreviewedMadeAndUndone() throws Exception {
        List<String> before = phrases("spouse");
        Path sheet = Files.writeString(
                folder.resolve("sheet.csv"), "property;phrase;notes\r\n" + DBO + "spouse;{s} <b>wed</b> {o};new\r\n");
        open("overview");
        browser.find(".card:has(.import) input[type=file]").sendKeys(sheet.toString());
        unlock();
        browser.awaitText(".import .report", "{s} <b>wed</b> {o}");
        browser.find("input[name=replace]").click();
        browser.awaitText(".import .report", "does not list them");
        assertThat(phrases("spouse")).isEqualTo(before);

        browser.click(".import button", "Import");
        browser.awaitText(".import .report", "accepted 1 phrase");
        assertThat(phrases("spouse")).containsExactly("<b>wed</b>");

        browser.reload();
        browser.click(".undo-import button", "Undo the last import");
        browser.awaitText(".import .report", "Undid the import of sheet.csv");
        assertThat(phrases("spouse")).isEqualTo(before);
    }

    @Test
    void theHeatMapGivesEachCellsReason() {
        open("compatibility?against=classes&rows=" + DBO + "Person&classes=" + DBO + "Person");
        browser.find("[aria-label='Add a class']").sendKeys("city", Keys.ENTER);
        browser.awaitText(".map tbody th", "city");
        browser.find(".cell").sendKeys(Keys.ARROW_DOWN);
        browser.awaitText(".verdict", "city and person");
        assertThat(browser.texts(".verdict").get(0)).contains("Does not fit", "Reason: ");
    }

    @Test
    void aQueryGrowsByClicking() {
        open("query");
        pick("writer", "a writer");
        browser.awaitText(".query", "I am looking for a writer.");
        pick("was born", "born in");
        browser.awaitText(".sparql", "birthPlace");
        browser.click(".query button", "a place");
        browser.click(".segments button", "Fix to a value");
        pick("London", "London");
        browser.awaitText(".query", "born in London.");
        browser.settle();
        List<String> londoners = browser.texts(".answers li");
        assertThat(londoners).isNotEmpty();

        browser.reload();
        browser.click(".query button", "London");
        browser.awaitText(".query [aria-pressed=true]", "London");
        browser.click("button.edit", "Delete");
        browser.awaitText(".query", "I am looking for a writer.");
        browser.settle();
        assertThat(browser.texts(".answers li")).containsAll(londoners).hasSizeGreaterThan(londoners.size());

        browser.click(".segments button", "Add a relation");
        browser.settle();
        assertThat(browser.texts(".suggestion.unfit")).isEmpty();
        browser.click("label", "Show filtered-out");
        browser.awaitText(".suggestion.unfit", "filtered out");
    }

    @Test
    void aSuggestionTellsItsAnswersAndASubstituteReplacesTheChosenWord() {
        String tree = "{\"concepts\":[\"%1$sWriter\",\"%1$sPhilosopher\"]}".formatted(DBO);
        open("query?focus=0&tree=" + URLEncoder.encode(tree, StandardCharsets.UTF_8));
        browser.click(".query button", "a philosopher");
        browser.settle();
        assertThat(browser.texts(".query [aria-pressed=true]")).containsExactly("a philosopher");
        browser.click(".segments button", "Substitute");
        browser.settle();
        String count = browser.texts(".suggestion .count").get(0);
        assertThat(count).matches("\\d+ answers?");

        browser.click(".suggestion .label", "a person");
        browser.awaitText(".query", "I am looking for a writer.");
        browser.awaitText(".answers", count);
    }

    @Test
    void anUploadIsBuiltAndItsMarkupStaysText() throws IOException {
        String markup = "<script>alert(1)</script> <img src=x>";
        Path file = Files.writeString(folder.resolve("more facts.ttl"), """
                PREFIX : <http://example.org/>
                PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
                :mentor rdfs:comment "%1$s" ; rdfs:domain :Pupil .
                :Pupil rdfs:label "%1$s" .
                :ann a :Pupil ; :mentor :bea ; rdfs:label "%1$s" .
                :bea rdfs:label "Bea" .
                """.formatted(markup));
        open("overview");
        browser.find("input[type=file][multiple]").sendKeys(file.toString());
        unlock();
        browser.click("button:enabled", "Add 1 file and rebuild");
        browser.awaitText(".rebuild", "Rebuilding");
        assertThat(phrases("deathPlace")).contains("die in");
        browser.awaitText(".rebuild", "The new models are in use");

        open("lexicon?property=http://example.org/mentor");
        assertThat(browser.texts(".review header p")).containsExactly(markup);
        assertThat(browser.texts(".open .sentence mark.subject")).containsExactly(markup);
        assertThat(browser.texts("main script, main img")).isEmpty();
    }

    @Test
    void uploadsOutlastABadFileAndARestart() throws IOException {
        Path good = Files.writeString(folder.resolve("good.ttl"), "<urn:example:a> <urn:example:b> 1 .");
        Path bad = Files.writeString(folder.resolve("bad.ttl"), "<urn:example:a> <urn:example:b> [ .");
        open("overview");
        browser.find("input[type=file][multiple]").sendKeys(good + "\n" + bad);
        unlock();
        browser.click("button:enabled", "Add 2 files and rebuild");
        browser.awaitText(
                ".rebuild", "bad.ttl was discarded: correct it and upload it again. 1 file is still waiting.");
        browser.awaitText("button.primary", "Add 1 file and rebuild");

        // What a server leaves when it is killed while it rebuilds.
        server.close();
        Path uploads = store.folder().resolve("uploads");
        Files.move(uploads.resolve("waiting"), uploads.resolve("99"));
        Files.writeString(uploads.resolve("unfinished"), "99\n");
        server = Server.start(store, ServerOptions.onPort(0));

        open("overview");
        browser.awaitText(".rebuild", "The server stopped during the last rebuild. 1 file is still waiting.");
        browser.click("button", "Discard files");
        unlock();
        browser.await(
                "the notice to go", () -> browser.texts(".rebuild .notice").isEmpty());
    }

    @ParameterizedTest
    @ValueSource(strings = {"overview", "lexicon", "lexicon?property=" + DBO + "deathPlace", "compatibility", "query"})
    void aPageFitsANarrowWindowAndAsksNoOtherHost(String page) {
        browser.resize(380);
        open(page);
        assertThat(browser.texts(".state.failed")).isEmpty();
        assertThat(browser.run("""
                return [...document.querySelectorAll('html, main, .detail, .rows')]
                    .filter(box => box.scrollWidth > box.clientWidth).length""")).isEqualTo(0L);
        assertThat((List<?>) browser.run("return performance.getEntriesByType('resource').map(entry => entry.name)"))
                .isNotEmpty()
                .allMatch(address -> address.toString().startsWith(server.address() + "lex/"));
    }

    @Test
    void aFailureNamesItsCause() {
        open("lexicon?property=urn:example:gone");
        browser.awaitText(".state.failed", "no property <urn:example:gone>");
    }

    private static void open(String page) {
        browser.open(server.address() + "lex/#/" + page);
        browser.settle();
    }

    private static void unlock() {
        browser.find("#unlock[open]");
        browser.press(server.password(), Keys.ENTER);
    }

    private static void pick(String search, String label) {
        browser.settle();
        List<String> before = browser.texts(".suggestion");
        browser.find("[aria-label='Search suggestions']").sendKeys(search);
        browser.await(
                "suggestions for " + search, () -> !browser.texts(".suggestion").equals(before));
        browser.settle();
        browser.click(".suggestion .label", label);
    }

    private static List<String> phrases(String property) {
        try (QueryExec query = QueryExec.service(server.sparqlEndpoint().toString())
                .query("SELECT ?phrase { <" + DBO + property + "> <urn:verbena:lex#lexicalise> ?phrase }")
                .build()) {
            return Iter.iter(query.select())
                    .map(row -> row.get("phrase").getLiteralLexicalForm())
                    .toList();
        }
    }
}
