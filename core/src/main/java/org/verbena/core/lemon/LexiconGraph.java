package org.verbena.core.lemon;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.vocabulary.VOID;
import org.verbena.core.decision.TermKind;
import org.verbena.core.lexicon.ClassNouns;
import org.verbena.core.lexicon.Lexicon;
import org.verbena.core.lexicon.PhraseRequest;
import org.verbena.store.Lex;
import org.verbena.store.Progress;
import org.verbena.store.dataset.Snapshot;

/** Keeps the lexicon graph equal to the lexicon. Runs inside a write transaction, and writes only what differs. */
public final class LexiconGraph {
    private static final Node ENTRY = Dialect.ONTOLEX.lime("entry");
    private static final Node SENSE = Dialect.ONTOLEX.core("sense");
    private static final Node REFERENCE = Dialect.ONTOLEX.core("reference");
    private static final Node SUBJECT_OF_PROPERTY = Dialect.ONTOLEX.synsem("subjOfProp");
    private static final Node MARKER = Dialect.ONTOLEX.synsem("marker");

    private final Snapshot snapshot;
    private final DatasetGraph dataset;
    private final LemonIris iris;

    private LexiconGraph(Snapshot snapshot) {
        this.snapshot = snapshot;
        this.dataset = snapshot.dataset();
        this.iris = LemonIris.of(snapshot);
    }

    /** Brings the whole graph up to date, and names the snapshot's generation in it. */
    public static void publish(Snapshot snapshot, Progress progress) {
        new LexiconGraph(snapshot).publishAll(progress);
    }

    /** Brings the senses of some properties or classes up to date, with the entries that they use or no longer use. */
    public static void update(Snapshot snapshot, TermKind kind, Collection<Node> terms) {
        LexiconGraph graph = new LexiconGraph(snapshot);
        Set<Node> listed = Set.copyOf(
                kind == TermKind.CLASS
                        ? ClassNouns.of(snapshot).classes()
                        : Lexicon.of(snapshot).properties());
        terms.forEach(term -> graph.updateTerm(kind, term, listed.contains(term)));
        graph.updateSize();
    }

    private void publishAll(Progress progress) {
        Set<Triple> missing = new LinkedHashSet<>();
        missing.add(Triple.create(
                iris.lexicon(),
                Lex.GENERATION,
                LemonLiterals.string(snapshot.models().id())));
        new LexiconTriples(snapshot, Dialect.ONTOLEX, PhraseRequest.DEFAULT, missing::add).writeAll(progress);
        List<Triple> stale = new ArrayList<>();
        dataset.find(Lex.LEXICON_GRAPH, Node.ANY, Node.ANY, Node.ANY).forEachRemaining(quad -> {
            if (!missing.remove(asWritten(quad.asTriple()))) {
                stale.add(quad.asTriple());
            }
        });
        try (Progress.Stage stage = progress.stage("Publishing the lexicon", (long) stale.size() + missing.size())) {
            for (Triple triple : stale) {
                delete(triple);
                stage.advance(1);
            }
            for (Triple triple : missing) {
                add(triple);
                stage.advance(1);
            }
        }
    }

    /** A term that the data lacks is listed only while it has decisions. */
    private void updateTerm(TermKind kind, Node term, boolean listed) {
        Set<Triple> wanted = new LinkedHashSet<>();
        LexiconTriples triples = new LexiconTriples(snapshot, Dialect.ONTOLEX, PhraseRequest.DEFAULT, wanted::add);
        if (listed && kind == TermKind.CLASS) {
            triples.writeClass(term);
        } else if (listed) {
            triples.writeProperty(term);
        }
        List<Triple> stale = storedSenses(kind, term).stream()
                .filter(triple -> !wanted.contains(asWritten(triple)))
                .toList();
        stale.forEach(this::delete);
        wanted.stream()
                .filter(triple -> !contains(triple.getSubject(), triple.getPredicate(), triple.getObject()))
                .forEach(this::add);
        for (Triple triple : stale) {
            if (triple.getPredicate().equals(SENSE) && !contains(triple.getSubject(), SENSE, Node.ANY)) {
                removeEntry(triple.getSubject());
            }
        }
    }

    /** The triples of a term's senses as a property, or as a class. */
    private List<Triple> storedSenses(TermKind kind, Node term) {
        List<Triple> triples = new ArrayList<>();
        for (Triple reference : find(Node.ANY, REFERENCE, term)) {
            Node sense = reference.getSubject();
            if (contains(sense, SUBJECT_OF_PROPERTY, Node.ANY) == (kind == TermKind.PROPERTY)) {
                triples.addAll(find(Node.ANY, SENSE, sense));
                triples.addAll(withParts(sense));
            }
        }
        return triples;
    }

    private void removeEntry(Node entry) {
        List<Triple> triples = withParts(entry);
        triples.forEach(this::delete);
        delete(Triple.create(iris.lexicon(), ENTRY, entry));
        for (Triple triple : triples) {
            if (triple.getPredicate().equals(MARKER) && !contains(Node.ANY, MARKER, triple.getObject())) {
                removeEntry(triple.getObject());
            }
        }
    }

    private void updateSize() {
        Triple size = LexiconTriples.size(
                iris,
                dataset.stream(Lex.LEXICON_GRAPH, iris.lexicon(), ENTRY, Node.ANY)
                        .count());
        List<Triple> stored = find(iris.lexicon(), VOID.entities.asNode(), Node.ANY);
        if (!stored.equals(List.of(size))) {
            stored.forEach(this::delete);
            add(size);
        }
    }

    private List<Triple> withParts(Node owner) {
        List<Triple> triples = new ArrayList<>(find(owner, Node.ANY, Node.ANY));
        Set<Node> parts = new LinkedHashSet<>();
        for (int i = 0; i < triples.size(); i++) {
            Node object = triples.get(i).getObject();
            if (LemonIris.isPart(object, owner) && parts.add(object)) {
                triples.addAll(find(object, Node.ANY, Node.ANY));
            }
        }
        return triples;
    }

    private static Triple asWritten(Triple stored) {
        return Triple.create(stored.getSubject(), stored.getPredicate(), LemonLiterals.asWritten(stored.getObject()));
    }

    private List<Triple> find(Node subject, Node predicate, Node object) {
        return dataset.stream(Lex.LEXICON_GRAPH, subject, predicate, object)
                .map(Quad::asTriple)
                .toList();
    }

    private boolean contains(Node subject, Node predicate, Node object) {
        return dataset.contains(Lex.LEXICON_GRAPH, subject, predicate, object);
    }

    private void add(Triple triple) {
        dataset.add(Quad.create(Lex.LEXICON_GRAPH, triple));
    }

    private void delete(Triple triple) {
        dataset.delete(Quad.create(Lex.LEXICON_GRAPH, triple));
    }
}
