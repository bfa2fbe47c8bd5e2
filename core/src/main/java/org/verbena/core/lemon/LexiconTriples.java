package org.verbena.core.lemon;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.vocabulary.DCTerms;
import org.apache.jena.vocabulary.RDFS;
import org.apache.jena.vocabulary.VOID;
import org.verbena.core.lemon.SenseTriples.Signature;
import org.verbena.core.lexicon.ClassNouns;
import org.verbena.core.lexicon.Lexicon;
import org.verbena.core.lexicon.Lexicon.Listed;
import org.verbena.core.lexicon.PhraseRequest;
import org.verbena.ontology.Ontology;
import org.verbena.store.LexTerm;
import org.verbena.store.Progress;
import org.verbena.store.dataset.Snapshot;

/** The lexicon as triples, each once and in a fixed order. The stored graph and every RDF dump are made of these. */
final class LexiconTriples {
    private final Snapshot snapshot;
    private final Dialect dialect;
    private final PhraseRequest request;
    private final Consumer<Triple> out;
    private final LemonIris iris;
    private final EntryTriples entries;
    private final SenseTriples senses;
    private final Set<LexicalEntry> written = new HashSet<>();

    LexiconTriples(Snapshot snapshot, Dialect dialect, PhraseRequest request, Consumer<Triple> out) {
        this.snapshot = snapshot;
        this.dialect = dialect;
        this.request = request;
        this.out = out;
        this.iris = LemonIris.of(snapshot);
        this.entries = new EntryTriples(dialect, iris, out);
        this.senses = new SenseTriples(dialect, iris, out);
    }

    void writeAll(Progress progress) {
        List<Node> properties = Lexicon.of(snapshot).properties();
        writeMetadata();
        try (Progress.Stage stage = progress.stage("Describing the lexicon", properties.size())) {
            for (Node property : properties) {
                writeProperty(property);
                stage.advance(1);
            }
        }
        ClassNouns.of(snapshot).classes().forEach(this::writeClass);
        out.accept(size(iris, written.size()));
    }

    /** A property's senses, with the entries and prepositions that they use. */
    void writeProperty(Node property) {
        Signature signature = Signature.of(Ontology.of(snapshot), property, senses.dialect());
        List<Listed> listed = Lexicon.of(snapshot).listed(property, request);
        for (int i = 0; i < listed.size(); i++) {
            writeOnce(LexicalEntry.of(listed.get(i).sense().phrase()));
            senses.write(listed.get(i), i + 1, signature);
        }
    }

    /** The OntoLex shapes refuse a number as {@code lime:lexicalEntries}, so VoID counts the entries. */
    static Triple size(LemonIris iris, long entries) {
        return Triple.create(iris.lexicon(), VOID.entities.asNode(), LemonLiterals.count(entries));
    }

    void writeClass(Node type) {
        List<String> nouns = ClassNouns.of(snapshot).nouns(type);
        for (int i = 0; i < nouns.size(); i++) {
            LexicalEntry entry = LexicalEntry.ofClass(nouns.get(i));
            writeOnce(entry);
            ResourceWriter sense =
                    senses.writeClass(type, entry, iris.classSense(Ontology.of(snapshot), type, nouns.get(i)));
            if (i > 0) {
                sense.with(LexTerm.RANK.node(), LemonLiterals.count(i + 1));
            }
        }
    }

    private void writeOnce(LexicalEntry entry) {
        if (written.add(entry)) {
            if (!entry.marker().isEmpty()) {
                writeOnce(LexicalEntry.preposition(entry.marker()));
            }
            entries.write(entry);
        }
    }

    private void writeMetadata() {
        ResourceWriter lexicon = new ResourceWriter(iris.lexicon(), out)
                .a(dialect.lime("Lexicon"))
                .with(dialect.lime("language"), LemonLiterals.string("en"))
                .with(DCTerms.title.asNode(), LemonLiterals.english("Verbena lexicon"))
                .with(Dialect.prov("wasGeneratedBy"), iris.build());
        if (dialect == Dialect.ONTOLEX) {
            lexicon.with(dialect.lime("linguisticCatalog"), NodeFactory.createURI(dialect.catalogue()));
            new ResourceWriter(iris.named("lexicalizations"), out)
                    .a(dialect.lime("LexicalizationSet"))
                    .with(dialect.lime("language"), LemonLiterals.string("en"))
                    .with(dialect.lime("lexiconDataset"), iris.lexicon())
                    .with(dialect.lime("lexicalizationModel"), NodeFactory.createURI(Dialect.MODULES + "all"));
            senses.writeZeroFrequency();
        }
        Node verbena = iris.named("verbena");
        new ResourceWriter(iris.build(), out)
                .a(Dialect.prov("Activity"))
                .with(Dialect.prov("wasAssociatedWith"), verbena)
                .with(Dialect.prov("used"), iris.corpus());
        new ResourceWriter(verbena, out)
                .a(Dialect.prov("SoftwareAgent"))
                .with(RDFS.Nodes.label, LemonLiterals.string("Verbena"));
        new ResourceWriter(iris.corpus(), out)
                .a(Dialect.prov("Entity"))
                .with(RDFS.Nodes.label, LemonLiterals.english("The data and text that the build read"));
    }
}
