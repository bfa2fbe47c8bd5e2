package org.verbena.core.text;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.vocabulary.RDF;
import org.verbena.core.decision.Curation;
import org.verbena.core.lexicon.ClassNouns;
import org.verbena.core.lexicon.Lexicon;
import org.verbena.core.text.PropertyWording.Option;
import org.verbena.core.text.Verbalisation.Unworded;
import org.verbena.english.clause.Clause;
import org.verbena.english.clause.Complement;
import org.verbena.english.clause.Names;
import org.verbena.english.clause.Noun;
import org.verbena.english.clause.NounPhrase;
import org.verbena.english.clause.NounPhrase.Determiner;
import org.verbena.english.clause.NounPhrase.GrammaticalNumber;
import org.verbena.english.clause.Slot;
import org.verbena.english.clause.VerbGroup;
import org.verbena.english.phrase.Usage.Tense;
import org.verbena.ontology.Ontology;
import org.verbena.ontology.Quantities;
import org.verbena.ontology.TermNames;
import org.verbena.store.Cancellation;
import org.verbena.store.dataset.Snapshot;

/**
 * Says a triple as a sentence that says no more than it does. The phrase is one that is safe for the subject, keeps the
 * meaning of the property's name and suits the value; failing that, it is the name itself. Thread-safe.
 */
public final class Verbaliser {
    private static final int CACHED_PROPERTIES = 20_000;
    private static final Clause IS = Clause.of(VerbGroup.IS);
    private static final Clause IS_A_KIND_OF = IS.withComplements(
                    new NounPhrase(Determiner.INDEFINITE, "kind", GrammaticalNumber.SINGULAR))
            .withPreposition("of");

    private final Ontology ontology;
    private final Lexicon lexicon;
    private final Entities entities;
    private final Descriptions descriptions;
    private final LoadingCache<Node, PropertyWording> wordings;
    private final LoadingCache<Use, List<Option>> safeOptions;

    private Verbaliser(Snapshot snapshot) {
        this.ontology = Ontology.of(snapshot);
        this.lexicon = Lexicon.of(snapshot);
        this.entities = new Entities(ontology, ClassNouns.of(snapshot));
        Quantities quantities = new Quantities(ontology);
        this.wordings = cache().build(property -> PropertyWording.of(
                ontology, quantities, property, Curation.of(snapshot).decisions(property)));
        this.safeOptions = cache().build(use -> PropertyWording.isStandard(use.property())
                ? List.of()
                : wordings.get(use.property())
                        .faithful(lexicon.safePhrases(use.property(), use.subjectClasses(), use.objectClasses())));
        this.descriptions = new Descriptions(ontology, entities, quantities, new Descriptions.Clauses() {
            @Override
            public Optional<Clause> of(Triple triple, Value value) {
                return statements(triple, value, 1).stream()
                        .map(Statement::clause)
                        .findFirst();
            }

            @Override
            public ValueStyle style(Node property) {
                return wordings.get(property).style();
            }
        });
    }

    public static Verbaliser of(Snapshot snapshot) {
        return snapshot.derived(Verbaliser.class, Verbaliser::new);
    }

    /** Up to {@code limit} ways to say a triple, each a different sentence, or why there is none. */
    public Verbalisation verbalise(Triple triple, int limit) {
        Cancellation.check();
        Node property = triple.getPredicate();
        Node object = triple.getObject();
        if (!property.isURI()) {
            return Unworded.UNNAMED_PROPERTY;
        } else if (Descriptions.isListStructure(triple)) {
            return Unworded.PART_OF_LIST;
        }
        Optional<NounPhrase> subject = descriptions.subject(triple);
        if (subject.isEmpty()) {
            return Unworded.UNNAMED_SUBJECT;
        } else if (ontology.conventions().givesTypes(property) && !object.isLiteral()) {
            return worded(entities.noun(object).map(noun -> classifying(subject.get(), noun)));
        } else if (ontology.conventions().givesSuperclasses(property) && !object.isLiteral()) {
            NounPhrase subclass =
                    entities.noun(triple.getSubject()).map(Noun::generic).orElse(subject.get());
            return worded(entities.noun(object)
                    .map(noun -> IS_A_KIND_OF.with(Slot.SUBJECT, subclass).with(Slot.OBJECT, noun.asKind())));
        }
        Optional<Value> value = descriptions.value(object, property);
        if (value.isEmpty()) {
            return object.isLiteral() || object.equals(RDF.Nodes.nil) ? Unworded.EMPTY_VALUE : Unworded.UNNAMED_OBJECT;
        }
        // "Mercury (planet)" and "Mercury (element)" need their brackets in one sentence.
        boolean namesakes = !object.isLiteral()
                && subject.get().words().equals(value.get().nounPhrase().words());
        NounPhrase name = namesakes ? fullName(triple.getSubject()).orElse(subject.get()) : subject.get();
        Value said = namesakes ? fullName(object).<Value>map(Value.Thing::new).orElse(value.get()) : value.get();
        List<Statement> statements = statements(triple, said, limit).stream()
                .map(each -> new Statement(each.clause().with(Slot.SUBJECT, name), each.sense(), each.score()))
                .toList();
        return statements.isEmpty() ? whyNoPhrase(property) : new Verbalisation.Worded(statements);
    }

    /** The sentences of {@link #verbalise(Triple, int)}. */
    public List<String> verbalise(Node subject, Node property, Node object, int limit) {
        return verbalise(Triple.create(subject, property, object), limit).statements().stream()
                .map(Statement::sentence)
                .toList();
    }

    /** What an entity, a blank node, a list or a literal is called; empty if it has no name. */
    public Optional<NounPhrase> nounPhrase(Node node) {
        return descriptions.value(node, null).map(Value::nounPhrase);
    }

    /** What a node is called as the value of a property, which may give it a unit or make it a year. */
    public Optional<NounPhrase> nounPhrase(Node value, Node property) {
        return descriptions.value(value, property).map(Value::nounPhrase);
    }

    /** The triples that a blank node's own words state: its class and town in "an address whose town is Leeds". */
    public List<Triple> statedParts(Node blank) {
        return descriptions.statedParts(blank);
    }

    /** "is an author", "is rectangular". */
    private static Clause classifying(NounPhrase subject, Noun noun) {
        NounPhrase kind = noun.indefinite();
        return IS.with(Slot.SUBJECT, subject)
                .with(
                        Slot.OBJECT,
                        noun.countability() == Noun.Countability.ADJECTIVE ? kind.with(Determiner.NONE) : kind);
    }

    private static Verbalisation worded(Optional<Clause> clause) {
        return clause.<Verbalisation>map(each -> new Verbalisation.Worded(List.of(new Statement(each, null, 1))))
                .orElse(Unworded.UNNAMED_OBJECT);
    }

    private Optional<NounPhrase> fullName(Node entity) {
        return entities.name(entity).map(name -> Names.of(name.full()));
    }

    private Unworded whyNoPhrase(Node property) {
        if (wordings.get(property).isNamed()) {
            return Unworded.NO_PHRASE;
        }
        return ontology.hasForeignName(property) ? Unworded.FOREIGN_PROPERTY : Unworded.UNNAMED_PROPERTY;
    }

    /** The clauses for a triple with its value in them, but not yet its subject. */
    private List<Statement> statements(Triple triple, Value value, int limit) {
        PropertyWording wording = wordings.get(triple.getPredicate());
        List<Option> safe = safeOptions.get(useIn(triple));
        if (value instanceof Value.Truth truth
                && !wording.ownName(truth.holds()).isEmpty()) {
            // Only a person's template can have a place for "true" and "false".
            List<Option> typed =
                    safe.stream().filter(option -> option.clause().isVerbatim()).toList();
            return typed.isEmpty()
                    ? List.of(
                            new Statement(wording.ownName(truth.holds()).get(0).clause(), null, 1))
                    : fitted(typed, triple, value, limit);
        }
        List<Statement> learned = fitted(suitable(safe, wording, value), triple, value, limit);
        if (!learned.isEmpty()) {
            return learned;
        }
        List<Statement> named = fitted(suitable(wording.ownName(), wording, value), triple, value, 1);
        if (!named.isEmpty() || !isFuture(value)) {
            return named;
        }
        // The present tense tells of a plan: "is released on".
        return fitted(Stream.concat(safe.stream(), wording.ownName().stream()).toList(), triple, value, 1).stream()
                .map(each -> new Statement(each.clause().in(Tense.PRESENT), each.sense(), each.score()))
                .toList();
    }

    /** The object's classes are looked up only where a phrase may depend on them. */
    private Use useIn(Triple triple) {
        boolean matters = !triple.getObject().isLiteral() && lexicon.hasConditions(triple.getPredicate());
        return new Use(
                triple.getPredicate(),
                entities.types(triple.getSubject()),
                matters ? entities.types(triple.getObject()) : List.of());
    }

    /** What is to come is not told in the past tense, and a count is said with its noun: "has 320 pages". */
    private static List<Option> suitable(List<Option> options, PropertyWording wording, Value value) {
        if (isFuture(value)) {
            return options.stream()
                    .filter(option -> option.clause().isVerbatim()
                            || option.clause().verb().tense() == Tense.PRESENT)
                    .toList();
        }
        boolean count = value instanceof Value.Amount amount
                && amount.unit() == null
                && wording.ownName().stream().limit(1).anyMatch(Verbaliser::counts);
        return count
                ? options.stream()
                        .filter(option -> !option.repeatsName() || counts(option))
                        .toList()
                : options;
    }

    private static boolean counts(Option option) {
        return option.clause().complement(Complement.Unit.class).isPresent();
    }

    private static boolean isFuture(Value value) {
        return value instanceof Value.Time time && time.moment().future();
    }

    private List<Statement> fitted(List<Option> options, Triple triple, Value value, int limit) {
        List<Statement> statements = new ArrayList<>();
        // Two senses can give one clause, as "born in" and "born on" do with a date.
        Set<String> said = new HashSet<>();
        for (Option option : options) {
            Fitting.of(option.clause(), value)
                    .map(clause ->
                            option.impliesOnlyOne() && hasSeveral(clause, triple) ? asOneOfSeveral(clause) : clause)
                    .map(clause -> new Statement(
                            clause,
                            option.sense(),
                            option.sense() == null ? 1 : option.sense().score()))
                    .filter(statement -> limit == 1 || said.add(statement.sentence()))
                    .ifPresent(statements::add);
            if (statements.size() >= limit) {
                break;
            }
        }
        return statements;
    }

    /** Whether the data has another thing that the clause's "the" would deny. Two readings of a measure are not two. */
    private boolean hasSeveral(Clause clause, Triple triple) {
        Node object = triple.getObject();
        if (object.isLiteral() && (clause.isForward() || !TermNames.isEnglish(object))) {
            return false;
        }
        Iter<Node> ends = clause.isForward()
                ? ontology.data().find(Node.ANY, triple.getPredicate(), object).map(Triple::getSubject)
                : ontology.data()
                        .find(triple.getSubject(), triple.getPredicate(), Node.ANY)
                        .map(Triple::getObject)
                        .filter(other -> object.isLiteral() ? TermNames.isEnglish(other) : !other.isLiteral());
        try (Stream<Node> stream = Iter.asStream(ends)) {
            return stream.distinct().limit(2).count() > 1;
        }
    }

    /** "a product of" for a firm that has others, where the lexicon has "the product of". */
    private static Clause asOneOfSeveral(Clause clause) {
        return clause.predicateNoun()
                .filter(noun -> noun.number() == GrammaticalNumber.SINGULAR)
                .map(noun -> clause.replacing(noun, noun.with(Determiner.INDEFINITE)))
                .orElse(clause);
    }

    private static Caffeine<Object, Object> cache() {
        return Caffeine.newBuilder().maximumSize(CACHED_PROPERTIES).executor(Runnable::run);
    }

    private record Use(Node property, List<Node> subjectClasses, List<Node> objectClasses) {}
}
