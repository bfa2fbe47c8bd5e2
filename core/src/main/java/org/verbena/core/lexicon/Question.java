package org.verbena.core.lexicon;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.verbena.english.Prepositions;
import org.verbena.english.Words;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.phrase.PhraseParser;

/** A free phrase without its question words and pronouns, and the type of answer that it expects. */
record Question(Phrase phrase, Answer answer) {
    private static final Pattern OPENING =
            Pattern.compile("(?i)^(who|whom|what|which|that|where|when|how many|how much|how)\\b(?:['’]s)? ?");
    private static final Pattern FILLER =
            Pattern.compile("\\b(?:do|does|did|he|she|it|they|his|her|its|their|someone|somebody|something|[XY])\\b");

    /** "how long is it", "how many pages does it have". */
    private static final Pattern TRAILING_AUXILIARY = Pattern.compile("^(.+) (is|was|are|were|has|have)$");

    /** The type of answer that the question word expects. */
    enum Answer {
        ANYTHING,
        PLACE,
        TIME,
        AMOUNT
    }

    static Optional<Question> parse(String text) {
        String plain = StringUtils.normalizeSpace(text);
        Matcher opening = OPENING.matcher(plain);
        Answer answer = opening.find() ? answerTo(opening.group(1).toLowerCase(Locale.ROOT)) : Answer.ANYTHING;
        String rest = FILLER.matcher(opening.replaceFirst(""))
                .replaceAll("")
                .replace('?', ' ')
                .strip();
        List<String> words = Words.split(TRAILING_AUXILIARY.matcher(rest).replaceFirst("$2 $1"));
        boolean open = (answer == Answer.PLACE || answer == Answer.TIME)
                && !words.isEmpty()
                && !Prepositions.contains(Words.last(words));
        return PhraseParser.parse(Words.join(words) + (open ? " in" : ""), Direction.FORWARD)
                .map(wording -> new Question(wording.phrase(), answer));
    }

    private static Answer answerTo(String questionWord) {
        return switch (questionWord) {
            case "where" -> Answer.PLACE;
            case "when" -> Answer.TIME;
            case "how", "how many", "how much" -> Answer.AMOUNT;
            default -> Answer.ANYTHING;
        };
    }
}
