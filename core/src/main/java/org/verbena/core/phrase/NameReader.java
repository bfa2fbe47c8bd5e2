package org.verbena.core.phrase;

import static org.verbena.core.english.Words.join;
import static org.verbena.core.english.Words.last;
import static org.verbena.core.english.Words.withoutFirst;
import static org.verbena.core.english.Words.withoutLast;
import static org.verbena.core.phrase.Rule.CLASS_STRIPPED;
import static org.verbena.core.phrase.Rule.PREDICATE;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.verbena.core.english.Inflection;
import org.verbena.core.english.PartOfSpeech;
import org.verbena.core.english.Prepositions;
import org.verbena.core.english.WordClasses;
import org.verbena.core.english.WordNet;
import org.verbena.core.english.Words;
import org.verbena.core.phrase.Usage.Article;
import org.verbena.core.phrase.Usage.Tense;

/** Finds the grammar of a property's name: a clause, a verb, a predicate with its preposition, or a noun. */
final class NameReader {
    private static final double SURE = 0.85;
    private static final Set<String> COPULAS = Words.setOf("is are was were");
    private static final Set<String> HAVE = Words.setOf("has have had");

    private final Signature signature;
    private final Kind value;

    NameReader(Signature signature) {
        this.signature = signature;
        this.value = signature.object().kind();
    }

    Stream<NamePhrase> read(List<String> words) {
        String first = words.get(0);
        if (value == Kind.TRUTH) {
            return flag(words);
        } else if (words.size() == 1) {
            return oneWord(first);
        }
        List<String> rest = withoutFirst(words);
        if (COPULAS.contains(first) || (HAVE.contains(first) && rest.get(0).equals("been") && rest.size() > 1)) {
            return afterCopula(HAVE.contains(first) ? withoutFirst(rest) : rest);
        } else if (HAVE.contains(first)) {
            return afterHave(rest);
        } else if (Inflection.isModal(first) || first.equals("does")) {
            return sure(verbWithRest(first.equals("does") ? "do" : first, rest).with(Article.NONE));
        } else if (Prepositions.contains(first) && !first.matches("per|near|inside|outside|over|off")) {
            return afterPreposition(words);
        }
        int verb = WordClasses.isAdverb(first) ? 1 : 0;
        if (isFiniteVerb(words, verb)) {
            return verbal(words, verb);
        }
        return afterOwnSubject(words)
                .or(() -> new PredicateNames(signature).read(words))
                .orElseGet(() -> new NounNames(signature).read(words));
    }

    /** No sentence takes true or false gracefully, so the name is made that of a status. */
    private static Stream<NamePhrase> flag(List<String> words) {
        boolean auxiliary = words.size() > 1 && (COPULAS.contains(words.get(0)) || HAVE.contains(words.get(0)));
        String quality = join(auxiliary ? withoutFirst(words) : words).replaceFirst(" (flag|status|value)$", "");
        boolean clause = words.stream().anyMatch(Prepositions::contains);
        return Stream.of(Wording.nounOfSubject((clause ? quality.replace(' ', '-') : quality) + " status")
                .with(Article.DEFINITE)
                .by(Rule.NOUN_OF, 0.5));
    }

    private Stream<NamePhrase> oneWord(String word) {
        if (Prepositions.contains(word)) {
            return sure(Wording.adjective(word, ""));
        } else if (isFiniteVerb(List.of(word), 0)) {
            return verbal(List.of(word), 0);
        }
        return new PredicateNames(signature)
                .read(List.of(word))
                .orElseGet(() -> new NounNames(signature).read(List.of(word)));
    }

    private Stream<NamePhrase> afterCopula(List<String> words) {
        if (Prepositions.contains(words.get(0))) {
            return words.size() == 1 ? oneWord(words.get(0)) : afterPreposition(words);
        }
        if (words.size() == 1 && WordClasses.isParticiple(words.get(0)) && !value.isValue()) {
            return sure(
                    Verbs.withItsPreposition(WordClasses.verbOf(words.get(0)).orElse(""))
                            .orElseGet(() -> Wording.adjective(words.get(0), "")));
        }
        return new PredicateNames(signature)
                .afterCopula(words)
                .orElseGet(
                        () -> signature.object().isNamedBy(words) ? new NounNames(signature).read(words) : flag(words));
    }

    private Stream<NamePhrase> afterHave(List<String> words) {
        if (words.size() > 1 && Prepositions.contains(last(words))) {
            List<String> noun = withoutLast(words);
            // "has part of" would turn the part into the whole.
            return last(words).equals("of") ? new NounNames(signature).read(noun) : sure(PredicateNames.having(words));
        }
        return Modifiers.wording(join(words))
                .map(NameReader::sure)
                .orElseGet(() -> new NounNames(signature).read(words));
    }

    /** "in language", "in support of". */
    private Stream<NamePhrase> afterPreposition(List<String> words) {
        if (Prepositions.contains(last(words))) {
            return sure(Wording.adjective(join(withoutLast(words)), last(words)));
        }
        Stream<NamePhrase> nouns = words.get(0).matches("from|to")
                ? Stream.empty()
                : new NounNames(signature).read(withoutFirst(words)).map(each -> each.via(CLASS_STRIPPED, 0.7));
        double prior = words.get(0).equals("as") ? 0.1 : 0.6;
        return Stream.concat(Stream.of(Wording.adjective(words.get(0), "").by(PREDICATE, prior)), nouns);
    }

    /** "volume contains paper", "interval is after": the name brings its own subject. */
    private Optional<Stream<NamePhrase>> afterOwnSubject(List<String> words) {
        return IntStream.range(1, Nouns.firstPreposition(words))
                .filter(index -> startsClause(words, index))
                .mapToObj(index -> read(words.subList(index, words.size())))
                .findFirst();
    }

    private boolean startsClause(List<String> words, int index) {
        String word = words.get(index);
        if (COPULAS.contains(word) || HAVE.contains(word)) {
            return index + 1 < words.size();
        }
        boolean afterSubject = signature.subject().isNamedBy(words.subList(0, index));
        boolean timed = value.isTemporal() && word.matches("starts|ends|begins");
        return WordClasses.isThirdPerson(word)
                && (timed || !WordClasses.isNoun(word) || (afterSubject && isFiniteVerb(words, index)));
    }

    private boolean isFiniteVerb(List<String> words, int index) {
        String word = words.get(index);
        Optional<String> lemma = WordClasses.verbOf(word);
        List<String> rest = words.subList(index + 1, words.size());
        boolean inflected = WordClasses.isThirdPerson(word);
        if (lemma.isEmpty() || !(inflected || lemma.get().equals(word))) {
            return lemma.isPresent() && WordClasses.isPast(word) && !WordClasses.isParticiple(word);
        }
        double share = WordClasses.verbShare(word);
        boolean namesObject = rest.isEmpty()
                && (signature.object().isNamedBy(List.of(word))
                        || NounVerbs.byDoer(Inflection.singular(word)).isPresent());
        if (namesObject || (!inflected && (WordClasses.isAdjective(word) || isParticipleBefore(word, rest)))) {
            return false;
        } else if (index > 0 && inflected && WordClasses.isAdverb(words.get(index - 1))) {
            return true;
        } else if (!rest.isEmpty() && Prepositions.contains(rest.get(0))) {
            if (rest.get(0).equals("of") || rest.get(0).equals("per")) {
                return share == 1;
            }
            boolean counted = value == Kind.NUMBER && rest.size() > 1;
            boolean qualified = rest.size() > 1
                    && rest.get(0).matches("at|in")
                    && share < 1
                    && !signature.object().isNamedBy(rest);
            return !counted
                    && !qualified
                    && (inflected
                            || (rest.size() == 1 ? share > 0.25 && !rest.get(0).equals("by") : share > 0.8));
        } else if (value.isValue()) {
            return inflected
                    && (share == 1 || (value.isTemporal() ? rest.isEmpty() : value == Kind.TEXT && share > 0.9));
        } else if (inflected) {
            return rest.isEmpty()
                    ? share > 0.3 && !Nouns.isPluralOnly(word)
                    : share > (Nouns.isPlural(last(rest)) ? 0.5 : 0.15);
        }
        boolean takesRange =
                signature.object().isNamedBy(rest) && signature.subject().kind() == Kind.PERSON;
        return (rest.isEmpty() ? share > 0.85 && value != Kind.PLACE : share == 1 && value != Kind.UNKNOWN)
                || (takesRange && share > 0.85 && !WordNet.get().has(word, PartOfSpeech.ADJECTIVE));
    }

    /** "read by", "set in". */
    private static boolean isParticipleBefore(String word, List<String> rest) {
        return WordClasses.isParticiple(word) && !rest.isEmpty() && Prepositions.contains(rest.get(0));
    }

    private Stream<NamePhrase> verbal(List<String> words, int index) {
        String word = words.get(index);
        List<String> rest = words.subList(index + 1, words.size());
        String verb = (index == 0 ? "" : words.get(0) + " ")
                + WordClasses.verbOf(word).orElse(word);
        if (index == 0 && rest.size() == 1 && WordClasses.isAdverb(rest.get(0))) {
            return verbal(List.of(rest.get(0), word), 1);
        }
        Tense tense = WordClasses.isPast(word)
                ? Tense.PAST
                : WordClasses.isThirdPerson(word) ? Tense.PRESENT : Verbs.tense(verb);
        if (rest.isEmpty()) {
            Wording alone = value.isTemporal() ? Wording.verb(verb, value.preposition()) : Wording.verb(verb, "");
            return sure(alone.in(tense));
        } else if (Prepositions.contains(last(rest))) {
            return sure(verbWithRest(verb, rest).in(tense));
        } else if (Prepositions.contains(rest.get(0))) {
            boolean infinitive = rest.size() == 2 && rest.get(0).equals("to") && !WordClasses.isNoun(rest.get(1));
            return sure((infinitive ? verbWithRest(verb, rest).with(Article.NONE) : Wording.verb(verb, rest.get(0)))
                    .in(tense));
        }
        boolean redundant = rest.size() == 1 && signature.object().isNamedBy(rest);
        Wording whole = Wording.verb(verb + " " + Inflection.singular(join(rest)), "", Article.DEFINITE);
        Wording bare = Wording.verb(verb, "").in(tense);
        return redundant ? sure(bare) : Stream.of(whole.in(tense).by(PREDICATE, 0.7), bare.by(CLASS_STRIPPED, 0.4));
    }

    private static Wording verbWithRest(String verb, List<String> rest) {
        boolean marked = Prepositions.contains(last(rest));
        List<String> middle = marked ? withoutLast(rest) : rest;
        boolean bare = !middle.isEmpty()
                && (Nouns.isPlural(last(middle))
                        || Nouns.isUncountable(last(middle))
                        || Prepositions.contains(middle.get(0)));
        Article article = middle.isEmpty() ? Article.DEFINITE : bare ? Article.NONE : Article.INDEFINITE;
        return Wording.verb((verb + " " + join(middle)).strip(), marked ? last(rest) : "", article);
    }

    private static Stream<NamePhrase> sure(Wording wording) {
        return Stream.of(wording.by(PREDICATE, SURE));
    }
}
