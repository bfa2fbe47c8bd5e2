package org.verbena.core.paragraph;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.verbena.english.clause.Slot;
import org.verbena.ontology.Conventions;
import org.verbena.ontology.Ontology;
import org.verbena.ontology.TermNames;

/** Chooses the facts that describe an entity best. */
final class TellingFacts {
    /** Properties that give a text about their subject, or speak of its page rather than of it. */
    private static final Pattern NOT_OF_FACTS = Pattern.compile(
            "(?i)(has )?(\\w+ )?(abstract|comment|definition|description|note|summary)|.*\\bwiki ?page\\b.*");

    /** A longer literal is a text, whatever its property is called. */
    private static final int LONGEST_VALUE = 120;

    private static final int MOST_CLASSES = 3;

    private final Ontology ontology;
    private final FactOrder order;
    private final Referents referents;
    private final Map<Node, Boolean> tellingProperties = new ConcurrentHashMap<>();

    private record Ranked(Fact fact, double salience) {}

    TellingFacts(Ontology ontology, FactOrder order, Referents referents) {
        this.ontology = ontology;
        this.order = order;
        this.referents = referents;
    }

    /** An entity's own triples, but for its names, texts, keys and values in other languages. */
    List<Triple> candidates(Node entity) {
        return ontology.data()
                .find(entity, Node.ANY, Node.ANY)
                .filter(triple -> tellingProperties.computeIfAbsent(triple.getPredicate(), this::isTelling)
                        && hasTellingValue(triple))
                .toList();
    }

    /** The best of the triples that can be worded. Ties are broken by their order. */
    List<Fact> best(List<Triple> triples, int limit, Function<Triple, Optional<Fact>> wording) {
        Map<Node, List<Triple>> byProperty = triples.stream()
                .collect(Collectors.groupingBy(Triple::getPredicate, LinkedHashMap::new, Collectors.toList()));
        List<Ranked> ranked = new ArrayList<>();
        byProperty.values().forEach(values -> ranked.addAll(ranked(values, limit, wording)));
        ranked.sort(Comparator.comparingDouble(Ranked::salience).reversed());
        return ranked.stream().limit(limit).map(Ranked::fact).toList();
    }

    /** One property's facts. Each further value tells less, and a second number or date only muddles the first. */
    private List<Ranked> ranked(List<Triple> triples, int limit, Function<Triple, Optional<Fact>> wording) {
        List<Ranked> ranked = new ArrayList<>();
        for (Triple triple : triples) {
            Optional<Fact> fact = wording.apply(triple).filter(each -> !repeatsName(each));
            if (fact.isPresent()) {
                Theme theme = Theme.of(fact.get(), Slot.SUBJECT, ontology);
                ranked.add(new Ranked(fact.get(), order.salience(triple.getPredicate(), theme) / (ranked.size() + 1)));
                Node value = triple.getObject();
                if (ranked.size() >= (theme == Theme.KIND ? MOST_CLASSES : limit)
                        || (value.isLiteral() && !TermNames.isEnglish(value))) {
                    break;
                }
            }
        }
        return ranked;
    }

    /** A gender shows in the pronouns. */
    private boolean isTelling(Node property) {
        Conventions conventions = ontology.conventions();
        if (conventions.givesTypes(property) || conventions.givesSuperclasses(property)) {
            return true;
        }
        return conventions.isOwnTerm(property)
                && !conventions.givesNames(property)
                && !ontology.isIdentifier(property)
                && !referents.givesGender(property)
                && ontology.name(property)
                        .filter(NOT_OF_FACTS.asMatchPredicate())
                        .isEmpty();
    }

    private boolean hasTellingValue(Triple triple) {
        Node value = triple.getObject();
        if (value.isLiteral()) {
            return value.getLiteralLexicalForm().length() <= LONGEST_VALUE
                    && (value.getLiteralLanguage().isEmpty() || TermNames.isEnglish(value));
        } else if (ontology.conventions().givesTypes(triple.getPredicate())) {
            return Ontology.isTerm(value);
        }
        // A node that only holds some of its subject's details is named after it, with a number.
        Node subject = triple.getSubject();
        return !(value.isURI() && subject.isURI() && value.getURI().startsWith(subject.getURI() + "__"));
    }

    /** "Ada's name is Ada". */
    private static boolean repeatsName(Fact fact) {
        Node value = fact.triple().getObject();
        return value.isLiteral()
                && value.getLiteralLexicalForm()
                        .equalsIgnoreCase(fact.words(Slot.SUBJECT).words());
    }
}
