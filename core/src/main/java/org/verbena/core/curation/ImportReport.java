package org.verbena.core.curation;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.verbena.core.lemon.ReadLexicon.Reason;
import org.verbena.core.lemon.ReadLexicon.Skipped;

/**
 * What an import did.
 *
 * @param phrases the distinct phrases of the file, which are all accepted now
 * @param unknownProperties how many of their properties the store's data neither declares nor uses
 */
public record ImportReport(
        String name,
        int phrases,
        int properties,
        int acceptedBefore,
        int rejectedBefore,
        int unknownProperties,
        List<Skipped> skipped) {
    private static final int MOST_LISTED = 50;

    /** A dump has an entry for every class, and nobody needs them listed. */
    private static final int MOST_CLASSES_LISTED = 3;

    /** For a person to read; every line ends in a line break. */
    public String text() {
        List<String> lines = new ArrayList<>();
        lines.add(name + ": accepted " + count(phrases, "phrase", "phrases") + " for "
                + count(properties, "property", "properties") + ".");
        if (acceptedBefore > 0) {
            lines.add("Accepted already: " + count(acceptedBefore, "phrase", "phrases") + ".");
        }
        if (rejectedBefore > 0) {
            lines.add("Rejected until now: " + count(rejectedBefore, "phrase", "phrases")
                    + ". Undo in the workbench brings a rejection back.");
        }
        if (unknownProperties > 0) {
            lines.add("Not in the store's data, but kept: " + count(unknownProperties, "property", "properties") + ".");
        }
        return String.join("\n", lines) + "\n" + describe(skipped);
    }

    static String describe(List<Skipped> skipped) {
        StringBuilder text = new StringBuilder();
        for (Reason reason : Reason.values()) {
            List<Skipped> group =
                    skipped.stream().filter(each -> each.reason() == reason).toList();
            int listed = Math.min(group.size(), reason == Reason.CLASS ? MOST_CLASSES_LISTED : MOST_LISTED);
            if (listed > 0) {
                text.append("Could not use " + group.size() + ", as " + reason.explanation() + ":\n");
                group.subList(0, listed).forEach(each -> text.append("  " + each.what() + "\n"));
            }
            if (listed < group.size()) {
                text.append("  and " + (group.size() - listed) + " more\n");
            }
        }
        return text.toString();
    }

    private static String count(int count, String one, String many) {
        return String.format(Locale.ROOT, "%,d %s", count, count == 1 ? one : many);
    }
}
