package org.verbena.training.mining;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.verbena.ontology.Conventions;
import org.verbena.ontology.Ontology;
import org.verbena.ontology.TermNames;
import org.verbena.store.Progress;
import org.verbena.store.tdb.TripleScan;
import org.verbena.training.corpus.Document;
import org.verbena.training.corpus.Languages;

/** Reads the facts and the text that a dataset holds. */
public final class DatasetFacts {
    public static final Node ABSTRACT = NodeFactory.createURI("http://dbpedia.org/ontology/abstract");
    public static final Node REDIRECT = NodeFactory.createURI("http://dbpedia.org/ontology/wikiPageRedirects");

    private final Ontology ontology;
    private final Conventions conventions;
    private final TripleScan scan;
    private final Progress progress;

    public DatasetFacts(Ontology ontology, Progress progress) {
        this.ontology = ontology;
        this.conventions = ontology.conventions();
        this.scan = new TripleScan(ontology.data().dataset(), ontology.data().namedGraphs());
        this.progress = progress;
    }

    /** Whether a predicate's triples are facts to find in text, rather than names or text themselves. */
    public static boolean statesFacts(Node predicate, Conventions conventions) {
        return conventions.isOwnTerm(predicate)
                && !conventions.givesTypes(predicate)
                && !conventions.givesNames(predicate)
                && !predicate.equals(ABSTRACT)
                && !predicate.equals(REDIRECT);
    }

    /** Whether a literal may stand in English text: a number, a date, or a string not marked as another language. */
    public static boolean isEnglishValue(Node literal) {
        return literal.getLiteralLanguage().isEmpty() || TermNames.isEnglish(literal);
    }

    public FactIndex index() {
        FactIndex facts = new FactIndex();
        List<Node> predicates = ontology.data().predicates().stream()
                .filter(predicate -> statesFacts(predicate, conventions))
                .toList();
        try (Progress.Stage stage = progress.stage("Indexing facts", predicates.size() + 2L)) {
            aliases().forEach(facts::alias);
            for (Node predicate : predicates) {
                forEach(predicate, triple -> add(triple, facts));
                stage.advance(1);
            }
            ontology.typePredicates()
                    .forEach(type -> forEach(type, triple -> {
                        if (isIndexed(triple.getSubject(), facts) && conventions.isOwnTerm(triple.getObject())) {
                            facts.type(
                                    triple.getSubject().getURI(),
                                    triple.getObject().getURI());
                        }
                    }));
            stage.advance(1);
            addNames(facts);
            stage.advance(1);
        }
        return facts;
    }

    /** Hands over the abstracts, and the comments of entities that have none. */
    public void documents(Consumer<Document> sink) {
        long[] foreign = {0};
        Consumer<Triple> text = triple -> {
            Node subject = triple.getSubject();
            String content = triple.getObject().getLiteralLexicalForm();
            if (!TermNames.isEnglish(triple.getObject()) || Languages.isForeign(content)) {
                foreign[0]++;
            } else {
                // Line breaks in a literal are mostly wrapping.
                sink.accept(new Document(subject.getURI(), "", subject.getURI(), content.replace('\n', ' ')));
            }
        };
        forEachLiteral(ABSTRACT, text);
        forEachLiteral(conventions.comment(), triple -> {
            Node subject = triple.getSubject();
            // DBpedia's comment is the start of the abstract.
            if (!isTermOfOntology(subject)
                    && ontology.data().objects(subject, ABSTRACT).stream().noneMatch(TermNames::isEnglish)) {
                text.accept(triple);
            }
        });
        if (foreign[0] > 0) {
            progress.note("Left out %,d abstracts or comments that are not in English".formatted(foreign[0]));
        }
    }

    private boolean isTermOfOntology(Node node) {
        return ontology.classes().contains(node) || ontology.properties().contains(node);
    }

    private static void add(Triple triple, FactIndex facts) {
        String subject = triple.getSubject().getURI();
        Node object = triple.getObject();
        if (object.isURI()) {
            facts.fact(subject, triple.getPredicate().getURI(), object.getURI());
        } else if (object.isLiteral()
                && isEnglishValue(object)
                && object.getLiteralLexicalForm().length() <= Spellings.MAX_LENGTH) {
            facts.value(subject, triple.getPredicate().getURI(), object.getLiteralLexicalForm());
        }
    }

    private void addNames(FactIndex facts) {
        long foreign = 0;
        for (Node label : conventions.labels()) {
            foreign += addNames(label, facts, facts::name);
        }
        for (Node alias : conventions.aliases()) {
            foreign += addNames(alias, facts, facts::otherName);
        }
        for (int entity = 0; entity < facts.size(); entity++) {
            String iri = facts.iri(entity);
            if (facts.label(entity).isEmpty() && !facts.isValue(entity)) {
                ontology.label(NodeFactory.createURI(iri)).ifPresent(label -> facts.name(iri, label));
            }
        }
        forEach(REDIRECT, triple -> {
            if (isIndexed(triple.getSubject(), facts)) {
                ontology.label(triple.getSubject())
                        .ifPresent(label -> facts.otherName(triple.getSubject().getURI(), label));
            }
        });
        if (foreign > 0) {
            progress.note("Left out %,d labels that are not in English".formatted(foreign));
        }
    }

    /** Returns how many names were in another language. */
    private long addNames(Node predicate, FactIndex facts, BiConsumer<String, String> naming) {
        long[] foreign = {0};
        forEachLiteral(predicate, triple -> {
            if (!TermNames.isEnglish(triple.getObject())) {
                foreign[0]++;
            } else if (isIndexed(triple.getSubject(), facts)) {
                naming.accept(triple.getSubject().getURI(), triple.getObject().getLiteralLexicalForm());
            }
        });
        return foreign[0];
    }

    /** Maps the IRIs of one thing to one of them: the first in order that does not redirect. */
    private Map<String, String> aliases() {
        Set<String> redirecting = new HashSet<>();
        forEach(REDIRECT, triple -> redirecting.add(triple.getSubject().getURI()));
        Aliases aliases = new Aliases(redirecting);
        for (Node predicate : List.of(REDIRECT, conventions.sameAs())) {
            forEach(predicate, triple -> {
                if (triple.getObject().isURI()) {
                    aliases.join(
                            triple.getSubject().getURI(), triple.getObject().getURI());
                }
            });
        }
        return aliases.representatives();
    }

    private static boolean isIndexed(Node entity, FactIndex facts) {
        return facts.find(entity.getURI()) != FactIndex.UNKNOWN;
    }

    private void forEachLiteral(Node predicate, Consumer<Triple> action) {
        forEach(predicate, triple -> {
            if (triple.getObject().isLiteral()) {
                action.accept(triple);
            }
        });
    }

    private void forEach(Node predicate, Consumer<Triple> action) {
        scan.forEach(predicate, triple -> {
            if (triple.getSubject().isURI()) {
                action.accept(triple);
            }
        });
    }
}
