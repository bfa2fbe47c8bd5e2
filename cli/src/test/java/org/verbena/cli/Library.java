package org.verbena.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.verbena.core.curation.Curator;
import org.verbena.english.phrase.Direction;
import org.verbena.store.disk.Store;

/** A dataset small enough to build many times over. */
final class Library {
    static final String PREFIXES = """
            PREFIX : <http://example.org/>
            PREFIX owl: <http://www.w3.org/2002/07/owl#>
            PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
            """;
    static final String RDF = PREFIXES + """
            :library a owl:Ontology ; owl:imports <http://example.org/people> .
            :Book a owl:Class ;
                rdfs:subClassOf [ a owl:Restriction ; owl:onProperty :author ; owl:someValuesFrom :Writer ] .
            :author a owl:ObjectProperty ; rdfs:domain :Book ; rdfs:range :Writer .
            :Emma a :Book ; rdfs:label "Emma"@en ; :author :Austen ; :loan [ :days 14 ] ;
                rdfs:comment "Emma is a novel. It was written by Jane Austen."@en .
            :Austen a :Writer ; rdfs:label "Jane Austen"@en .
            """;
    static final Node AUTHOR = NodeFactory.createURI("http://example.org/author");
    static final String CURATED = "penned by";

    private Library() {}

    static Path write(Path file, String text) {
        try {
            Files.createDirectories(file.getParent());
            return Files.writeString(file, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Builds {@code folder/store} from {@code folder/library.ttl}, and curates one phrase. */
    static Path curatedStore(Path folder) {
        Path store = folder.resolve("store");
        Cli.run("build", store, write(folder.resolve("library.ttl"), RDF)).succeeded();
        try (Store open = Store.open(store)) {
            new Curator(open.data()).add(AUTHOR, CURATED, Direction.FORWARD);
        }
        return store;
    }

    /** Asks for the phrases of {@code :author}. */
    static Cli.Result lexicalise(Path store) {
        return Cli.run("query", store, "SELECT ?phrase { <" + AUTHOR + "> <urn:verbena:lex#lexicalise> ?phrase }");
    }
}
