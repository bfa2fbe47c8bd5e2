package org.verbena.training.text;

import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.verbena.english.PartOfSpeech;
import org.verbena.english.WordNet;

/** A token's text with all that follows from the text alone. One thread reuses it wherever the text recurs. */
public final class Token {
    private static final Set<String> PREFIXES = Set.of("co-", "ex-", "vice-", "non-");

    private final String text;
    private final String lower;
    private final NameKey key;
    private final boolean lowerCase;
    final Tagger.Cues cues;
    private @Nullable String verb;
    private @Nullable String noun;
    private @Nullable Boolean familiar;

    Token(String text, Tagger.Cues cues) {
        this.text = text;
        this.lower = text.toLowerCase(Locale.ROOT);
        this.key = NameKey.of(text);
        this.lowerCase = Character.isLowerCase(text.codePointAt(0));
        this.cues = cues;
    }

    public String text() {
        return text;
    }

    public String lower() {
        return lower;
    }

    public NameKey key() {
        return key;
    }

    public boolean isLowerCase() {
        return lowerCase;
    }

    /** Whether WordNet's tagged corpus has it as a common noun more than once. */
    public boolean isFamiliarNoun() {
        if (familiar == null) {
            familiar = !noun().isEmpty() && WordNet.get().useCount(noun(), PartOfSpeech.NOUN) > 1;
        }
        return familiar;
    }

    /** The lemma as a verb; empty if WordNet has no such verb. */
    public String verb() {
        if (verb == null) {
            verb = lemma(PartOfSpeech.VERB);
        }
        return verb;
    }

    /** The lemma as a noun; empty if WordNet has no such noun. */
    public String noun() {
        if (noun == null) {
            noun = lemma(PartOfSpeech.NOUN);
        }
        return noun;
    }

    private String lemma(PartOfSpeech partOfSpeech) {
        if (lower.length() < 2 || !lower.chars().allMatch(each -> Character.isLetter(each) || each == '-')) {
            return "";
        }
        String lemma = WordNet.get().lemma(lower, partOfSpeech);
        if (WordNet.get().has(lemma, partOfSpeech)) {
            return lemma;
        }
        // "co-founded" and "ex-members" inflect as their last part does.
        String prefix = lower.substring(0, lower.indexOf('-') + 1);
        if (!PREFIXES.contains(prefix)) {
            return "";
        }
        String rest = WordNet.get().lemma(lower.substring(prefix.length()), partOfSpeech);
        return WordNet.get().has(rest, partOfSpeech) ? prefix + rest : "";
    }
}
