package org.verbena.core.curation;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.verbena.core.decision.Curation;
import org.verbena.core.decision.Decision;
import org.verbena.core.lemon.KnownPhrases;
import org.verbena.core.lemon.StrictIris;
import org.verbena.core.lexicon.ClassNouns;
import org.verbena.core.lexicon.Lexicon;
import org.verbena.core.lexicon.PhraseRequest;
import org.verbena.core.lexicon.Sense;
import org.verbena.english.clause.Templates;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Template;
import org.verbena.english.phrase.Wording;
import org.verbena.ontology.Ontology;
import org.verbena.store.dataset.Snapshot;

/** What a store knows of the terms that an import names. Used inside one transaction. */
final class StorePhrases implements KnownPhrases {
    private static final PhraseRequest EVERY_CANDIDATE = PhraseRequest.best(1_000_000);

    private final Snapshot snapshot;
    private final Ontology ontology;
    private final Map<Node, Node> malformed = new HashMap<>();
    private final Map<Node, Map<Decision.Key, Wording>> byKey = new HashMap<>();
    private final Map<Node, Map<String, Wording>> byTemplate = new HashMap<>();

    private StorePhrases(Snapshot snapshot) {
        this.snapshot = snapshot;
        this.ontology = Ontology.of(snapshot);
    }

    static StorePhrases of(Snapshot snapshot) {
        StorePhrases store = new StorePhrases(snapshot);
        Stream.concat(store.ontology.properties().stream(), store.ontology.classes().stream())
                .filter(term -> !store.isInData(StrictIris.mended(term)))
                .forEach(term -> store.malformed.putIfAbsent(StrictIris.mended(term), term));
        return store;
    }

    /** A dump percent-encodes a malformed IRI. This gives it as the data has it. */
    Node asInData(Node term) {
        return malformed.getOrDefault(term, term);
    }

    boolean isInData(Node term) {
        return ontology.properties().contains(term) || ontology.classes().contains(term);
    }

    /** All of a property's phrases but the rejected ones, also those below its cut-off. */
    List<Sense> candidates(Node property) {
        boolean listed = isProperty(property)
                || !Curation.of(snapshot).decisions(property).isEmpty();
        return listed ? Lexicon.of(snapshot).lexicalise(property, EVERY_CANDIDATE) : List.of();
    }

    @Override
    public Optional<Wording> find(Node property, String text, Direction direction) {
        return Optional.ofNullable(wordings(asInData(property)).get(new Decision.Key(text, direction)));
    }

    @Override
    public Optional<Wording> find(Node property, Template template) {
        Map<String, Wording> said = byTemplate.computeIfAbsent(asInData(property), term -> {
            Map<String, Wording> index = new HashMap<>();
            wordings(term).values().forEach(each -> index.putIfAbsent(Templates.of(each.phrase(), each.usage()), each));
            return index;
        });
        return Optional.ofNullable(said.get(template.text()));
    }

    @Override
    public boolean isProperty(Node term) {
        return ontology.properties().contains(asInData(term));
    }

    @Override
    public boolean isClass(Node term) {
        return ClassNouns.of(snapshot).isClass(asInData(term));
    }

    private Map<Decision.Key, Wording> wordings(Node property) {
        return byKey.computeIfAbsent(property, term -> {
            Map<Decision.Key, Wording> index = new LinkedHashMap<>();
            Stream.concat(
                            Curation.of(snapshot).decisions(term).stream()
                                    .map(each -> new Wording(each.phrase(), each.usage())),
                            candidates(term).stream().map(each -> new Wording(each.phrase(), each.usage())))
                    .forEach(wording -> index.putIfAbsent(Decision.Key.of(wording.phrase()), wording));
            return index;
        });
    }
}
