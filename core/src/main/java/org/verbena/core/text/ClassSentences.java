package org.verbena.core.text;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.verbena.core.text.Verbalisation.Unworded;
import org.verbena.english.clause.Clause;
import org.verbena.english.clause.Noun;
import org.verbena.english.clause.NounPhrase;
import org.verbena.english.clause.NounPhrase.Determiner;
import org.verbena.english.clause.NounPhrase.GrammaticalNumber;
import org.verbena.english.clause.Slot;
import org.verbena.english.clause.VerbGroup;
import org.verbena.ontology.Ontology;
import org.verbena.ontology.axiom.ClassExpression;
import org.verbena.ontology.axiom.ClassExpression.HasValue;
import org.verbena.ontology.axiom.ClassExpression.SomeValues;
import org.verbena.store.Lazy;

/** Says the triples whose object is a class: "Ada is an author", "A cat is a kind of animal". */
final class ClassSentences {
    private static final Clause IS = Clause.of(VerbGroup.IS);
    private static final Clause IS_A_KIND_OF = IS.withComplements(
                    new NounPhrase(Determiner.INDEFINITE, "kind", GrammaticalNumber.SINGULAR))
            .withPreposition("of");

    private final Ontology ontology;
    private final Entities entities;
    private final Descriptions descriptions;
    private final PhraseChoice phrases;
    private final Lazy<Map<Node, List<ClassExpression>>> expressions = new Lazy<>();

    ClassSentences(Ontology ontology, Entities entities, Descriptions descriptions, PhraseChoice phrases) {
        this.ontology = ontology;
        this.entities = entities;
        this.descriptions = descriptions;
        this.phrases = phrases;
    }

    boolean covers(Triple triple) {
        return !triple.getObject().isLiteral()
                && (givesType(triple)
                        || ontology.conventions().givesSuperclasses(triple.getPredicate())
                        || isExpression(triple.getObject()));
    }

    /** Whether a node is one of OWL's anonymous classes, whose own triples are not facts. */
    boolean isExpression(Node node) {
        return node.isBlank() && expressions().containsKey(node);
    }

    Verbalisation verbalise(Triple triple, NounPhrase subject) {
        if (isExpression(triple.getObject())) {
            return restriction(triple, subject).map(ClassSentences::worded).orElse(Unworded.CLASS_EXPRESSION);
        }
        return entities.noun(triple.getObject())
                .map(noun -> worded(givesType(triple) ? instance(subject, noun) : subclass(triple, subject, noun)))
                .orElse(Unworded.UNNAMED_OBJECT);
    }

    /** "is an author", "is rectangular". */
    private static Clause instance(NounPhrase subject, Noun noun) {
        NounPhrase kind = noun.indefinite();
        boolean adjective = noun.countability() == Noun.Countability.ADJECTIVE;
        return IS.with(Slot.SUBJECT, subject).with(Slot.OBJECT, adjective ? kind.with(Determiner.NONE) : kind);
    }

    private Clause subclass(Triple triple, NounPhrase name, Noun above) {
        NounPhrase below = entities.noun(triple.getSubject()).map(Noun::generic).orElse(name);
        return IS_A_KIND_OF.with(Slot.SUBJECT, below).with(Slot.OBJECT, above.asKind());
    }

    /** Only the commonest axioms with a class expression have a sentence: "Every wing is part of a bird". */
    private Optional<Clause> restriction(Triple triple, NounPhrase name) {
        Optional<NounPhrase> subject = givesType(triple)
                ? Optional.of(name)
                : entities.noun(triple.getSubject())
                        .filter(noun -> ontology.conventions().givesSuperclasses(triple.getPredicate()))
                        .map(Noun::asKind)
                        .map(kind -> kind.withWords("every " + kind.words()));
        ClassExpression expression =
                expressions().getOrDefault(triple.getObject(), List.of()).get(0);
        Optional<Clause> clause = Optional.empty();
        if (expression instanceof SomeValues some && Ontology.isTerm(some.filler())) {
            clause = entities.noun(some.filler())
                    .flatMap(noun -> clause(triple, some.property(), new Value.Thing(noun.indefinite())));
        } else if (expression instanceof HasValue has && has.property().isURI()) {
            clause = descriptions
                    .value(has.value(), has.property())
                    .flatMap(value -> clause(triple, has.property(), value));
        }
        return clause.flatMap(each -> subject.map(words -> each.with(Slot.SUBJECT, words)));
    }

    private Optional<Clause> clause(Triple axiom, Node property, Value value) {
        return property.isURI()
                ? phrases.best(Triple.create(axiom.getSubject(), property, axiom.getObject()), value)
                        .map(PhraseChoice::asOneOfSeveral)
                : Optional.empty();
    }

    private boolean givesType(Triple triple) {
        return ontology.conventions().givesTypes(triple.getPredicate());
    }

    private Map<Node, List<ClassExpression>> expressions() {
        return expressions.get(() -> ontology.axioms().index(ClassExpression.class, ClassExpression::type));
    }

    private static Verbalisation worded(Clause clause) {
        return new Verbalisation.Worded(List.of(new Statement(clause, null, 1)));
    }
}
