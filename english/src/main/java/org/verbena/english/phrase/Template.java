package org.verbena.english.phrase;

import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** A sentence as a person wrote it, with {s} and {o} for a property's subject and object. Grammar never changes it. */
public record Template(String text) {
    private static final String SUBJECT = "{s}";
    private static final String OBJECT = "{o}";
    private static final Pattern PREDICATE = Pattern.compile("\\{s} (?:[^{}]+ )?[^{} ]+ \\{o}(?: [^{}]*[^{}.!?]|\\.)?");

    public Template {
        if (!text.contains(SUBJECT) || !text.contains(OBJECT)) {
            throw new IllegalArgumentException("A template needs both {s} and {o}: " + text);
        }
    }

    /** Empty if the text lacks a slot. Each run of white space becomes one space. */
    public static Optional<Template> of(String text) {
        return text.contains(SUBJECT) && text.contains(OBJECT)
                ? Optional.of(new Template(StringUtils.normalizeSpace(text)))
                : Optional.empty();
    }

    /** Forward if the subject is named first. */
    public Direction direction() {
        return text.indexOf(SUBJECT) < text.indexOf(OBJECT) ? Direction.FORWARD : Direction.INVERSE;
    }

    /** The same words with the slots swapped. */
    public Template reversed() {
        return new Template(
                StringUtils.replaceEach(text, new String[] {SUBJECT, OBJECT}, new String[] {OBJECT, SUBJECT}));
    }

    /**
     * Whether the words can follow "that" or "and" in place of the subject: they open with {s}, and each slot occurs
     * once, as a word of its own.
     */
    public boolean isPredicate() {
        return PREDICATE.matcher(text).matches();
    }

    /** The words as a dictionary would cite them: "is … metres above sea level". */
    public String citation() {
        String gapped = text.replace(SUBJECT, "…").replace(OBJECT, "…");
        String trimmed = gapped.replaceAll("^… | …$", "");
        return trimmed.chars().anyMatch(Character::isLetter) ? trimmed : gapped;
    }
}
