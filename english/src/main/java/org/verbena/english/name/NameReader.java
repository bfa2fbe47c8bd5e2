package org.verbena.english.name;

import static org.verbena.english.Words.join;
import static org.verbena.english.Words.last;
import static org.verbena.english.Words.withoutFirst;
import static org.verbena.english.Words.withoutLast;
import static org.verbena.english.name.Rule.CLASS_STRIPPED;
import static org.verbena.english.name.Rule.NOUN_OF;
import static org.verbena.english.name.Rule.PREDICATE;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.verbena.english.FunctionWords;
import org.verbena.english.Inflection;
import org.verbena.english.Nouns;
import org.verbena.english.Prepositions;
import org.verbena.english.WordClasses;
import org.verbena.english.Words;
import org.verbena.english.clause.Clause;
import org.verbena.english.clause.Complement;
import org.verbena.english.clause.Realiser;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Usage.Article;
import org.verbena.english.phrase.Usage.Tense;
import org.verbena.english.phrase.Verbs;
import org.verbena.english.phrase.Wording;

/** Finds the grammar of a property's name: a clause, a verb, a predicate with its preposition, or a noun. */
final class NameReader {
    /** Prepositions that modify a noun at the start of a name: "per capita income", "inside diameter". */
    private static final Set<String> ALSO_MODIFIERS = Words.setOf("inside near off outside over per");

    private final Signature signature;
    private final ArgumentType value;
    private final VerbNames verbs;
    private final PredicateNames predicates;
    private final NounNames nouns;

    NameReader(Signature signature) {
        this.signature = signature;
        this.value = signature.object().type();
        this.verbs = new VerbNames(signature);
        this.predicates = new PredicateNames(signature);
        this.nouns = new NounNames(signature);
    }

    Stream<NamePhrase> read(List<String> words) {
        String first = words.get(0);
        List<String> rest = withoutFirst(words);
        if (value == ArgumentType.TRUTH) {
            return flag(isAuxiliary(first) && !rest.isEmpty() ? rest : words);
        } else if (isAuxiliary(first) && !rest.isEmpty()) {
            Stream<NamePhrase> phrases = FunctionWords.isFiniteBe(first) ? afterCopula(rest) : afterHave(rest);
            return first.matches("was|were|had") ? phrases.map(NamePhrase::inThePast) : phrases;
        } else if (Prepositions.contains(first) && (rest.isEmpty() || !ALSO_MODIFIERS.contains(first))) {
            return prepositional(words);
        }
        return Modifiers.comparison(words)
                .map(NamePhrase::asNamed)
                .or(() -> verbs.read(words))
                .or(() -> restricted(words))
                .or(() -> afterOwnSubject(words))
                .or(() -> predicates.read(words))
                .orElseGet(() -> nouns.read(words));
    }

    private static boolean isAuxiliary(String word) {
        return FunctionWords.isFiniteBe(word) || FunctionWords.isHave(word);
    }

    /** A boolean property is worded as a status, since true and false fit no other phrase. */
    private static Stream<NamePhrase> flag(List<String> words) {
        String quality = join(words).replaceFirst(" (flag|status|value)$", "");
        boolean clause = words.stream().anyMatch(Prepositions::contains);
        Wording status = Wording.nounOfSubject((clause ? quality.replace(' ', '-') : quality) + " status");
        return Stream.of(NOUN_OF.propose(status.with(Article.DEFINITE), 0.5));
    }

    private Stream<NamePhrase> afterCopula(List<String> words) {
        String first = words.get(0);
        if (Prepositions.contains(first)) {
            return prepositional(words);
        } else if (words.indexOf("that") > 0 && words.indexOf("that") < words.size() - 1) {
            // "is substance that treats"
            return NamePhrase.asNamed(Wording.adjective(Inflection.indefiniteArticle(first) + " " + join(words), ""));
        } else if (words.size() == 1 && WordClasses.isParticiple(first) && !value.isValue()) {
            return NamePhrase.asNamed(WordClasses.verbOf(first)
                    .flatMap(Verbs::withItsPreposition)
                    .orElseGet(() -> Wording.adjective(first, "")));
        }
        return restricted(words)
                .or(() -> predicates.afterCopula(words))
                .orElseGet(() -> signature.object().isNamedBy(words) ? nouns.read(words) : flag(words));
    }

    /** "not part of", "only in taxon", "no longer member of": a word that limits what the subject is. */
    private Optional<Stream<NamePhrase>> restricted(List<String> words) {
        int start = join(words).startsWith("no longer ") ? 2 : words.get(0).matches("not|never|only") ? 1 : 0;
        List<String> rest = words.subList(start, words.size());
        if (start == 0 || rest.stream().noneMatch(Prepositions::contains)) {
            return Optional.empty();
        }
        return afterCopula(rest)
                .findFirst()
                .filter(each -> each.phrase().direction() == Direction.FORWARD)
                .map(each -> Clause.of(each.phrase(), each.usage()))
                .flatMap(clause -> clause.predicateNoun()
                        .map(Realiser::nounPhrase)
                        .or(() -> clause.complement(Complement.Adjective.class).map(Complement.Adjective::words))
                        .map(quality ->
                                Wording.adjective(join(words.subList(0, start)) + " " + quality, clause.preposition())))
                .map(NamePhrase::asNamed);
    }

    private Stream<NamePhrase> afterHave(List<String> words) {
        String first = words.get(0);
        int preposition = Nouns.firstPreposition(words);
        boolean perfect = preposition == 1
                && words.size() <= 2
                && !first.equals("been")
                && !value.isValue()
                && WordClasses.isParticiple(first)
                && !WordClasses.isNoun(first)
                && !Modifiers.relates(first);
        if (perfect && WordClasses.verbOf(first).isPresent()) {
            // "has visited", "has worked for"
            return NamePhrase.asNamed(Wording.verb(WordClasses.verbOf(first).get(), join(withoutFirst(words)))
                    .in(Tense.PAST));
        } else if (preposition < words.size() - 1
                && words.get(preposition).matches("at|in|on|with")
                && !first.equals("been")
                && !Prepositions.contains(last(words))
                && !value.isValue()) {
            // In "has works in the collection" the object is the collection.
            return NamePhrase.asNamed(PredicateNames.having(words.subList(0, preposition + 1)));
        } else if (words.size() == 1) {
            return Modifiers.alone(words.get(0)).map(NamePhrase::asNamed).orElseGet(() -> nouns.read(words));
        } else if (words.get(0).equals("been")) {
            return afterCopula(withoutFirst(words));
        } else if (last(words).equals("of")) {
            // "has part of" would turn the part into the whole.
            return nouns.read(withoutLast(words));
        }
        return Prepositions.contains(last(words))
                ? NamePhrase.asNamed(PredicateNames.having(words))
                : nouns.read(words);
    }

    /** "about", "in support of", "in language". */
    private Stream<NamePhrase> prepositional(List<String> words) {
        String first = words.get(0);
        if (words.size() == 1) {
            return NamePhrase.asNamed(Wording.adjective(first, ""));
        } else if (Prepositions.contains(last(words))) {
            return NamePhrase.asNamed(Wording.adjective(join(withoutLast(words)), last(words)));
        }
        NamePhrase preposition = PREDICATE.propose(Wording.adjective(first, ""), first.equals("as") ? 0.1 : 0.6);
        // "from place" and "to place" must not both become "place of".
        Stream<NamePhrase> noun = first.matches("from|to") ? Stream.empty() : nouns.read(withoutFirst(words));
        return Stream.concat(Stream.of(preposition), noun.map(each -> each.via(CLASS_STRIPPED, 0.7)));
    }

    /** "volume contains paper", "interval is after": the name brings its own subject. */
    private Optional<Stream<NamePhrase>> afterOwnSubject(List<String> words) {
        return IntStream.range(1, Nouns.firstPreposition(words))
                .filter(index -> isClause(words.subList(0, index), words.subList(index, words.size())))
                .mapToObj(index -> read(words.subList(index, words.size())))
                .findFirst();
    }

    private boolean isClause(List<String> subject, List<String> predicate) {
        String verb = predicate.get(0);
        if (isAuxiliary(verb)) {
            return predicate.size() > 1;
        }
        boolean timed = value.isTemporal() && verb.matches("starts|ends|begins");
        boolean ofDomain = signature.subject().isNamedBy(subject) && verbs.startsWithVerb(predicate);
        return WordClasses.isThirdPerson(verb) && (timed || ofDomain || !WordClasses.isNoun(verb));
    }
}
