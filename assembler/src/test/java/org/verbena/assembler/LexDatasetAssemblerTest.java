package org.verbena.assembler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.jena.assembler.Assembler;
import org.apache.jena.assembler.exceptions.AssemblerException;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.query.Dataset;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.assembler.AssemblerUtils;
import org.apache.jena.sparql.exec.QueryExec;
import org.apache.jena.tdb2.DatabaseMgr;
import org.apache.jena.tdb2.sys.TDBInternal;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.verbena.core.lexicon.Candidate;
import org.verbena.core.lexicon.Evidence;
import org.verbena.core.lexicon.PhraseBook;
import org.verbena.core.lexicon.Sense;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Frame;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.phrase.Usage;
import org.verbena.store.Lex;
import org.verbena.store.Progress;
import org.verbena.store.SchemaProperties;
import org.verbena.store.dataset.LexicalData;
import org.verbena.store.model.GenerationWriter;
import org.verbena.store.tdb.Compaction;

class LexDatasetAssemblerTest {
    private static final String PREFIXES = """
            PREFIX lex:  <urn:verbena:lex#>
            PREFIX ja:   <http://jena.hpl.hp.com/2005/11/Assembler#>
            PREFIX tdb2: <http://jena.apache.org/2016/tdb#>
            <urn:test:tdb2> a tdb2:DatasetTDB2 ; tdb2:location <tdb2> .
            """;
    private static final String STANDARD = "lex:dataset <urn:test:tdb2> ; lex:models <models>";
    private static final Node PROPERTY = NodeFactory.createURI("http://example.org/deathPlace");

    private Path folder;
    private DatasetGraph database;

    @BeforeEach
    void buildStore(@TempDir Path temporary) throws IOException {
        folder = Files.createDirectory(temporary.resolve("my store, 100%"));
        database = DatabaseMgr.connectDatasetGraph(folder.resolve("tdb2").toString());
        database.executeWrite(() -> database.add(
                Lex.LEXICON_GRAPH, Lex.LEXICON_GRAPH, Lex.GENERATION, NodeFactory.createLiteralString("1")));
        writeModels("models", "die");
    }

    @AfterEach
    void release() {
        TDBInternal.expel(database, true);
    }

    @Test
    void findsItsPathsBesideTheConfigFile() throws IOException {
        assertThat(bestPhrase(assemble(STANDARD))).isEqualTo("die in");
    }

    @Test
    void twoDatasetsKeepTheirModelsApartEvenOverOneDatabase() throws IOException {
        writeModels("other", "perish");
        DatasetGraph one = assemble(STANDARD);
        DatasetGraph other = assemble("lex:dataset <urn:test:tdb2> ; lex:models <other>");

        assertThat(List.of(bestPhrase(one), bestPhrase(other))).containsExactly("die in", "perish in");
        assertThat(LexicalData.in(database.getContext())).isEmpty();
    }

    @Test
    void namesTheTypeAndSubclassProperties() throws IOException {
        DatasetGraph dataset = assemble(STANDARD + " ; lex:typeProperty <urn:p:2> ; lex:subclassProperty <urn:p:3>");
        LexicalData data = LexicalData.in(dataset.getContext()).orElseThrow();

        assertThat(dataset.calculateRead(() -> data.snapshot().schemaProperties()))
                .isEqualTo(new SchemaProperties("urn:p:2", "urn:p:3"));
    }

    @Test
    void outlivesCompaction() throws IOException {
        DatasetGraph dataset = assemble(STANDARD);
        assertThat(bestPhrase(dataset)).isEqualTo("die in");

        Compaction.run(dataset, Compaction.OldFolder.DELETE, Progress.SILENT);

        assertThat(bestPhrase(dataset)).isEqualTo("die in");
    }

    @Test
    void aDatasetThatWasNeverBuiltStartsAndRefusesCalls() throws IOException {
        DatasetGraph dataset = assemble("lex:dataset [ a ja:MemoryDataset ] ; lex:models <new>");

        assertThatThrownBy(() -> bestPhrase(dataset)).hasMessageContaining("verbena build");
    }

    @Test
    void aDamagedModelStopsStartUp() throws IOException {
        Path file = folder.resolve("models/1").resolve(PhraseBook.KIND.fileName());
        byte[] bytes = Files.readAllBytes(file);
        bytes[bytes.length / 2] ^= 1;
        Files.write(file, bytes);

        assertThatThrownBy(() -> assemble(STANDARD))
                .isInstanceOf(AssemblerException.class)
                .hasMessageContaining(PhraseBook.KIND.fileName());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            lex:models <models>                                       | needs one lex:dataset
            lex:dataset <urn:test:tdb2>                               | needs one lex:models
            lex:dataset <urn:test:tdb2> ; lex:models <models>, <more> | needs one lex:models
            lex:dataset <urn:test:tdb2> ; lex:models "models"         | must be a folder's IRI
            lex:dataset <urn:test:tdb2> ; lex:models <missing>        | missing
            lex:dataset <urn:test:tdb2> ; lex:models <models> ; lex:typeProperty "P2" | written as an IRI
            lex:dataset "tdb2" ; lex:models <models>                  | must name another dataset
            lex:dataset [ a ja:MemoryModel ] ; lex:models <models>    | is not one
            lex:dataset [ a tdb2:DatasetTDB2 ; tdb2:location "tdb2" ] ; lex:models <models> | tdb2:location <tdb2>
            """)
    void badConfigurationStopsStartUp(String description, String cause) {
        assertThatThrownBy(() -> assemble(description))
                .isInstanceOf(AssemblerException.class)
                .hasMessageContaining(cause);
    }

    private void writeModels(String name, String verb) throws IOException {
        Phrase phrase = new Phrase(Frame.INTRANSITIVE_PP, verb, "in", Direction.FORWARD);
        Candidate candidate = Candidate.of(new Sense(PROPERTY, phrase, Usage.PLAIN, 0.9, Evidence.NONE));
        GenerationWriter models = new GenerationWriter(
                Files.createDirectories(folder.resolve(name).resolve("1")), Map.of());
        models.put(PhraseBook.KIND, new PhraseBook(Map.of(PROPERTY, List.of(candidate))));
        models.finish();
    }

    private DatasetGraph assemble(String description) throws IOException {
        Path file = Files.writeString(
                folder.resolve("config.ttl"), PREFIXES + "<urn:test:lex> a lex:Dataset ; " + description + " .");
        Model configuration = AssemblerUtils.readAssemblerFile(file.toUri().toString());
        return ((Dataset) Assembler.general().open(configuration.getResource("urn:test:lex"))).asDatasetGraph();
    }

    private static String bestPhrase(DatasetGraph dataset) {
        return dataset.calculateRead(() -> QueryExec.dataset(dataset)
                .query("SELECT * { (<" + PROPERTY + "> 1) <urn:verbena:lex#lexicalise> ?phrase }")
                .select()
                .materialize()
                .next()
                .get("phrase")
                .getLiteralLexicalForm());
    }
}
