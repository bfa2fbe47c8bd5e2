package org.verbena.exploration.wording;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.jspecify.annotations.Nullable;
import org.verbena.core.lexicon.ClassNouns;
import org.verbena.core.lexicon.Lexicon;
import org.verbena.core.lexicon.PhraseRequest;
import org.verbena.core.lexicon.Sense;
import org.verbena.core.text.Labels;
import org.verbena.english.clause.Clause;
import org.verbena.english.clause.Complement;
import org.verbena.english.clause.Noun;
import org.verbena.english.clause.Realiser;
import org.verbena.english.clause.Templates;
import org.verbena.english.clause.VerbGroup;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Frame;
import org.verbena.english.phrase.Phrase;
import org.verbena.exploration.reasoning.InferredHierarchy;
import org.verbena.exploration.tree.QueryTree;
import org.verbena.exploration.tree.QueryTree.Edge;
import org.verbena.ontology.Ontology;
import org.verbena.store.dataset.Snapshot;

/** Chooses the words for a query's terms, and puts the query in English. */
public final class QueryWording {
    private static final int PHRASES_CONSIDERED = 4;
    /** A phrase that reads more easily is preferred if it has at least this share of the best one's score. */
    private static final double MIN_SCORE_RATIO = 0.7;

    private final Ontology ontology;
    private final Lexicon lexicon;
    private final ClassNouns classNouns;
    private final Map<Node, Noun> nouns = new ConcurrentHashMap<>();
    private final Cache<Use, Optional<Sense>> senses =
            Caffeine.newBuilder().maximumSize(50_000).build();

    private record Use(Node property, @Nullable Node subjectClass) {}

    private QueryWording(Snapshot snapshot) {
        this.ontology = Ontology.of(snapshot);
        this.classNouns = ClassNouns.of(snapshot);
        this.lexicon = Lexicon.of(snapshot);
    }

    public static QueryWording of(Snapshot snapshot) {
        return snapshot.derived(QueryWording.class, QueryWording::new);
    }

    /** "I am looking for a new car sold by a car dealer." */
    public Sentence word(QueryTree tree, InferredHierarchy taxonomy) {
        return new SentenceWriter(this, taxonomy).query(tree);
    }

    /** "a car dealer". */
    public String concept(Node concept) {
        return Realiser.nounPhrase(noun(concept).indefinite());
    }

    /** "sold by a car dealer", "has a maker". */
    public String relation(@Nullable Node subjectClass, Edge edge, InferredHierarchy taxonomy) {
        return new SentenceWriter(this, taxonomy).relation(subjectClass, edge);
    }

    /** The phrase that a property is worded with; empty if the lexicon has none. */
    public Optional<Sense> sense(Node property, @Nullable Node subjectClass) {
        return senses.get(new Use(property, subjectClass), this::choose);
    }

    /** The clause for a property. One with no phrase is quoted: "is linked by “P19” to". */
    Clause clause(Node property, @Nullable Node subjectClass) {
        return sense(property, subjectClass)
                .flatMap(QueryWording::embeddable)
                .orElseGet(() -> Clause.of(VerbGroup.IS)
                        .withComplements(new Complement.Adjective("linked by “" + nameOrCode(property) + "”"))
                        .withPreposition("to"));
    }

    Noun noun(Node concept) {
        return nouns.computeIfAbsent(
                concept,
                each -> classNouns
                        .imported(each)
                        .or(() -> ontology.name(each).map(name -> Noun.ofClass(name, namesFrom(each))))
                        .orElseGet(() -> new Noun("thing of class “" + code(each) + "”", Noun.Countability.COUNTABLE)));
    }

    /** True if the class or an ancestor is named "person", or if all their names are nouns for people. */
    boolean isPerson(Node concept) {
        List<String> names = namesFrom(concept);
        return names.stream().anyMatch("person"::equalsIgnoreCase)
                || (!names.isEmpty() && names.stream().allMatch(Noun::isPersonal));
    }

    /** The classes that each of a property's values is stated to have. */
    Stream<Node> ranges(Node property) {
        return ontology.superProperties(property).stream()
                .flatMap(each -> ontology.ranges(each).stream())
                .filter(union -> union.size() == 1)
                .map(union -> union.get(0));
    }

    String value(Node value) {
        return Labels.nounPhrase(ontology, value)
                .map(Realiser::nounPhrase)
                .orElseGet(() -> "“" + (value.isURI() ? code(value) : "") + "”");
    }

    /** What a property's value is called when nothing is said about it. */
    String anyValue(Node property) {
        if (!ontology.isDatatypeProperty(property)) {
            return "something";
        }
        String datatypes = ontology.statedRanges(property).toString();
        if (datatypes.contains("#gYear")) {
            return "some year";
        }
        return datatypes.contains("#date") ? "some date" : "some value";
    }

    /** What stands for a term that has no name. */
    public String nameOrCode(Node term) {
        return ontology.name(term).orElseGet(() -> code(term));
    }

    private List<String> namesFrom(Node concept) {
        return ontology.ancestors(concept).stream()
                .flatMap(type -> ontology.name(type).stream())
                .toList();
    }

    private Optional<Sense> choose(Use use) {
        List<Sense> best = lexicon
                .lexicalise(
                        use.property(), PhraseRequest.best(PHRASES_CONSIDERED).forClass(use.subjectClass()))
                .stream()
                .filter(sense -> embeddable(sense).isPresent())
                .toList();
        return best.stream()
                .filter(sense -> sense.score() >= MIN_SCORE_RATIO * best.get(0).score())
                .filter(sense -> !EdgeClause.embedsTarget(embeddable(sense).orElseThrow())
                        && !restates(sense.phrase(), use.subjectClass()))
                .findFirst()
                .or(() -> best.stream().findFirst());
    }

    private static Optional<Clause> embeddable(Sense sense) {
        return Templates.embeddable(sense.phrase(), sense.usage());
    }

    /** "is a river in" suits a sentence about the Thames, but a query has just said "a river". */
    private boolean restates(Phrase phrase, @Nullable Node subjectClass) {
        return subjectClass != null
                && phrase.frame() == Frame.NOUN_PP
                && phrase.direction() == Direction.FORWARD
                && namesFrom(subjectClass).contains(phrase.head());
    }

    private static String code(Node term) {
        String iri = term.getURI();
        String last = iri.substring(Math.max(iri.lastIndexOf('/'), iri.lastIndexOf('#')) + 1);
        return last.isEmpty() ? iri : last;
    }
}
