package org.verbena.english.phrase;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.verbena.english.Kind;
import org.verbena.english.Nouns;
import org.verbena.english.WordClasses;
import org.verbena.english.Words;

/** Finds the verb in an agent noun: "publisher" gives "published by". */
public final class AgentNouns {
    private static final Pattern AGENT_SUFFIX = Pattern.compile(".{2,}(er|or|ee|ant)|resident");
    private static final Map<String, String> IRREGULAR = Map.of("predecessor", "precede", "recipient", "receive");
    /** Agent nouns with no suffix. Most such nouns ("mother", "partner") mean something else as verbs. */
    private static final Set<String> BARE =
            Words.setOf("author captain chair coach head host judge mentor pilot referee sponsor tutor");
    /** An employee is employed, but a payee or a grantee is only the indirect object of these. */
    private static final Set<String> VERBS_OF_GIVING =
            Words.setOf("address assign commit grant lease licence license pay trust");

    private AgentNouns() {}

    /** The wording for a property whose object this noun names. */
    public static Optional<Wording> wording(String noun) {
        String prefix = noun.startsWith("co-") ? "co-" : "";
        String bare = noun.substring(prefix.length());
        return verbOf(bare).flatMap(verb -> {
            boolean undergoes = bare.endsWith("ee") && !BARE.contains(bare) && !verb.equals("attend");
            if (undergoes) {
                return VERBS_OF_GIVING.contains(verb) ? Optional.empty() : Optional.of(Wording.verb(verb, ""));
            }
            Optional<Wording> marked = Verbs.withItsPreposition(verb)
                    .filter(wording -> wording.phrase().frame().isVerbal());
            if (marked.isPresent() || !WordClasses.isTransitive(verb)) {
                return marked.map(Wording::reversed);
            }
            return Optional.of(Wording.passive(prefix + verb, "by"));
        });
    }

    private static Optional<String> verbOf(String noun) {
        if (BARE.contains(noun) || IRREGULAR.containsKey(noun)) {
            return Optional.of(IRREGULAR.getOrDefault(noun, noun));
        } else if (!AGENT_SUFFIX.matcher(noun).matches() || noun.contains("-")) {
            return Optional.empty();
        } else if (noun.endsWith("er") && !WordClasses.isNoun(noun)) {
            return WordClasses.verbOf(StringUtils.chop(noun) + "d");
        }
        // A rarer sense counts only for a noun that mostly names a person or a body: a "tier" is not one who ties.
        boolean animate = Kind.PERSON.isUsualFor(noun) || Kind.ORGANISATION.isUsualFor(noun);
        return Nouns.verbsOf(noun, animate ? 2 : 1)
                .filter(verb -> verb.length() < noun.length() || (noun.endsWith("ant") && !verb.equals(noun)))
                .findFirst();
    }

    /** Whether a noun names one who acts or belongs, as "author" and "member" do and "birthplace" does not. */
    public static boolean isParticipant(String noun) {
        String head = Nouns.head(Words.split(noun));
        return head.matches("part|person|human")
                || Kind.PERSON.isUsualFor(head)
                || wording(head).isPresent();
    }
}
