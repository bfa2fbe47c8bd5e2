package org.verbena.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.apache.jena.graph.Node;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphFactory;
import org.apache.jena.sparql.exec.QueryExec;
import org.apache.jena.vocabulary.RDFS;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.verbena.exploration.QueryBuilder;
import org.verbena.store.dataset.Snapshot;
import org.verbena.store.model.GenerationWriter;
import org.verbena.testing.SharedFiles;

/** The builder's SPARQL beside queries written directly, on the classes and some facts of both slices. No build is needed. */
@Tag("slow")
class BuilderAnswersIT {
    private static final String DBO = "http://dbpedia.org/ontology/";
    private static final String WD = "http://www.wikidata.org/entity/";
    private static final String WDT = "http://www.wikidata.org/prop/direct/";
    private static final String PREFIXES =
            "PREFIX dbo: <%s> PREFIX wd: <%s> PREFIX wdt: <%s> PREFIX rdfs: <%s> ".formatted(DBO, WD, WDT, RDFS.uri);

    @TempDir
    Path models;

    private final DatasetGraph dataset = DatasetGraphFactory.create();

    @Test
    void onDbpedia() throws IOException {
        RDFParser.source(SharedFiles.get("data/dbpedia/ontology.owl.gz").toString())
                .lang(Lang.RDFXML)
                .parse(dataset);
        load(
                "data/dbpedia/types.nt.gz",
                "Writer>",
                "/Poet>",
                "/Historian>",
                "/City>",
                "/Capital>",
                "/Film>",
                "/College>");
        load("data/dbpedia/objects.nt.gz", "/birthPlace>", "/athletics>", "/director>");
        QueryBuilder builder = builder();

        assertThat(answers(builder, DBO + "Writer", DBO + "birthPlace", DBO + "City"))
                .hasSize(204)
                .isEqualTo(direct("?x a/rdfs:subClassOf* dbo:Writer ; dbo:birthPlace/a dbo:City"));
        assertThat(answers(builder, DBO + "Film", DBO + "director", null))
                .isNotEmpty()
                .isEqualTo(direct("?x a dbo:Film ; dbo:director []"));
        assertThat(answers(builder, DBO + "College", DBO + "athletics", null))
                .isEqualTo(direct("?x a dbo:College ; dbo:athletics []"));
    }

    @Test
    void onWikidata() throws IOException {
        load("data/wikidata/facts.nt.gz", "/P31>", "/P279>", "/P19>");
        String humanBornInCity =
                "?city wdt:P31/wdt:P279* wd:Q515 . ?x wdt:P19 ?city ; wdt:P31 ?class . ?class wdt:P279* wd:Q5";

        assertThat(answers(builder(), WD + "Q5", WDT + "P19", WD + "Q515"))
                .hasSize(10_184)
                .isEqualTo(direct(humanBornInCity));
    }

    private void load(String file, String... wanted) throws IOException {
        try (BufferedReader in = new BufferedReader(
                new InputStreamReader(new GZIPInputStream(Files.newInputStream(SharedFiles.get(file))), UTF_8))) {
            String kept = in.lines()
                    .filter(line -> Stream.of(wanted).anyMatch(line::contains))
                    .collect(Collectors.joining("\n"));
            RDFParser.fromString(kept, Lang.NTRIPLES).checking(false).parse(dataset);
        }
    }

    private QueryBuilder builder() {
        return QueryBuilder.of(new Snapshot(dataset, new GenerationWriter(models, Map.of()).finish()));
    }

    private Set<Node> answers(QueryBuilder builder, String concept, String property, @Nullable String target) {
        String request = "{tree: {concepts: ['%s'], relations: [{property: '%s', target: {concepts: [%s]}}]}}"
                .formatted(concept, property, target == null ? "" : "'" + target + "'");
        String sparql = builder.sparql(JsonParser.parseString(request).getAsJsonObject());
        assertThat(sparql).hasSizeLessThan(600);
        return run(sparql);
    }

    private Set<Node> direct(String pattern) {
        return run(PREFIXES + "SELECT ?x { " + pattern + " }");
    }

    private Set<Node> run(String sparql) {
        try (QueryExec execution = QueryExec.dataset(dataset).query(sparql).build()) {
            return execution.select().stream().map(row -> row.get("x")).collect(Collectors.toSet());
        }
    }
}
