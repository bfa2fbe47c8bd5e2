package org.verbena.core.text;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.jspecify.annotations.Nullable;
import org.verbena.core.lexicon.Lexicon;
import org.verbena.core.lexicon.PhraseRequest;
import org.verbena.core.text.Verbalisation.Unworded;
import org.verbena.english.clause.Clause;
import org.verbena.english.clause.Noun;
import org.verbena.english.clause.NounPhrase;
import org.verbena.english.clause.NounPhrase.Determiner;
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

    /** Up to {@code limit} ways to say a triple, each a different sentence, or why there is none. */
    public Verbalisation verbalise(Triple triple, int limit) {
        Node subject = triple.getSubject();
        Node property = triple.getPredicate();
        Node object = triple.getObject();
        Optional<NounPhrase> name = subject.isLiteral() ? Optional.empty() : nounPhrase(subject);
        if (name.isEmpty()) {
            return Unworded.UNNAMED_SUBJECT;
        }
        Stream<Statement> statements = ontology.conventions().givesTypes(property)
                ? typeClause(object).stream().map(clause -> new Statement(clause, null, 1))
                : statements(subject, property, object, limit);
        Set<String> said = new HashSet<>();
        List<Statement> distinct = statements
                .map(each -> new Statement(each.clause().with(Slot.SUBJECT, name.get()), each.sense(), each.score()))
                .filter(each -> said.add(each.sentence()))
                .limit(limit)
                .toList();
        if (distinct.isEmpty()) {
            return nounPhrase(object, property).isEmpty() ? Unworded.UNNAMED_OBJECT : Unworded.UNNAMED_PROPERTY;
        }
        return new Verbalisation.Worded(distinct);
    }

    /** The sentences of {@link #verbalise(Triple, int)}. */
    public List<String> verbalise(Node subject, Node property, Node object, int limit) {
        return verbalise(Triple.create(subject, property, object), limit).statements().stream()
                .map(Statement::sentence)
                .toList();
    }

    /** What an entity, a blank node, a list or a literal is called; empty if it has no name. */
    public Optional<NounPhrase> nounPhrase(Node node) {
        return Labels.nounPhrase(ontology, node);
    }

    /** What a node is called as the value of a property, which may give it a unit or make it a year. */
    public Optional<NounPhrase> nounPhrase(Node value, Node property) {
        return nounPhrase(value);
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
    private Stream<Statement> statements(Node subject, Node property, Node object, int limit) {
        Optional<NounPhrase> value = Labels.nounPhrase(ontology, object);
        if (value.isEmpty() || !Ontology.isTerm(property)) {
            return Stream.empty();
        }
        // Two senses can give one sentence, as "born in" and "born on" do with a date.
        int asked = limit == 1 ? 1 : (int) Math.min(Integer.MAX_VALUE, 2L * limit);
        boolean several = hasSeveral(subject, property);
        return lexicon.lexicalise(property, PhraseRequest.best(asked).forClass(classOf(subject))).stream()
                .map(sense -> {
                    Clause clause = Clause.of(sense.phrase(), sense.usage()).with(Slot.OBJECT, value.get());
                    clause = Labels.withPrepositionFor(object, several ? asOneOfSeveral(clause) : clause);
                    return new Statement(clause, sense, sense.score());
                });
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
}
