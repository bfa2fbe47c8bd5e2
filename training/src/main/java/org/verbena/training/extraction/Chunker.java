package org.verbena.training.extraction;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.verbena.english.PartOfSpeech;
import org.verbena.english.Prepositions;
import org.verbena.english.WordNet;
import org.verbena.english.phrase.Usage.Tense;
import org.verbena.training.extraction.Chunk.Separator;
import org.verbena.training.extraction.Chunk.Voice;
import org.verbena.training.text.Tag;

/** Groups the units of a sentence into chunks. */
public final class Chunker {
    private static final Set<String> COPULAS = Set.of("be", "become", "remain");
    private static final Set<String> NEGATIONS = Set.of("not", "never", "n't");
    private static final Set<String> CONNECTIVES =
            Set.of("including", "according", "following", "regarding", "concerning", "due", "prior");
    private static final Set<String> PARTICLES = Set.of("up", "out", "off", "down", "away", "over", "back");

    private final List<Unit> units;
    private final List<Chunk> chunks = new ArrayList<>();
    private @Nullable Voice lastVoice;
    private int at;

    private Chunker(List<Unit> units) {
        this.units = units;
    }

    /** Two lists of chunks: the sentence without its bracketed parts, then those parts. */
    public static List<List<Chunk>> clauses(List<Unit> sentence) {
        List<Unit> main = new ArrayList<>(sentence.size());
        List<Unit> bracketed = new ArrayList<>();
        int depth = 0;
        for (Unit unit : sentence) {
            if (unit.is("(") || unit.is("[")) {
                depth++;
                bracketed.add(unit.as(Tag.OTHER));
            } else if (unit.is(")") || unit.is("]")) {
                depth = Math.max(0, depth - 1);
            } else if (!unit.is("\"")) {
                (depth == 0 ? main : bracketed).add(unit);
            }
        }
        return List.of(new Chunker(main).chunk(), new Chunker(bracketed).chunk());
    }

    private List<Chunk> chunk() {
        while (at < units.size()) {
            Unit unit = units.get(at);
            if (isConnective(unit)) {
                add(Separator.BREAK);
                continue;
            }
            switch (unit.tag()) {
                case NOUN, PROPER, NUMBER, DATE, DETERMINER, POSSESSIVE, ADJECTIVE -> nouns();
                case PRESENT, PAST, PARTICIPLE, GERUND, MODAL -> verbs();
                case PRONOUN -> add(new Chunk.NounPhrase(List.of(unit)));
                case PREPOSITION, PARTICLE -> add(preposition(unit));
                case ADVERB -> adverb(unit);
                case COMMA -> add(Separator.COMMA);
                case CONJUNCTION -> add(unit.is("but") ? Separator.BREAK : Separator.AND);
                case RELATIVE -> add(Separator.RELATIVE);
                case GENITIVE, OTHER -> add(Separator.BREAK);
            }
        }
        return chunks;
    }

    /** Words that the tagger takes for verbs or adjectives, but that only join parts of a sentence. */
    private boolean isConnective(Unit unit) {
        return unit.is("such")
                ? tag(at + 1) == Tag.PREPOSITION
                : CONNECTIVES.contains(unit.word().lower());
    }

    private void add(Chunk chunk) {
        chunks.add(chunk);
        at++;
    }

    private static Chunk preposition(Unit unit) {
        if (Prepositions.contains(unit.word().lower())) {
            return new Chunk.Preposition(unit.word().lower());
        }
        return unit.is("that") ? Separator.RELATIVE : Separator.BREAK;
    }

    private void adverb(Unit unit) {
        if (NEGATIONS.contains(unit.word().lower())) {
            skipVerbs();
        } else if (unit.is("close") || unit.is("next")) {
            add(new Chunk.Adjective(unit.word().lower()));
        } else {
            at++;
        }
    }

    private void nouns() {
        int lastNominal = -1;
        int end = at;
        while (end < units.size() && (end == at || continuesNouns(end, lastNominal))) {
            lastNominal = tag(end).isNominal() ? end : lastNominal;
            end++;
        }
        if (lastNominal >= 0) {
            chunks.add(new Chunk.NounPhrase(units.subList(at, lastNominal + 1)));
            at = lastNominal + 1;
        } else {
            Unit last = units.get(end - 1);
            boolean adjective = tag(at) == Tag.ADJECTIVE
                    && last.word().isLowerCase()
                    && WordNet.get().has(last.word().lower(), PartOfSpeech.ADJECTIVE);
            chunks.add(adjective ? new Chunk.Adjective(last.word().lower()) : Separator.BREAK);
            at = end;
        }
    }

    private boolean continuesNouns(int next, int lastNominal) {
        boolean afterNominal = lastNominal == next - 1;
        return switch (tag(next)) {
            case NOUN, PROPER, NUMBER, DATE, ADJECTIVE, GENITIVE -> true;
            case ADVERB -> !afterNominal && tag(next + 1) == Tag.ADJECTIVE;
            case PARTICIPLE, GERUND, PAST ->
                !afterNominal && (tag(next + 1).isNominal() || tag(next + 1) == Tag.ADJECTIVE);
            default -> false;
        };
    }

    private void verbs() {
        Unit first = units.get(at);
        String auxiliary = "";
        int main = at;
        for (int next = at + 1; tag(next).isVerb() || tag(next) == Tag.ADVERB; next++) {
            if (NEGATIONS.contains(units.get(next).word().lower())) {
                at = next;
                skipVerbs();
                return;
            }
            if (tag(next).isVerb()) {
                String before = units.get(main).word().verb();
                if (tag(main) != Tag.MODAL && !before.equals("be") && !before.equals("have") && !before.equals("do")) {
                    break;
                }
                auxiliary = before;
                main = next;
            }
        }
        Unit verb = units.get(main);
        boolean alone = main == at;
        at = main + 1;
        String lemma = verb.word().verb();
        if (lemma.isEmpty() || verb.tag() == Tag.MODAL) {
            chunks.add(Separator.BREAK);
            return;
        }
        Voice voice = voice(verb, auxiliary, alone);
        String particle = particle(lemma);
        boolean finite = !alone || (voice != Voice.PASSIVE && verb.tag() != Tag.GERUND && !afterTo());
        chunks.add(new Chunk.Verb(
                lemma + particle, verb.word().lower() + particle, voice, finite ? tense(first, alone) : null));
        lastVoice = voice;
    }

    /** Skips a negated verb, since it does not state a fact. */
    private void skipVerbs() {
        do {
            at++;
        } while (tag(at).isVerb() || tag(at) == Tag.ADVERB);
        chunks.add(Separator.BREAK);
    }

    private Voice voice(Unit verb, String auxiliary, boolean alone) {
        if (COPULAS.contains(verb.word().verb())) {
            return Voice.COPULA;
        }
        if (verb.tag() != Tag.PAST && verb.tag() != Tag.PARTICIPLE) {
            return Voice.ACTIVE;
        }
        if (!alone) {
            return auxiliary.equals("be") ? Voice.PASSIVE : Voice.ACTIVE;
        }
        // The tagger often confuses a past tense with a participle, so the place in the clause decides first.
        Chunk before = chunks.isEmpty() ? Separator.BREAK : chunks.get(chunks.size() - 1);
        boolean passive;
        if (at < units.size() && units.get(at).is("by")) {
            passive = true;
        } else if (before == Separator.RELATIVE) {
            passive = false;
        } else if (before instanceof Chunk.NounPhrase nouns) {
            passive = lastVoice == null
                    ? verb.tag() == Tag.PARTICIPLE && tag(at) == Tag.PREPOSITION && nouns.isCommon()
                    : !nouns.isPronoun() && (verb.tag() == Tag.PARTICIPLE || nouns.isCommon());
        } else if (before == Separator.AND) {
            passive = verb.tag() == Tag.PARTICIPLE && lastVoice == Voice.PASSIVE;
        } else {
            passive = verb.tag() == Tag.PARTICIPLE || before == Separator.BREAK;
        }
        return passive ? Voice.PASSIVE : Voice.ACTIVE;
    }

    private String particle(String lemma) {
        if (at < units.size()) {
            String word = units.get(at).word().lower();
            boolean unattached = tag(at) == Tag.PARTICLE || tag(at + 1) == Tag.PREPOSITION;
            if (PARTICLES.contains(word) && unattached && WordNet.get().has(lemma + " " + word, PartOfSpeech.VERB)) {
                at++;
                return " " + word;
            }
        }
        return "";
    }

    private boolean afterTo() {
        return !chunks.isEmpty() && chunks.get(chunks.size() - 1) instanceof Chunk.Preposition;
    }

    private static Tense tense(Unit first, boolean alone) {
        boolean perfect = !alone && first.word().verb().equals("have");
        return first.tag() == Tag.PAST || first.tag() == Tag.PARTICIPLE || perfect ? Tense.PAST : Tense.PRESENT;
    }

    private Tag tag(int index) {
        return index < units.size() ? units.get(index).tag() : Tag.OTHER;
    }
}
