package org.verbena.english.phrase;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.verbena.english.FunctionWords;
import org.verbena.english.Inflection;
import org.verbena.english.Nouns;
import org.verbena.english.PartOfSpeech;
import org.verbena.english.Prepositions;
import org.verbena.english.WordClasses;
import org.verbena.english.WordNet;
import org.verbena.english.Words;
import org.verbena.english.phrase.Usage.Article;
import org.verbena.english.phrase.Usage.Tense;

/** Reads a phrase as a person types it: a citation form, an inflected one or a whole template. */
public final class PhraseParser {
    private static final int MOST_WORDS = 16;
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}'’/-]*");
    private static final Pattern SLOT = Pattern.compile("\\{[so]}");
    private static final Set<String> VERBS_WITH_OF = Words.setOf("approve consist die dispose hear know speak think");
    /** Participles that take a name directly: "is called Y". */
    private static final Set<String> NAMING = Words.setOf("called dubbed entitled named nicknamed styled titled");
    /** In "play for" or "work at", a word that is a verb even this rarely is meant as one. */
    private static final double VERB_SHARE = 0.2;

    private final Direction direction;
    private final List<String> words;
    private final String marker;
    private final Tense tense;
    private final Article article;
    private final boolean afterCopula;
    private final boolean afterArticle;

    private PhraseParser(List<String> typed, Direction direction) {
        int start = 0;
        while (start < typed.size() - 1 && isAuxiliary(typed, start)) {
            start++;
        }
        List<String> auxiliaries = typed.subList(0, start);
        List<String> rest = typed.subList(start, typed.size());
        List<String> content = rest.stream()
                .filter(word -> !FunctionWords.isArticle(word) || rest.indexOf("same") > 1)
                .toList();
        boolean marked = content.size() > 1 && Prepositions.contains(Words.last(content));
        this.direction = direction;
        this.words = marked ? Words.withoutLast(content) : content;
        this.marker = marked ? Words.last(content) : "";
        this.afterCopula = !auxiliaries.stream().allMatch(FunctionWords::isHave);
        this.afterArticle = FunctionWords.isArticle(rest.get(0));
        this.tense = auxiliaries.stream().anyMatch(word -> word.matches("was|were|got") || FunctionWords.isHave(word))
                ? Tense.PAST
                : Tense.PRESENT;
        this.article = rest.contains("the")
                ? Article.DEFINITE
                : rest.size() > content.size() ? Article.INDEFINITE : Article.NONE;
    }

    /**
     * The phrase in "was married to", "die in" or "{o} is the capital of {s}"; empty if the text holds none. The slots
     * of a template overrule the direction.
     */
    public static Optional<Wording> parse(String freeText, Direction direction) {
        List<String> typed = WORD.matcher(
                        SLOT.matcher(freeText).replaceAll(" ").replaceAll("(?<=s|re|ve|o|d)n['’]t\\b", " not"))
                .results()
                .limit(MOST_WORDS + 1)
                .map(MatchResult::group)
                .toList();
        if (typed.size() > MOST_WORDS) {
            return Optional.empty();
        }
        boolean shouted = typed.size() > 1 && freeText.equals(freeText.toUpperCase(Locale.ROOT));
        List<String> words = typed.stream()
                .map(word -> shouted || !isAcronym(word) ? word.toLowerCase(Locale.ROOT) : word)
                .toList();
        boolean hasContent = words.stream()
                .anyMatch(word -> !FunctionWords.isBe(word)
                        && !FunctionWords.isArticle(word)
                        && word.chars().anyMatch(Character::isLetter));
        return hasContent
                ? Optional.of(new PhraseParser(words, slotOrder(freeText).orElse(direction)).wording())
                : Optional.empty();
    }

    private static Optional<Direction> slotOrder(String text) {
        int subject = text.indexOf("{s}");
        int object = text.indexOf("{o}");
        return subject < 0 || object < 0
                ? Optional.empty()
                : Optional.of(subject < object ? Direction.FORWARD : Direction.INVERSE);
    }

    private static boolean isAcronym(String word) {
        return word.chars().skip(1).anyMatch(Character::isUpperCase);
    }

    private static boolean isAuxiliary(List<String> words, int index) {
        String next = words.get(index + 1);
        boolean perfect = FunctionWords.isHave(words.get(index))
                && WordClasses.isParticiple(next)
                && !WordClasses.isNoun(next)
                && (next.equals("been") || index + 2 == words.size() || Prepositions.contains(words.get(index + 2)));
        boolean getPassive = words.get(index).matches("gets?|got") && next.endsWith("ed");
        return perfect || getPassive || FunctionWords.isBe(words.get(index));
    }

    private Wording wording() {
        int index = words.size() > 1 && Inflection.isLeadingAdverb(words.get(0)) ? 1 : 0;
        String first = words.get(index);
        if (afterArticle) {
            return noun();
        } else if (Prepositions.contains(first) && (afterCopula || !first.equals("like"))) {
            return wording(Frame.ADJECTIVE_PP, Words.join(words), marker, tense, Article.NONE);
        } else if (marker.equals("by") && isBareVerb(index) && WordClasses.isParticiple(first)) {
            Tense passiveTense = afterCopula || !Verbs.isEvent(lemma(index)) ? tense : Tense.PAST;
            return WordClasses.verbOf(first).isPresent()
                    ? wording(Frame.PASSIVE, withLemma(index), "", passiveTense, Article.DEFINITE)
                    : adjective(index);
        } else if (isProgressive(index) || (!afterCopula && isFiniteVerb(index))) {
            Frame frame = marker.isEmpty() ? Frame.TRANSITIVE : Frame.INTRANSITIVE_PP;
            Article inner = isBareVerb(index) ? Article.DEFINITE : innerArticle();
            boolean past = first.equals(lemma(index)) ? Verbs.isEvent(first) : WordClasses.isPast(first);
            return wording(frame, withLemma(index), marker, past ? Tense.PAST : tense, inner);
        }
        return isAdjectival(index) ? adjective(index) : noun();
    }

    /** A citation form leaves out the article that "have population of" needs in a sentence. */
    private Article innerArticle() {
        String noun = Nouns.head(Words.withoutFirst(words));
        boolean needsOne = article == Article.NONE
                && FunctionWords.isHave(words.get(0))
                && !Nouns.isPlural(noun)
                && !Nouns.canBeUncountable(noun);
        return !needsOne ? article : marker.isEmpty() ? Article.DEFINITE : Article.INDEFINITE;
    }

    /** "starring", "is living in". */
    private boolean isProgressive(int index) {
        String word = words.get(index);
        return WordClasses.isGerund(word)
                && isBareVerb(index)
                && !marker.equals("of")
                && (!WordClasses.isNoun(word) || !marker.isEmpty());
    }

    private boolean isBareVerb(int index) {
        return words.stream()
                .skip(index + 1L)
                .allMatch(word -> Prepositions.isParticle(word) || Prepositions.contains(word));
    }

    private boolean isFiniteVerb(int index) {
        String word = words.get(index);
        if (FunctionWords.isHave(word) || (Inflection.isModal(word) && words.size() > 1)) {
            return true;
        } else if (WordClasses.verbOf(word).isEmpty() || word.equals("born") || NAMING.contains(word)) {
            return false;
        }
        String verb = lemma(index);
        if (!word.equals(verb) && !WordClasses.isThirdPerson(word)) {
            return tense == Tense.PAST || (WordClasses.isPast(word) && !isParticipleHere(index));
        } else if (isBareVerb(index)) {
            if (!marker.isEmpty() && WordClasses.isParticiple(word) && isParticipleHere(index)) {
                return false;
            }
            boolean verbal = WordClasses.verbShare(word) > VERB_SHARE
                    || Verbs.isActivity(verb)
                    || !word.equals(verb)
                    || words.size() > 1;
            return marker.equals("of") ? VERBS_WITH_OF.contains(verb) : verbal && !isPlainAdjective(word);
        }
        boolean compound = WordNet.get().has(Words.join(words), PartOfSpeech.NOUN);
        boolean nounLike = marker.equals("of") && word.equals(verb);
        return article != Article.NONE || (!compound && WordClasses.verbShare(word) > (nounLike ? 0.95 : 0.7));
    }

    /** "died in" has a past tense; "located in" and "updated version of" have participles. */
    private boolean isParticipleHere(int index) {
        if (marker.isEmpty() || !WordClasses.isParticiple(words.get(index))) {
            return false;
        }
        return isBareVerb(index)
                ? !Verbs.prefersActive(withLemma(index))
                : marker.equals("of") && article == Article.NONE && !Prepositions.contains(words.get(index + 1));
    }

    private static boolean isPlainAdjective(String word) {
        return WordNet.get().useCount(word, PartOfSpeech.ADJECTIVE) * 3
                        > WordNet.get().useCount(word, PartOfSpeech.VERB)
                && WordClasses.isAdjective(word)
                && !word.equals("own");
    }

    private boolean isAdjectival(int index) {
        String first = words.get(index);
        String last = Words.last(words);
        boolean participle = WordClasses.isParticiple(first)
                && (!WordClasses.isNoun(first) || (!marker.isEmpty() && !marker.equals("of")));
        return (participle && (isBareVerb(index) || Prepositions.contains(words.get(index + 1))))
                || (WordClasses.isParticiple(last) && !marker.equals("of") && WordClasses.verbShare(last) > 0.5)
                || (WordClasses.isAdjective(last) && !(marker.equals("of") && WordClasses.isNoun(last)))
                || Nouns.isCompassPoint(last);
    }

    private Wording adjective(int index) {
        boolean event = !afterCopula
                && WordClasses.isParticiple(words.get(index))
                && Verbs.isEvent(lemma(index))
                && !marker.equals("to");
        return wording(Frame.ADJECTIVE_PP, Words.join(words), marker, event ? Tense.PAST : tense, Article.DEFINITE);
    }

    private Wording noun() {
        String head = Words.join(words);
        Article chosen = afterArticle || afterCopula ? article : Articles.usual(head, marker.isEmpty() ? "of" : marker);
        return wording(Frame.NOUN_PP, head, marker.isEmpty() ? "of" : marker, tense, chosen);
    }

    /** A form that is also a lemma, as "found" is, is taken for the lemma unless an auxiliary or "by" rules that out. */
    private String lemma(int index) {
        String word = words.get(index);
        boolean citation = !afterCopula && !marker.equals("by") && word.equals("found");
        return citation || Inflection.isModal(word)
                ? word
                : WordClasses.verbOf(word).orElse(word);
    }

    private String withLemma(int index) {
        String before = index == 0 ? "" : words.get(0) + " ";
        return (before + lemma(index) + " " + Words.join(words.subList(index + 1, words.size()))).strip();
    }

    private Wording wording(Frame frame, String head, String preposition, Tense said, Article determiner) {
        return new Wording(new Phrase(frame, head, preposition, direction), new Usage(said, determiner));
    }
}
