package org.verbena.exploration.wording;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.verbena.english.clause.Noun;

/**
 * What a clause needs to know of the node that it leads to.
 *
 * @param noun its first noun, unless it has none or an adjective goes with it
 */
record Target(Detail detail, @Nullable Noun noun) {
    enum Detail {
        /** No concept, or only what every value of the property is. */
        ANY,
        CONCEPT,
        VALUE
    }

    /**
     * One noun for the target and the role that the phrase gives it, if either says all that the other does. So
     * "whose colour is a wine colour" and "whose birth place is a place" are not said.
     */
    Optional<Noun> mergedWith(String role) {
        Noun roleNoun = Noun.ofRole(role);
        // "has a part" is true of anything, so a part keeps its own noun.
        if (detail == Detail.ANY && (noun == null || !role.equals("part"))) {
            return Optional.of(roleNoun);
        }
        return Optional.ofNullable(noun)
                .filter(own -> own.contains(roleNoun) || roleNoun.contains(own))
                .map(own -> own.contains(roleNoun) ? own : roleNoun);
    }
}
