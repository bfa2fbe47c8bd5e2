package org.verbena.training.mining;

import java.time.Month;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.verbena.training.extraction.TextSpan;
import org.verbena.training.text.Tag;
import org.verbena.training.text.TaggedSentence;
import org.verbena.training.text.Token;

/** Joins the words of a sentence that name an entity, a value or a date into single units. */
record MentionFinder(FactIndex facts, int topic, TaggedSentence sentence) {
    private static final Set<String> MONTHS = Arrays.stream(Month.values())
            .map(month -> month.name().toLowerCase(Locale.ROOT))
            .collect(Collectors.toUnmodifiableSet());

    List<TextSpan> units() {
        List<TextSpan> units = new ArrayList<>(sentence.words().length);
        int token = 0;
        while (token < sentence.words().length) {
            TextSpan unit = date(token);
            unit = unit == null ? name(token) : unit;
            units.add(unit);
            while (token < sentence.words().length && sentence.starts()[token] < unit.end()) {
                token++;
            }
        }
        return units;
    }

    /** "12 February 1809", "February 12, 1809", "February 1809". */
    private @Nullable TextSpan date(int first) {
        int month = isDay(first) ? first + 1 : first;
        if (month >= sentence.words().length
                || sentence.tags()[month] == Tag.PREPOSITION
                || word(month).isLowerCase()
                || !MONTHS.contains(word(month).lower())) {
            return null;
        }
        int last = month == first && isDay(month + 1) ? month + 1 : month;
        if (isYear(last + 1)) {
            last++;
        } else if (isYear(last + 2) && sentence.tags()[last + 1] == Tag.COMMA) {
            last += 2;
        }
        if (last == first) {
            return null;
        }
        long key = 0;
        for (int token = first; token <= last; token++) {
            key = word(token).key().after(key);
        }
        int[] entities = facts.named(key);
        return unit(first, last, Tag.DATE, entities == null ? TextSpan.NO_ENTITIES : entities);
    }

    /** The longest name that starts at a token, else the token itself. */
    private TextSpan name(int first) {
        int end = first;
        int[] named = TextSpan.NO_ENTITIES;
        long key = 0;
        boolean listed = false;
        for (int last = first; last < sentence.words().length; last++) {
            if (word(last).key().isEmpty()) {
                if (last == first) {
                    break;
                }
                listed |= sentence.tags()[last] == Tag.COMMA;
                continue;
            }
            key = word(last).key().after(key);
            int[] entities = facts.named(key);
            if (entities == null) {
                break;
            }
            if (entities.length > 0 && isMention(first, last, entities, listed)) {
                end = last;
                named = entities;
            }
        }
        return unit(first, end, named.length == 0 ? sentence.tags()[first] : tagOfName(first, end), named);
    }

    /** What bears on the document's entity is taken in any case; other names only where they look like names. */
    private boolean isMention(int first, int last, int[] entities, boolean listed) {
        Tag tag = sentence.tags()[last];
        boolean capitals = !word(first).isLowerCase() && !word(last).isLowerCase();
        if (capitals && !listed && (last > first || tag == Tag.PROPER || tag == Tag.NUMBER)) {
            return true;
        }
        boolean plausible = last > first || tag.isNominal() || (capitals && first > 0);
        return plausible && (tag == Tag.NUMBER || bearsOnTopic(entities));
    }

    private boolean bearsOnTopic(int[] entities) {
        for (int entity : entities) {
            if (entity == topic || facts.between(topic, entity) != null) {
                return true;
            }
        }
        return false;
    }

    private Tag tagOfName(int first, int last) {
        if (sentence.tags()[first] == Tag.NUMBER && sentence.tags()[last] == Tag.NUMBER) {
            return Tag.NUMBER;
        }
        return word(first).isLowerCase() && word(last).isLowerCase() ? Tag.NOUN : Tag.PROPER;
    }

    private TextSpan unit(int first, int last, Tag tag, int[] entities) {
        return new TextSpan(word(last), tag, sentence.starts()[first], sentence.end(last), entities);
    }

    private boolean isDay(int token) {
        return hasDigits(token, 1, 2);
    }

    private boolean isYear(int token) {
        return hasDigits(token, 3, 4);
    }

    private boolean hasDigits(int token, int fewest, int most) {
        if (token >= sentence.words().length) {
            return false;
        }
        String text = word(token).text();
        return text.length() >= fewest && text.length() <= most && StringUtils.isNumeric(text);
    }

    private Token word(int token) {
        return sentence.words()[token];
    }
}
