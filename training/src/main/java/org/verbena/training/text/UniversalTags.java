package org.verbena.training.text;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.commons.lang3.ArrayUtils;
import org.verbena.english.Inflection;
import org.verbena.english.PartOfSpeech;
import org.verbena.english.Prepositions;
import org.verbena.english.WordNet;

/**
 * Turns the model's Universal Dependencies tags into {@link Tag}s. They have one tag for all forms of a verb and one
 * for all pronouns, so the word's form and its place in the clause decide the rest.
 */
final class UniversalTags {
    private static final Set<String> POSSESSIVES = Set.of("my", "your", "his", "its", "our", "their", "whose");
    private static final Set<String> RELATIVES = Set.of("who", "whom", "which", "that", "what");
    private static final Set<String> PERSONAL =
            Set.of("i", "you", "he", "she", "it", "we", "they", "me", "him", "her", "us", "them");
    private static final Set<String> PARTICLES = Set.of("up", "out", "off", "down");
    private static final Set<String> PRESENT_FORMS = Set.of("am", "are", "is", "has");
    private static final Set<String> SUBJECTS = Set.of("he", "she", "it");
    private static final Set<String> CLAUSE_OPENERS = Set.of(";", "when", "where");
    private static final Set<String> AUXILIARIES = Set.of("be", "have");
    private static final Set<String> IN_NOUN_PHRASE = Set.of("NOUN", "PROPN", "ADJ", "NUM");
    private static final Map<String, PartOfSpeech> OPEN_CLASSES = Map.of(
            "NOUN",
            PartOfSpeech.NOUN,
            "VERB",
            PartOfSpeech.VERB,
            "ADJ",
            PartOfSpeech.ADJECTIVE,
            "ADV",
            PartOfSpeech.ADVERB);

    private final Token[] words;
    private final String[] universal;
    private final Tag[] tags;
    private boolean clauseHasVerb;
    private int lastVerb = -1;

    private UniversalTags(Token[] words, String[] universal) {
        this.words = words;
        this.universal = universal;
        this.tags = new Tag[words.length];
    }

    /**
     * Which tags a word may have. The model has no dictionary, so WordNet serves as one for words in lower case. Tags
     * such as AUX+PART are for contractions, which are already split.
     */
    static Predicate<String> possible(String word) {
        Set<String> listed = new HashSet<>();
        if (word.length() > 2 && word.chars().allMatch(Character::isLowerCase)) {
            OPEN_CLASSES.forEach((tag, part) -> {
                if (WordNet.get().has(WordNet.get().lemma(word, part), part)) {
                    listed.add(tag);
                }
            });
        }
        return tag -> !tag.contains("+")
                && (listed.isEmpty()
                        || listed.contains(tag)
                        || !(OPEN_CLASSES.containsKey(tag) || tag.equals("PROPN")));
    }

    static Tag[] refine(Token[] words, String[] universal) {
        UniversalTags sentence = new UniversalTags(words, universal);
        for (int at = 0; at < words.length; at++) {
            sentence.add(at, sentence.tag(at));
        }
        return sentence.tags;
    }

    private void add(int at, Tag tag) {
        tags[at] = tag;
        if (tag == Tag.PAST || tag == Tag.PRESENT || tag == Tag.MODAL) {
            clauseHasVerb = true;
        } else if (opensClause(at)) {
            clauseHasVerb = false;
        }
        lastVerb = tag.isVerb() ? at : lastVerb;
    }

    private boolean opensClause(int at) {
        return tags[at] == Tag.RELATIVE
                || universal[at].equals("SCONJ")
                || CLAUSE_OPENERS.contains(word(at))
                || (tags[at] == Tag.CONJUNCTION && before(at) == Tag.COMMA);
    }

    private Tag tag(int at) {
        String word = word(at);
        if (word.equals("'s") || (word.equals("'") && word(at - 1).endsWith("s"))) {
            return before(at) == Tag.PRONOUN ? Tag.PRESENT : Tag.GENITIVE;
        }
        if (word.equals("not") || word.equals("n't")) {
            return Tag.ADVERB;
        }
        if (words[at].key().isEmpty()) {
            return switch (word) {
                case "," -> Tag.COMMA;
                case "&" -> Tag.CONJUNCTION;
                case "$", "#" -> Tag.NUMBER;
                default -> Tag.OTHER;
            };
        }
        if (universal[at].equals("NOUN") && isMissedVerb(at)) {
            return Tag.PRESENT;
        }
        if ((universal[at].equals("ADP") || universal[at].equals("SCONJ")) && isMissedGerund(at)) {
            return Tag.GERUND;
        }
        if (at == 0 && isOpeningName()) {
            return Tag.PROPER;
        }
        boolean capitalised = at > 0 && Character.isUpperCase(words[at].text().charAt(0));
        return switch (universal[at]) {
            case "NOUN" -> numberOr(capitalised ? Tag.PROPER : Tag.NOUN, word);
            case "NUM" -> capitalised ? Tag.PROPER : Tag.NUMBER;
            case "ADJ" -> isPartOfName(at) ? Tag.PROPER : Tag.ADJECTIVE;
            case "ADV" -> capitalised ? Tag.PROPER : adverb(word);
            case "DET" -> RELATIVES.contains(word) && !word.equals("that") ? Tag.RELATIVE : Tag.DETERMINER;
            case "PRON" -> pronoun(at);
            case "VERB", "AUX" -> capitalised && before(at) != Tag.OTHER ? Tag.PROPER : verb(at);
            case "ADP" -> PARTICLES.contains(word) && before(at).isVerb() ? Tag.PARTICLE : Tag.PREPOSITION;
            case "SCONJ", "PART" -> Tag.PREPOSITION;
            case "CCONJ" -> Tag.CONJUNCTION;
            default -> numberOr(Tag.PROPER, word);
        };
    }

    /** The model takes "lies" or "stars" for a plural noun, even after a subject or where no other word is a verb. */
    private boolean isMissedVerb(int at) {
        String lemma = words[at].verb();
        if (lemma.isEmpty() || !words[at].isLowerCase() || !word(at).equals(Inflection.thirdPerson(lemma))) {
            return false;
        }
        return !clauseHasVerb
                && (SUBJECTS.contains(word(at - 1))
                        || (before(at).isNominal()
                                && !word(at + 1).equals("of")
                                && !ArrayUtils.contains(universal, "VERB")
                                && !ArrayUtils.contains(universal, "AUX")));
    }

    /** The model may take a verb's form in "-ing" for a preposition, as it has seen "during" and "including". */
    private boolean isMissedGerund(int at) {
        return word(at).endsWith("ing") && !words[at].verb().isEmpty() && !Prepositions.contains(word(at));
    }

    /**
     * The capital of a first word tells the model nothing, so it takes "Turing" for a verb and "Spanish" for an
     * adjective. Right before a verb, such a word is the subject.
     */
    private boolean isOpeningName() {
        boolean mistakable =
                universal[0].equals("ADJ") || (universal[0].equals("VERB") && !AUXILIARIES.contains(words[0].verb()));
        int next = words.length > 2 && universal[1].equals("ADV") ? 2 : 1;
        return mistakable
                && next < words.length
                && (universal[next].equals("VERB") || universal[next].equals("AUX"))
                && words[next].isLowerCase()
                && !word(next).endsWith("ing");
    }

    /** "New" in "New York", which Universal Dependencies calls an adjective. */
    private boolean isPartOfName(int at) {
        return !words[at].isLowerCase()
                && at + 1 < words.length
                && Character.isUpperCase(words[at + 1].text().charAt(0));
    }

    private static Tag numberOr(Tag tag, String word) {
        return Character.isDigit(word.charAt(0)) ? Tag.NUMBER : tag;
    }

    private static Tag adverb(String word) {
        return word.equals("where") || word.equals("when") ? Tag.OTHER : Tag.ADVERB;
    }

    private Tag pronoun(int at) {
        String word = word(at);
        boolean beforeNoun = at + 1 < words.length && IN_NOUN_PHRASE.contains(universal[at + 1]);
        if (POSSESSIVES.contains(word) || (word.equals("her") && beforeNoun)) {
            return Tag.POSSESSIVE;
        }
        if (RELATIVES.contains(word)) {
            return Tag.RELATIVE;
        }
        if (PERSONAL.contains(word) || word.endsWith("self") || word.endsWith("selves")) {
            return Tag.PRONOUN;
        }
        return word.equals("there") ? Tag.OTHER : Tag.DETERMINER;
    }

    private Tag verb(int at) {
        String word = word(at);
        String lemma = words[at].verb();
        if (Inflection.isModal(word)) {
            return Tag.MODAL;
        }
        if (word.endsWith("ing") && !word.equals(lemma)) {
            return Tag.GERUND;
        }
        if (word.equals("was") || word.equals("were")) {
            return Tag.PAST;
        }
        int previous = at - 1;
        while (previous >= 0 && tags[previous] == Tag.ADVERB) {
            previous--;
        }
        Tag before = previous < 0 ? Tag.OTHER : tags[previous];
        boolean afterAuxiliary = before.isVerb() && AUXILIARIES.contains(words[previous].verb());
        if (PRESENT_FORMS.contains(word) || word.endsWith("s")) {
            return Tag.PRESENT;
        }
        if (afterAuxiliary) {
            return Tag.PARTICIPLE;
        }
        if (word.equals(lemma)) {
            // "set" and "put" may be past forms too.
            if (!word.equals(Inflection.participle(lemma))
                    || before == Tag.MODAL
                    || word(previous).equals("to")) {
                return Tag.PRESENT;
            }
        } else if (!lemma.isEmpty()
                && !word.endsWith("ed")
                && !Inflection.past(lemma).equals(Inflection.participle(lemma))) {
            // "wrote" and "written" differ in form.
            return word.equals(Inflection.past(lemma)) ? Tag.PAST : Tag.PARTICIPLE;
        }
        return isParticiple(at, before) ? Tag.PARTICIPLE : Tag.PAST;
    }

    /** For a form such as "founded", which may be either, with no auxiliary before it. */
    private boolean isParticiple(int at, Tag before) {
        String next = at + 1 < words.length ? universal[at + 1] : "";
        if (word(at + 1).equals("by")) {
            return true;
        }
        boolean hasObject = next.equals("DET") || next.equals("PRON");
        if (SUBJECTS.contains(word(at - 1))) {
            return false;
        }
        return switch (before) {
            case PRONOUN, RELATIVE -> false;
            case CONJUNCTION -> sharesAuxiliary(at) && !hasObject && !IN_NOUN_PHRASE.contains(next);
            case COMMA -> next.equals("ADP");
            case NOUN, PROPER, NUMBER, OTHER -> at == 0 || word(at - 1).equals("(") || (clauseHasVerb && !hasObject);
            default -> true;
        };
    }

    /** "was built in 1900 and enlarged in 1920" has two participles, but "was born in 1900 and died in 1950" has one. */
    private boolean sharesAuxiliary(int at) {
        return lastVerb >= 0
                && tags[lastVerb] == Tag.PARTICIPLE
                && (lastVerb == at - 2 || !word(lastVerb).equals("born"));
    }

    private Tag before(int at) {
        return at > 0 ? tags[at - 1] : Tag.OTHER;
    }

    private String word(int at) {
        return at >= 0 && at < words.length ? words[at].lower() : "";
    }
}
