package org.verbena.core.text;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.jspecify.annotations.Nullable;
import org.verbena.core.lexicon.Lexicon;
import org.verbena.core.lexicon.PhraseRequest;
import org.verbena.english.clause.Clause;
import org.verbena.english.clause.Noun;
import org.verbena.english.clause.NounPhrase;
import org.verbena.english.clause.NounPhrase.Determiner;
import org.verbena.english.clause.Realiser;
import org.verbena.english.clause.Slot;
import org.verbena.english.clause.VerbGroup;
import org.verbena.english.phrase.Articles;
import org.verbena.ontology.Ontology;
import org.verbena.store.dataset.Snapshot;

/** Says a triple as a sentence. */
public final class Verbaliser {
    private final Ontology ontology;
    private final Lexicon lexicon;

    private Verbaliser(Snapshot snapshot) {
        this.ontology = Ontology.of(snapshot);
        this.lexicon = Lexicon.of(snapshot);
    }

    public static Verbaliser of(Snapshot snapshot) {
        return snapshot.derived(Verbaliser.class, Verbaliser::new);
    }

    /** Up to {@code limit} different sentences, best first; none if a part of the triple has no usable name. */
    public List<String> verbalise(Node subject, Node property, Node object, int limit) {
        Optional<NounPhrase> name = subject.isLiteral() ? Optional.empty() : Labels.nounPhrase(ontology, subject);
        if (name.isEmpty()) {
            return List.of();
        }
        Stream<Clause> clauses = property.equals(ontology.conventions().type())
                ? typeClause(object).stream()
                : clauses(subject, property, object, limit);
        return clauses.map(clause -> sentence(clause.with(Slot.SUBJECT, name.get()), object))
                .distinct()
                .limit(limit)
                .toList();
    }

    /** "{s} is an author", "{s} is rectangular". */
    private Optional<Clause> typeClause(Node type) {
        return Optional.of(type)
                .filter(Ontology::isTerm)
                .flatMap(ontology::name)
                .map(Noun::of)
                .map(noun -> noun.countability() == Noun.Countability.ADJECTIVE
                        ? noun.indefinite().with(Determiner.NONE)
                        : noun.indefinite())
                .map(noun -> Clause.of(VerbGroup.IS).with(Slot.OBJECT, noun));
    }

    /** A clause for each of the property's best phrases, with the object filled in. */
    private Stream<Clause> clauses(Node subject, Node property, Node object, int limit) {
        Optional<NounPhrase> value = Labels.nounPhrase(ontology, object);
        if (value.isEmpty() || !Ontology.isTerm(property)) {
            return Stream.empty();
        }
        // Two senses can give one sentence, as "born in" and "born on" do with a date.
        int asked = limit == 1 ? 1 : (int) Math.min(Integer.MAX_VALUE, 2L * limit);
        boolean several = hasSeveral(subject, property);
        return lexicon.lexicalise(property, PhraseRequest.best(asked).forClass(classOf(subject))).stream()
                .map(sense -> Clause.of(sense.phrase(), sense.usage()).with(Slot.OBJECT, value.get()))
                .map(clause -> several ? asOneOfSeveral(clause) : clause)
                .map(clause -> Labels.withPrepositionFor(object, clause));
    }

    private boolean hasSeveral(Node subject, Node property) {
        try (Stream<Triple> triples = Iter.asStream(ontology.data().find(subject, property, Node.ANY))) {
            return triples.map(Triple::getObject)
                            .filter(Node::isURI)
                            .distinct()
                            .limit(2)
                            .count()
                    > 1;
        }
    }

    /** "a product of" for a firm that has others, where the lexicon has "the product of". */
    private static Clause asOneOfSeveral(Clause clause) {
        return clause.predicateNoun()
                .filter(noun -> !clause.isForward()
                        && noun.determiner() == Determiner.DEFINITE
                        && Noun.ofRole(noun.words()).countability() == Noun.Countability.COUNTABLE
                        && !Articles.singlesOut(noun.words()))
                .map(noun -> clause.withComplements(noun.with(Determiner.INDEFINITE)))
                .orElse(clause);
    }

    private @Nullable Node classOf(Node entity) {
        return ontology.typesOf(entity).stream()
                .max(Comparator.comparingInt(type -> ontology.ancestors(type).size()))
                .orElse(null);
    }

    /** A literal reads badly as the first word, so "1.65 is the height of Ada" is turned round. */
    private static String sentence(Clause clause, Node object) {
        boolean inverted = object.isLiteral()
                && !clause.isForward()
                && clause.predicateNoun().isPresent();
        return Realiser.sentence(inverted ? Realiser.invertedClause(clause) : Realiser.mainClause(clause));
    }
}
