package org.verbena.core.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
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
import org.verbena.ontology.StandardTerms;
import org.verbena.ontology.TermNames;
import org.verbena.store.Lazy;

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

    /** A share of the best phrase's score. Less sure phrases are too often false. */
    private static final double NEARLY_AS_SURE = 0.9;

    private static final Complement LOCATED = new Complement.Adjective("located");

    private final List<Decision> decisions;
    private final @Nullable Name name;
    private final ValueStyle style;
    private final @Nullable Wording standard;
    private final Lazy<List<Option>> ownName = new Lazy<>();
    private final Map<Boolean, Clause> truths = new ConcurrentHashMap<>();
    private final Map<Wording, NameMeaning.Match> matches = new ConcurrentHashMap<>();

    /**
     * A property's name, taken apart.
     *
     * @param words the name without its unit
     * @param remark what the label has in brackets, if that is part of what it says
     */
    private record Name(
            String words,
            NameMeaning meaning,
            @Nullable UnitInName unit,
            @Nullable String remark) {
        static Name of(String written, Node property, Ontology ontology) {
            UnitInName unit = ontology.isDatatypeProperty(property)
                    ? UnitInName.of(written).orElse(null)
                    : null;
            String words = unit == null ? written : unit.rest();
            return new Name(
                    words,
                    NameMeaning.of(words, TermNames.fromIri(property), SignatureReader.of(ontology, property)),
                    unit,
                    ontology.bracket(property).filter(PropertyWording::isRemark).orElse(null));
        }
    }

    private PropertyWording(
            List<Decision> decisions, @Nullable Name name, ValueStyle style, @Nullable Wording standard) {
        this.decisions = decisions;
        this.name = name;
        this.style = style;
        this.standard = standard;
    }

    static PropertyWording of(Ontology ontology, Quantities quantities, Node property, List<Decision> decisions) {
        Optional<String> written = ontology.name(property);
        Optional<Name> name = written.map(words -> Name.of(words, property, ontology));
        Optional<Unit> unit =
                quantities.ofProperty(property).or(() -> name.map(Name::unit).map(UnitInName::unit));
        ValueRole role = ontology.isIdentifier(property)
                ? ValueRole.CODE
                : written.map(ValueRole::of).orElse(ValueRole.UNKNOWN);
        return new PropertyWording(
                decisions,
                name.orElse(null),
                new ValueStyle(role, unit.orElse(null)),
                StandardTerms.wording(property).orElse(null));
    }

    /** Whether the name is that of a count. */
    boolean counts() {
        return !ownName().isEmpty() && ownName().get(0).counts();
    }

    ValueStyle style() {
        return style;
    }

    /** The ways to say the property's own name whole, but those that a person rejected. */
    List<Option> ownName() {
        return ownName.get(this::readings);
    }

    /** The name as a statement or its denial. */
    Optional<Clause> ownName(boolean truth) {
        return Optional.ofNullable(name)
                .map(own -> truths.computeIfAbsent(truth, each -> remarked(TruthNames.clause(own.words(), each))));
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
            // "is a city in" may follow "is located in", but "is a film of" hides what the property says.
            boolean located = option.clause().preposition().equals("in")
                    && options.stream()
                            .anyMatch(each -> each.clause().complements().contains(LOCATED));
            if (located || !onlyClassifies(option, namesSubject)) {
                options.add(option);
            }
        }
        return subjectFirst(options);
    }

    /**
     * "X was born on" reads better than "The birth date of X is", and can join "was born in". So such phrases go before
     * a best phrase that starts from the object, if they are nearly as sure and nobody accepted that one.
     */
    private List<Option> subjectFirst(List<Option> options) {
        Sense best = options.isEmpty() ? null : options.get(0).sense();
        if (best == null || options.get(0).clause().isForward() || has(best.phrase(), Decision.Verdict.ACCEPTED)) {
            return List.copyOf(options);
        }
        Predicate<Option> preferred = option -> option.clause().isForward()
                && option.sense() != null
                && option.sense().score() >= NEARLY_AS_SURE * best.score();
        return Stream.concat(
                        options.stream().filter(preferred), options.stream().filter(preferred.negate()))
                .toList();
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
        Name own = name;
        if (own == null || has(sense.phrase(), Decision.Verdict.ACCEPTED)) {
            return Optional.of(Option.of(clause, sense, false));
        } else if (standard != null || (own.unit() != null && own.unit().isSaidBy(sense.phrase()))) {
            return Optional.empty();
        }
        NameMeaning.Match match = matches.computeIfAbsent(
                new Wording(sense.phrase(), sense.usage()),
                each -> own.meaning().match(each.phrase(), each.usage()));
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
        if (standard != null) {
            return List.of(byGrammar(Clause.of(standard.phrase(), standard.usage())));
        }
        return name == null
                ? List.of()
                : name.meaning().whole().stream()
                        .filter(reading -> !has(reading.phrase(), Decision.Verdict.REJECTED))
                        .map(reading -> byGrammar(reading.clause()))
                        .toList();
    }

    private Option byGrammar(Clause clause) {
        return Option.of(remarked(clause), null, true);
    }

    private Clause remarked(Clause clause) {
        return name == null || name.remark() == null ? clause : clause.plus(new Complement.Remark(name.remark()));
    }

    private boolean has(Phrase phrase, Decision.Verdict verdict) {
        return decisions.stream().anyMatch(decision -> decision.verdict() == verdict && decision.covers(phrase));
    }

    /** "net" and "acting" are part of what a label says; a unit, an abbreviation or the term's status is not. */
    private static boolean isRemark(String bracket) {
        return Unit.parse(bracket.replaceFirst("^in ", "")).isEmpty()
                && !bracket.matches(
                        "(?i).*\\b(deprecated|obsolete|optional|required|use|etc|e\\.g|string|integer|boolean)\\b.*")
                && Words.split(bracket).stream()
                        .anyMatch(word -> word.matches("\\p{L}\\p{Ll}{2,}") && Identifiers.isEnglish(word));
    }
}
