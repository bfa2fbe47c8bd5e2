package org.verbena.spark;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Made-up facts and articles, with each case that makes the join between them hard. */
record Corpus(Path facts, Path names, Path texts) {
    private static final int PEOPLE = 1500;
    private static final int TOWNS = 300;
    private static final int TEXT_FILES = 6;
    private static final String PREFIXES = """
            @prefix : <http://example.org/> .
            @prefix dbo: <http://dbpedia.org/ontology/> .
            @prefix owl: <http://www.w3.org/2002/07/owl#> .
            @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
            @prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
            """;

    static Corpus write(Path folder) throws IOException {
        Corpus corpus = new Corpus(folder.resolve("facts.ttl"), folder.resolve("names.ttl"), folder.resolve("texts"));
        StringBuilder facts = new StringBuilder(PREFIXES);
        StringBuilder names = new StringBuilder(PREFIXES);
        List<String> articles = new ArrayList<>();
        Random random = new Random(1);
        for (int town = 0; town < TOWNS; town++) {
            // A chain of aliases, a redirect that gives another name, and more namesakes than mining will consider.
            names.append("""
                    :town%1$d rdfs:label "%2$s"@en, "Bourg %1$d"@fr ; a :Town ; owl:sameAs :a%1$d .
                    :b%1$d owl:sameAs :a%1$d .
                    :Old_%2$s dbo:wikiPageRedirects :b%1$d .
                    :street%1$d rdfs:label "High Street (%2$s)" ; :location :town%1$d .
                    """.formatted(town, name(town) + "ton"));
        }
        // A Wikibase, whose type property shows only in triples that most executors never get.
        names.append("""
                <http://example.org/entity/P2> rdfs:label "instance of"@en ;
                    <http://wikiba.se/ontology#directClaim> <http://example.org/prop/direct/P2> .
                """);
        for (int person = 0; person < PEOPLE; person++) {
            int born = random.nextInt(TOWNS);
            int died = random.nextInt(TOWNS);
            int teacher = random.nextInt(PEOPLE);
            int year = 1800 + random.nextInt(20);
            facts.append("""
                    :%s :birthPlace :town%d ; :deathPlace :b%d ; :teacher :%s ; :home :street%2$d ; a :Person ;
                        :birthDate "%d-03-04"^^xsd:date ; :number "0%d"^^xsd:integer .
                    """.formatted(iri(person), born, died, iri(teacher), year, 2 + person % 5));
            facts.append("""
                    :%s <http://example.org/prop/direct/P2> :Painter ; <http://example.org/prop/P5> :town%d .
                    """.formatted(iri(person), born));
            String text = """
                    %s was a painter. She was born on 4 March %d. She grew up in %ston and lived on High Street.
                    She played as %d. She died in Old %ston. %s taught %1$s. %3$ston was painted by %1$s.""".formatted(label(person), year, name(born), 2 + person % 5, name(died), label(teacher));
            articles.add(new Gson().toJson(Map.of("title", label(person), "text", text)));
        }
        Files.writeString(corpus.facts(), facts);
        Files.writeString(corpus.names(), names);
        Files.createDirectories(corpus.texts());
        for (int file = 0; file < TEXT_FILES; file++) {
            Files.write(
                    corpus.texts().resolve("wiki_0" + file),
                    articles.subList(file * PEOPLE / TEXT_FILES, (file + 1) * PEOPLE / TEXT_FILES));
        }
        // A page that only its heading ties to an entity, and a file that is passed over.
        Files.writeString(
                corpus.texts().resolve("page.html"),
                "<title>Lives</title><h1>%s</h1><p>She never played as 2.".formatted(label(0)));
        Files.writeString(corpus.texts().resolve("damaged.pdf"), "%PDF-1.7");
        return corpus;
    }

    /** People have no labels, so their IRIs name them. */
    private static String iri(int person) {
        return label(person).replace(' ', '_');
    }

    private static String label(int person) {
        return name(person % 50) + "a " + name(person) + "son";
    }

    private static String name(int number) {
        return "" + "BDFGKLMNPRSTV".charAt(number % 13) + "aeiou".charAt(number / 13 % 5)
                + "bdgklmnprstv".charAt(number / 65 % 12) + "aeiou".charAt(number / 780) + "l";
    }
}
