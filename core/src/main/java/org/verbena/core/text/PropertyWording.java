package org.verbena.core.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.apache.jena.graph.Node;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDFS;
import org.apache.jena.vocabulary.SKOS;
import org.jspecify.annotations.Nullable;
import org.verbena.core.decision.Decision;
import org.verbena.core.lexicon.Sense;
import org.verbena.english.Identifiers;
import org.verbena.english.Words;
import org.verbena.english.clause.Clause;
import org.verbena.english.clause.Complement;
import org.verbena.english.clause.Noun;
import org.verbena.english.clause.NounPhrase.Determiner;
import org.verbena.english.name.NameMeaning;
import org.verbena.english.name.PropertyDescription;
import org.verbena.english.name.TruthNames;
import org.verbena.english.name.UnitInName;
import org.verbena.english.name.ValueRole;
import org.verbena.english.phrase.Articles;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Frame;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.phrase.Wording;
import org.verbena.english.value.Unit;
import org.verbena.ontology.Ontology;
import org.verbena.ontology.Quantities;
import org.verbena.ontology.SignatureReader;
import org.verbena.ontology.TermNames;

/** All that wording a triple needs to know of its property, worked out once. */
final class PropertyWording {
    /**
     * A clause for the property, with both ends still to be filled.
     *
     * @param repeatsName whether it only has the words of the property's name, and no person chose it
     * @param impliesOnlyOne whether its "the" must become "a" where there are several
     */
    record Option(Clause clause, @Nullable Sense sense, boolean repeatsName, boolean impliesOnlyOne) {
        static Option of(Clause clause, @Nullable Sense sense, boolean repeatsName) {
            boolean onlyOne = clause.predicateNoun()
                    .filter(noun -> noun.determiner() == Determiner.DEFINITE
                            && Noun.ofRole(noun.words()).countability() == Noun.Countability.COUNTABLE
                            && !Articles.singlesOut(noun.words()))
                    .isPresent();
            return new Option(clause, sense, repeatsName, onlyOne);
        }

        boolean counts() {
            return clause.complement(Complement.Unit.class).isPresent();
        }
    }

    /** Other words for a name of several must be this likely, since they may have lost one of its ideas. */
    private static final double LEAST_SCORE_OF_PARAPHRASE = 0.7;

    private static final Complement LOCATED = new Complement.Adjective("located");

    /** The standard terms whose names do not read as English. */
    private static final Map<Node, Wording> STANDARD = Map.of(
            RDFS.Nodes.label,
            Wording.adjective("called", ""),
            SKOS.prefLabel.asNode(),
            Wording.adjective("called", ""),
            SKOS.altLabel.asNode(),
            Wording.adjective("also called", ""),
            RDFS.Nodes.comment,
            Wording.adjective("described", "as"),
            RDFS.Nodes.seeAlso,
            Wording.adjective("further described", "by"),
            RDFS.Nodes.subPropertyOf,
            Wording.adjective("a special case", "of"),
            OWL2.sameAs.asNode(),
            Wording.adjective("the same", "as"),
            OWL2.equivalentClass.asNode(),
            Wording.adjective("equivalent", "to"),
            OWL2.equivalentProperty.asNode(),
            Wording.adjective("equivalent", "to"));

    private final List<Decision> decisions;
    private final @Nullable String name;
    private final @Nullable NameMeaning meaning;
    private final @Nullable UnitInName unitInName;
    private final @Nullable String remark;
    private final ValueStyle style;
    private final List<Option> ownName;
    private final boolean standard;
    private final Map<Boolean, Clause> truths = new ConcurrentHashMap<>();
    private final Map<Wording, NameMeaning.Match> matches = new ConcurrentHashMap<>();

    private PropertyWording(Ontology ontology, Quantities quantities, Node property, List<Decision> decisions) {
        this.decisions = decisions;
        Optional<String> written = ontology.name(property);
        boolean literals = written.isPresent() && ontology.isDatatypeProperty(property);
        this.unitInName =
                written.filter(each -> literals).flatMap(UnitInName::of).orElse(null);
        this.name = unitInName == null ? written.orElse(null) : unitInName.rest();
        this.meaning = name == null
                ? null
                : NameMeaning.of(new PropertyDescription(
                        name,
                        TermNames.fromIri(property),
                        List.of(),
                        Optional.empty(),
                        SignatureReader.of(ontology, property)));
        Optional<Unit> unit = quantities
                .ofProperty(property)
                .or(() -> Optional.ofNullable(unitInName).map(UnitInName::unit));
        this.remark = ontology.bracket(property)
                .filter(words -> isRemark(words)
                        && Unit.parse(words.replaceFirst("^in ", "")).isEmpty())
                .orElse(null);
        ValueRole role = ontology.isIdentifier(property)
                ? ValueRole.CODE
                : written.map(ValueRole::of).orElse(ValueRole.UNKNOWN);
        this.style = new ValueStyle(role, unit.orElse(null));
        Wording fixed = STANDARD.get(property);
        this.standard = fixed != null;
        this.ownName = fixed == null ? readings() : List.of(byGrammar(Clause.of(fixed.phrase(), fixed.usage())));
    }

    static PropertyWording of(Ontology ontology, Quantities quantities, Node property, List<Decision> decisions) {
        return new PropertyWording(ontology, quantities, property, decisions);
    }

    /** Whether the name is that of a count. */
    boolean counts() {
        return !ownName.isEmpty() && ownName.get(0).counts();
    }

    ValueStyle style() {
        return style;
    }

    /** The ways to say the property's own name whole, but those that a person rejected. */
    List<Option> ownName() {
        return ownName;
    }

    /** The name as a statement or its denial. */
    Optional<Clause> ownName(boolean truth) {
        return Optional.ofNullable(name)
                .map(words -> truths.computeIfAbsent(truth, each -> remarked(TruthNames.clause(words, each))));
    }

    /**
     * Those of some senses that keep the meaning of the property's name, or that a person accepted.
     *
     * @param namesSubject tells whether a noun is that of one of the subject's classes
     */
    List<Option> faithful(List<Sense> senses, Predicate<String> namesSubject) {
        List<Option> options = new ArrayList<>();
        for (Option option :
                senses.stream().flatMap(sense -> option(sense).stream()).toList()) {
            // "is a city in" may follow "is located in" as its paraphrase, but "is a film of" hides what the property
            // says.
            boolean located = option.clause().preposition().equals("in")
                    && options.stream()
                            .anyMatch(each -> each.clause().complements().contains(LOCATED));
            if (located || !onlyClassifies(option, namesSubject)) {
                options.add(option);
            }
        }
        return List.copyOf(options);
    }

    private boolean onlyClassifies(Option option, Predicate<String> namesSubject) {
        Sense sense = option.sense();
        return sense != null
                && !option.repeatsName()
                && sense.phrase().frame() == Frame.NOUN_PP
                && sense.phrase().direction() == Direction.FORWARD
                && namesSubject.test(sense.phrase().head())
                && !has(sense.phrase(), Decision.Verdict.ACCEPTED);
    }

    private Optional<Option> option(Sense sense) {
        Clause clause = Clause.of(sense.phrase(), sense.usage());
        if (has(sense.phrase(), Decision.Verdict.ACCEPTED)) {
            return Optional.of(Option.of(clause, sense, false));
        } else if (meaning == null) {
            return Optional.of(Option.of(clause, sense, false));
        } else if (standard || (unitInName != null && unitInName.isSaidBy(sense.phrase()))) {
            return Optional.empty();
        }
        NameMeaning named = meaning;
        NameMeaning.Match match = matches.computeIfAbsent(
                new Wording(sense.phrase(), sense.usage()), each -> named.match(each.phrase(), each.usage()));
        boolean faithful = switch (match) {
            case WHOLE, SYNONYM -> true;
            case PARAPHRASE -> sense.score() >= LEAST_SCORE_OF_PARAPHRASE;
            case UNFAITHFUL -> false;
        };
        return faithful
                ? Optional.of(Option.of(remarked(clause), sense, match == NameMeaning.Match.WHOLE))
                : Optional.empty();
    }

    private List<Option> readings() {
        return meaning == null
                ? List.of()
                : meaning.whole().stream()
                        .filter(reading -> !has(reading.phrase(), Decision.Verdict.REJECTED))
                        .map(reading -> byGrammar(reading.clause()))
                        .toList();
    }

    private Option byGrammar(Clause clause) {
        return Option.of(remarked(clause), null, true);
    }

    private Clause remarked(Clause clause) {
        return remark == null ? clause : clause.plus(new Complement.Remark(remark));
    }

    private boolean has(Phrase phrase, Decision.Verdict verdict) {
        return decisions.stream().anyMatch(decision -> decision.verdict() == verdict && decision.covers(phrase));
    }

    /** "net" and "acting" are part of what a label says; an abbreviation, a cardinality or the term's status is not. */
    private static boolean isRemark(String bracket) {
        return !bracket.matches(
                        "(?i).*\\b(deprecated|obsolete|optional|required|use|etc|e\\.g|string|integer|boolean)\\b.*")
                && Words.split(bracket).stream()
                        .anyMatch(word -> word.matches("\\p{L}\\p{Ll}{2,}") && Identifiers.isEnglish(word));
    }
}
