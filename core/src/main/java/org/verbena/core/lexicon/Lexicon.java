package org.verbena.core.lexicon;

import java.util.List;
import java.util.Optional;
import org.apache.jena.graph.Node;
import org.verbena.core.dataset.Snapshot;

/** The phrases of one state of a dataset. */
public final class Lexicon {
    private final Snapshot snapshot;
    private final PhraseBook book;

    private Lexicon(Snapshot snapshot) {
        this.snapshot = snapshot;
        this.book = snapshot.models().get(PhraseBook.KIND);
    }

    public static Lexicon of(Snapshot snapshot) {
        return snapshot.derived(Lexicon.class, Lexicon::new);
    }

    public List<Node> properties() {
        return List.copyOf(snapshot.ontology().properties());
    }

    /** A property's phrases, best first. */
    public List<Sense> lexicalise(Node property, PhraseRequest request) {
        return Selection.of(book.page(property).all(), request, book.cutOff()).stream()
                .limit(request.limit().orElse(Integer.MAX_VALUE))
                .toList();
    }

    /** The sense's IRI, if the lexicon graph holds it. */
    public Optional<Node> senseIri(Sense sense) {
        return Optional.empty();
    }
}
