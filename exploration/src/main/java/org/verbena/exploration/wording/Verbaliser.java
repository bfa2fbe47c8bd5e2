package org.verbena.exploration.wording;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.jspecify.annotations.Nullable;
import org.verbena.core.lexicon.Lexicon;
import org.verbena.core.lexicon.PhraseRequest;
import org.verbena.core.lexicon.Sense;
import org.verbena.english.clause.Noun;
import org.verbena.english.phrase.Articles;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Frame;
import org.verbena.english.phrase.Usage;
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
        Optional<String> subjectWords = subject.isLiteral() ? Optional.empty() : Labels.inSentence(ontology, subject);
        if (subjectWords.isEmpty()) {
            return List.of();
        }
        if (property.equals(ontology.conventions().type())) {
            return Optional.of(object).filter(Ontology::isTerm).flatMap(ontology::name).map(Noun::of).stream()
                    .map(noun -> noun.countability() == Noun.Countability.ADJECTIVE ? noun.text() : noun.indefinite())
                    .map(type -> sentence(subjectWords.get() + " is " + type))
                    .toList();
        }
        Optional<String> objectWords = Labels.inSentence(ontology, object);
        if (objectWords.isEmpty() || !Ontology.isTerm(property)) {
            return List.of();
        }
        // Two senses can give one sentence, as "born in" and "born on" do with a date.
        int asked = limit == 1 ? 1 : (int) Math.min(Integer.MAX_VALUE, 2L * limit);
        boolean several = hasSeveral(subject, property);
        return lexicon.lexicalise(property, PhraseRequest.best(asked).forClass(classOf(subject))).stream()
                .map(sense -> several ? asOneOfSeveral(sense) : sense)
                .map(sense -> sentence(clause(sense, subjectWords.get(), objectWords.get(), object)))
                .distinct()
                .limit(limit)
                .toList();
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
    private static Sense asOneOfSeveral(Sense sense) {
        boolean one = sense.phrase().frame() == Frame.NOUN_PP
                && sense.phrase().direction() == Direction.INVERSE
                && sense.usage().article() == Usage.Article.DEFINITE
                && Noun.ofRole(sense.phrase().head()).countability() == Noun.Countability.COUNTABLE
                && !Articles.singlesOut(sense.phrase().head());
        Usage usage = new Usage(sense.usage().tense(), Usage.Article.INDEFINITE);
        return one ? new Sense(sense.property(), sense.phrase(), usage, sense.score(), sense.evidence()) : sense;
    }

    private @Nullable Node classOf(Node entity) {
        return ontology.typesOf(entity).stream()
                .max(Comparator.comparingInt(type -> ontology.ancestors(type).size()))
                .orElse(null);
    }

    private static String clause(Sense sense, String subject, String object, Node value) {
        Predicate predicate = Predicate.of(sense);
        if (sense.phrase().direction() == Direction.FORWARD) {
            return subject + " " + Labels.beforeValue(predicate.before(), value) + object + predicate.after();
        }
        if (value.isLiteral() && sense.phrase().frame() == Frame.NOUN_PP) {
            String copula =
                    predicate.verb().equals("is") ? Clause.copula(sense.phrase().head()) : predicate.verb();
            return "the " + sense.phrase().text() + " " + subject + " " + copula + " " + object;
        }
        return object + " " + predicate.before() + subject + predicate.after();
    }

    /** A name keeps its own case at the start: "iPod". */
    private static String sentence(String clause) {
        boolean name = clause.length() > 1 && Character.isUpperCase(clause.charAt(1));
        return (name ? clause : StringUtils.capitalize(clause)) + Labels.stopAfter(clause);
    }
}
