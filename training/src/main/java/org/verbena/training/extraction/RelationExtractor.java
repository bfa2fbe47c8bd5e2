package org.verbena.training.extraction;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.verbena.english.PartOfSpeech;
import org.verbena.english.WordNet;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Frame;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.phrase.Usage.Article;
import org.verbena.english.phrase.Usage.Tense;
import org.verbena.training.extraction.Chunk.Adjective;
import org.verbena.training.extraction.Chunk.NounPhrase;
import org.verbena.training.extraction.Chunk.Preposition;
import org.verbena.training.extraction.Chunk.Separator;
import org.verbena.training.extraction.Chunk.Verb;
import org.verbena.training.extraction.Chunk.Voice;
import org.verbena.training.text.Tag;

/**
 * Finds the phrases that govern each noun phrase of a clause, by the pattern of ReVerb (Fader et al. 2011): a verb, a
 * verb and a preposition, or a verb, a noun phrase and a preposition. After a copula that gives relational nouns and
 * participles. It reads leftwards from the argument, looking through lists, dates and places.
 */
public final class RelationExtractor {
    private static final int MAX_LIST_LENGTH = 12;
    private static final int MAX_GOVERNOR_DISTANCE = 9;
    private static final Set<String> NAMING_VERBS = Set.of("call", "name", "title", "nickname", "entitle", "award");

    private final List<Chunk> chunks;
    private final List<Extraction> extractions = new ArrayList<>();

    private RelationExtractor(List<Chunk> chunks) {
        this.chunks = chunks;
    }

    public static List<Extraction> extract(List<Chunk> clause) {
        RelationExtractor extractor = new RelationExtractor(clause);
        for (int i = 0; i < clause.size(); i++) {
            if (clause.get(i) instanceof NounPhrase argument) {
                extractor.govern(i, argument);
            }
        }
        return extractor.extractions;
    }

    private void govern(int position, NounPhrase argument) {
        apposition(position, argument);
        int before = listStart(position, argument) - 1;
        // "in the town of X" says what "in X" says.
        if (isPreposition(before, "of")
                && !argument.isTimeOrNumber()
                && chunk(before - 1) instanceof NounPhrase kind
                && kind.isCommon()
                && kind.article() == Article.DEFINITE
                && chunk(before - 2) instanceof Preposition outer
                && !outer.word().equals("as")
                && !outer.word().equals("of")) {
            before -= 2;
        }
        if (chunk(before) instanceof Preposition marker) {
            throughPreposition(before, marker.word(), argument);
        } else if (chunk(before) instanceof Verb verb) {
            direct(before, verb, argument);
        }
    }

    /** "his wife Mary" and "his wife, Mary". */
    private void apposition(int position, NounPhrase argument) {
        if (argument.head().tag() != Tag.PROPER) {
            return;
        }
        List<TextSpan> units = argument.units();
        if (units.size() > 2
                && argument.isPossessed()
                && units.get(units.size() - 2).tag() == Tag.NOUN) {
            attribute(new NounPhrase(units.subList(0, units.size() - 1)), argument, null);
        } else if (chunk(position - 1) == Separator.COMMA
                && chunk(position - 2) instanceof NounPhrase role
                && role.isCommon()
                && role.isPossessed()
                && !(chunk(position + 1) instanceof Verb)) {
            attribute(role, argument, null);
        }
    }

    private void direct(int position, Verb verb, NounPhrase argument) {
        if (verb.voice() == Voice.COPULA) {
            equation(position, argument);
        } else if (verb.voice() == Voice.PASSIVE) {
            if (NAMING_VERBS.contains(verb.lemma())) {
                addVerb(Frame.ADJECTIVE_PP, verb, "", position, argument, verb.tense());
            }
        } else if (!verb.lemma().equals("have") && !verb.lemma().equals("do")) {
            for (int at = position; chunk(at) instanceof Verb each; at = previousConjunct(at)) {
                addVerb(Frame.TRANSITIVE, each, "", position, argument, verb.tense());
            }
        }
    }

    /** "Its capital is X" and "the capital of Y is X". */
    private void equation(int copula, NounPhrase argument) {
        if ((argument.isCommon() && !isMeasure(argument)) || isQualified(copula)) {
            return;
        }
        if (isPreposition(copula - 2, "of")
                && chunk(copula - 3) instanceof NounPhrase role
                && chunk(copula - 1) instanceof NounPhrase owner) {
            attribute(role, argument, owner);
        } else if (chunk(copula - 1) instanceof NounPhrase role
                && role.article() == Article.DEFINITE
                && (role.isPossessed() || argument.isTimeOrNumber())) {
            attribute(role, argument, null);
        }
    }

    private void throughPreposition(int position, String marker, NounPhrase argument) {
        boolean direct = true;
        for (int at = position - 1; at >= Math.max(0, position - MAX_GOVERNOR_DISTANCE); at--) {
            Chunk chunk = chunk(at);
            if (chunk instanceof Verb verb) {
                prepositional(at, verb, marker, argument);
                return;
            } else if (chunk instanceof Adjective adjective) {
                if (direct
                        && !isQualified(at)
                        && (isCopula(at - 1)
                                || chunk(at - 1) instanceof NounPhrase
                                || chunk(at - 1) == Separator.COMMA)) {
                    add(Frame.ADJECTIVE_PP, adjective.word(), marker, at, argument, tense(at - 1), Article.NONE);
                }
                return;
            } else if (chunk instanceof NounPhrase nouns) {
                if (!throughNouns(at, nouns, marker, argument, direct) || marker.equals("of")) {
                    return;
                }
            } else if (chunk == Separator.BREAK
                    || chunk == Separator.RELATIVE
                    || (direct && chunk instanceof Preposition)) {
                return;
            }
            direct = false;
        }
    }

    /** Takes a noun phrase as the governor or as part of it, and tells whether to look further. */
    private boolean throughNouns(int position, NounPhrase nouns, String marker, NounPhrase argument, boolean direct) {
        if (isPredicate(position, nouns)) {
            // "a village in A, in B" says "village in" of B too.
            if (isPreposition(position + 1, marker) && !isQualified(position)) {
                Article article = isPreposition(position - 1, "of") ? Article.INDEFINITE : nouns.article();
                boolean role = marker.equals("of") && article != Article.INDEFINITE;
                for (String head : role ? NounHeads.ofRole(nouns) : NounHeads.ofKind(nouns)) {
                    add(Frame.NOUN_PP, head, marker, position, argument, null, article);
                }
            }
            return isPreposition(position - 1, "as");
        }
        boolean had = isPreposition(position - 1, "with")
                || (chunk(position - 1) instanceof Verb verb && verb.lemma().equals("have"));
        if (had && direct && marker.equals("of") && isMeasure(argument)) {
            if (!isQualified(position)) {
                attribute(nouns, argument, neighbour(position - 1));
            }
            return false;
        }
        if (chunk(position - 1) instanceof Verb verb) {
            if (direct
                    && verb.voice() == Voice.ACTIVE
                    && nouns.isCommon()
                    && verb.qualifier().isAdverb()) {
                withObject(position - 1, verb, nouns, marker, argument);
            }
            // "studied law at" also says "study at"; "won a medal at" does not say "win at".
            return nouns.head().tag() == Tag.DATE
                    || (nouns.isCommon() && nouns.article() == Article.NONE && !isIdiom(verb, nouns));
        }
        return !nouns.isPronoun();
    }

    /** "won a medal at", and "reported a net income of", where the object names an amount. */
    private void withObject(int position, Verb verb, NounPhrase object, String marker, NounPhrase argument) {
        String noun = object.head().word().lower();
        List<String> heads = marker.equals("of") && isMeasure(argument)
                ? NounHeads.ofRole(object)
                : List.of(NounHeads.essential(object) + noun);
        if (!object.head().word().noun().isEmpty()) {
            for (String head : heads) {
                String words = verb.qualifier().before(verb.lemma() + " " + head);
                add(Frame.INTRANSITIVE_PP, words, marker, position, argument, verb.tense(), object.article());
            }
        }
    }

    private void prepositional(int position, Verb verb, String marker, NounPhrase argument) {
        if (verb.voice() == Voice.COPULA
                || verb.lemma().equals("have")
                || verb.lemma().equals("do")) {
            return;
        }
        for (int at = position; chunk(at) instanceof Verb each; at = previousConjunct(at)) {
            Tense tense = each.tense() == null ? verb.tense() : each.tense();
            if (verb.voice() == Voice.ACTIVE) {
                addVerb(Frame.INTRANSITIVE_PP, each, marker, position, argument, tense);
            } else if (marker.equals("by")) {
                addVerb(Frame.PASSIVE, each, "", position, argument, tense);
            } else {
                addVerb(Frame.ADJECTIVE_PP, each, marker, position, argument, tense);
            }
        }
    }

    /** The argument is the role of the owner. */
    private void attribute(NounPhrase role, NounPhrase argument, @Nullable NounPhrase owner) {
        if (role.isCommon()) {
            for (String head : NounHeads.ofRole(role)) {
                Phrase phrase = new Phrase(Frame.NOUN_PP, head, "of", Direction.INVERSE);
                extractions.add(new Extraction(phrase, argument, owner, null, Article.DEFINITE));
            }
        }
    }

    /** Adds a verb's phrase with its qualifier, if a phrase can hold that. */
    private void addVerb(
            Frame frame, Verb verb, String marker, int position, NounPhrase argument, @Nullable Tense tense) {
        Qualifier qualifier = verb.qualifier();
        if (qualifier.equals(Qualifier.UNSAYABLE)) {
            return;
        }
        if (frame == Frame.ADJECTIVE_PP) {
            add(frame, qualifier.before(verb.form()), marker, position, argument, tense, Article.NONE);
        } else if (qualifier.isAdverb()) {
            add(frame, qualifier.before(verb.lemma()), marker, position, argument, tense, Article.NONE);
        } else if (frame == Frame.PASSIVE) {
            add(Frame.ADJECTIVE_PP, qualifier.before(verb.form()), "by", position, argument, tense, Article.NONE);
        } else if (qualifier.equals(Qualifier.NOT)) {
            add(frame, "do not " + verb.lemma(), marker, position, argument, tense, Article.NONE);
        }
    }

    private void add(
            Frame frame,
            String head,
            String marker,
            int position,
            NounPhrase argument,
            @Nullable Tense tense,
            Article article) {
        Phrase phrase = new Phrase(frame, head, marker, Direction.FORWARD);
        extractions.add(new Extraction(phrase, argument, neighbour(position), tense, article));
    }

    /** Whether a chunk is under a qualified verb: "never served as mayor of" does not say "mayor of". */
    private boolean isQualified(int position) {
        for (int at = position; at >= 0; at--) {
            if (chunk(at) instanceof Verb verb) {
                return !verb.qualifier().isNone();
            }
        }
        return false;
    }

    /** Whether a noun phrase says what something is: after a copula or "as", in apposition, or listed with such. */
    private boolean isPredicate(int position, NounPhrase nouns) {
        int before = position - 1;
        while ((chunk(before) == Separator.AND || chunk(before) == Separator.COMMA)
                && chunk(before - 1) instanceof NounPhrase other
                && other.isCommon()
                && position - before < MAX_LIST_LENGTH) {
            before -= 2;
        }
        if (isPreposition(before, "of")
                && chunk(before - 1) instanceof NounPhrase part
                && part.head().is("one")) {
            before -= 2;
        }
        boolean apposed = chunk(before) == Separator.COMMA
                && chunk(before - 1) instanceof NounPhrase name
                && name.head().tag() == Tag.PROPER
                && nouns.isCommon()
                && !nouns.isPossessed()
                && !isPreposition(before - 2, "in");
        return (isCopula(before) || isPreposition(before, "as") || apposed) && (nouns.isCommon() || isTitle(nouns));
    }

    /** "President", as in "was President of". */
    private static boolean isTitle(NounPhrase nouns) {
        TextSpan head = nouns.head();
        return head.tag() == Tag.PROPER
                && head.isOneWord()
                && (nouns.units().size() == 1
                        || nouns.units().get(nouns.units().size() - 2).tag() != Tag.PROPER)
                && head.word().isFamiliarNoun();
    }

    private static boolean isIdiom(Verb verb, NounPhrase object) {
        return WordNet.get().has(verb.lemma() + " " + object.head().word().lower(), PartOfSpeech.VERB);
    }

    private static boolean isMeasure(NounPhrase nouns) {
        return nouns.units().stream().anyMatch(unit -> unit.tag() == Tag.NUMBER);
    }

    /** Where the list begins that a noun phrase ends: "by A, B and C", "in Hodgenville, Kentucky". */
    private int listStart(int position, NounPhrase argument) {
        if (chunk(position + 1) instanceof Verb verb && verb.tense() != null) {
            return position;
        }
        int start = position;
        for (int members = 0; members < MAX_LIST_LENGTH; members++) {
            int joint =
                    chunk(start - 1) == Separator.AND && chunk(start - 2) == Separator.COMMA ? start - 2 : start - 1;
            if ((chunk(joint) == Separator.AND || chunk(joint) == Separator.COMMA)
                    && chunk(joint - 1) instanceof NounPhrase other
                    && other.head().tag() == argument.head().tag()) {
                start = joint - 1;
            } else {
                break;
            }
        }
        return start;
    }

    /** The verb before in "written and directed by"; else a position that holds nothing. */
    private int previousConjunct(int position) {
        boolean joined = chunk(position - 1) == Separator.AND || chunk(position - 1) == Separator.COMMA;
        return joined
                        && chunk(position - 2) instanceof Verb verb
                        && verb.voice() != Voice.COPULA
                        && chunk(position) instanceof Verb next
                        && next.qualifier().equals(verb.qualifier())
                ? position - 2
                : -1;
    }

    private @Nullable NounPhrase neighbour(int position) {
        int at = position - 1;
        while (isCopula(at) || chunk(at) == Separator.RELATIVE || chunk(at) == Separator.COMMA) {
            at--;
        }
        return chunk(at) instanceof NounPhrase nouns ? nouns : null;
    }

    private @Nullable Tense tense(int position) {
        return chunk(position) instanceof Verb verb ? verb.tense() : null;
    }

    private boolean isCopula(int position) {
        return chunk(position) instanceof Verb verb && verb.voice() == Voice.COPULA;
    }

    private boolean isPreposition(int position, String word) {
        return chunk(position) instanceof Preposition preposition
                && preposition.word().equals(word);
    }

    private Chunk chunk(int position) {
        return position >= 0 && position < chunks.size() ? chunks.get(position) : Separator.BREAK;
    }
}
