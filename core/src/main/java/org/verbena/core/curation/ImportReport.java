package org.verbena.core.curation;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.verbena.core.decision.Decision;
import org.verbena.core.decision.TermKind;
import org.verbena.core.lemon.ReadLexicon.Proposal;
import org.verbena.core.lemon.ReadLexicon.Reason;
import org.verbena.core.lemon.ReadLexicon.Skipped;
import org.verbena.core.lemon.StrictIris;
import org.verbena.english.clause.Templates;

/** What an import did or, in a dry run, would do. */
public final class ImportReport {
    /** Of changes and of what was skipped. A dry run lists them all. */
    private static final int MOST_LISTED = 50;

    private final String name;
    private final boolean dryRun;
    private final Map<Effect, List<Proposal>> effects = new EnumMap<>(Effect.class);
    private final List<Skipped> skipped = new ArrayList<>();
    private final List<String> ignoredColumns = new ArrayList<>();
    private final Map<Node, String> unknownTerms = new LinkedHashMap<>();
    private final List<String> notReplaced = new ArrayList<>();

    /** What a row or sense comes to. */
    public enum Effect {
        ACCEPTED("Accepted"),
        RESTORED("Accepted, but rejected until now"),
        REWORDED("Reworded"),
        REORDERED("Put in a new order"),
        REJECTED("Rejected"),
        REPLACED("Rejected, as the import does not list them"),
        LEFT_OUT("Left out of the lexicon, as guesses that nobody edited (clear a score to accept its row)"),
        LEFT_IN("Left in the lexicon as they are, since nobody edited them"),
        DECIDED_ALREADY("Decided already");

        private final String heading;

        Effect(String heading) {
            this.heading = heading;
        }
    }

    ImportReport(String name, boolean dryRun) {
        this.name = name;
        this.dryRun = dryRun;
    }

    public int count(Effect effect) {
        return rows(effect).size();
    }

    public List<Skipped> skipped() {
        return List.copyOf(skipped);
    }

    /** For a person to read; every line ends in a line break. */
    public String text() {
        StringBuilder text = new StringBuilder(name + ": " + summary() + ".\n");
        for (Effect effect : Effect.values()) {
            List<Proposal> rows = rows(effect);
            if (effect != Effect.LEFT_IN && effect != Effect.DECIDED_ALREADY) {
                list(
                        text,
                        effect.heading,
                        rows.stream().map(ImportReport::describe).toList(),
                        dryRun);
            } else if (!rows.isEmpty()) {
                text.append(effect.heading + ": " + number(rows.size()) + ".\n");
            }
        }
        list(text, "Not replaced, since one of their rows could not be used", notReplaced, true);
        list(text, "Not in the store's data, but kept", List.copyOf(unknownTerms.values()), true);
        return text + faults() + (dryRun ? "This was a dry run: nothing has changed.\n" : "");
    }

    /** The part of the text on what could not be used. */
    String faults() {
        StringBuilder text = new StringBuilder();
        list(text, "Ignored", ignoredColumns, true);
        for (Reason reason : Reason.values()) {
            List<String> group = skipped.stream()
                    .filter(each -> each.reason() == reason)
                    .map(Skipped::what)
                    .toList();
            list(text, "Could not use " + number(group.size()) + ", as " + reason.explanation(), group, dryRun);
        }
        return text.toString();
    }

    void add(Effect effect, Proposal row) {
        effects.computeIfAbsent(effect, each -> new ArrayList<>()).add(row);
    }

    void skip(Reason reason, String what) {
        skipped.add(new Skipped(reason, what));
    }

    void skip(Reason reason, Proposal row) {
        skip(reason, describe(row));
    }

    void ignoreColumn(String what) {
        ignoredColumns.add(what);
    }

    void unknown(Node term, Proposal row) {
        unknownTerms.putIfAbsent(term, row.place() + ": " + iri(term));
    }

    void notReplaced(Node term) {
        notReplaced.add(iri(term));
    }

    private String summary() {
        List<Proposal> accepted = rows(Effect.ACCEPTED, Effect.RESTORED);
        List<String> parts = Stream.of(
                        accepted(accepted, TermKind.PROPERTY, "phrase", "property", "properties"),
                        accepted(accepted, TermKind.CLASS, "noun", "class", "classes"),
                        part("reword", "reworded", count(Effect.REWORDED)),
                        part("reorder", "reordered", count(Effect.REORDERED)),
                        part(
                                "reject",
                                "rejected",
                                rows(Effect.REJECTED, Effect.REPLACED).size()))
                .filter(part -> !part.isEmpty())
                .toList();
        return (dryRun ? "would " : "")
                + (parts.isEmpty() ? tense("change", "changed") + " nothing" : String.join(", ", parts));
    }

    private String accepted(List<Proposal> accepted, TermKind kind, String words, String term, String terms) {
        List<Node> each = accepted.stream()
                .filter(row -> row.kind() == kind)
                .map(row -> row.decision().property())
                .toList();
        return each.isEmpty()
                ? ""
                : tense("accept ", "accepted ") + counted(each.size(), words, words + "s") + " for "
                        + counted(each.stream().distinct().count(), term, terms);
    }

    private String part(String verb, String past, int count) {
        return count == 0 ? "" : tense(verb, past) + " " + number(count);
    }

    private String tense(String verb, String past) {
        return dryRun ? verb : past;
    }

    private List<Proposal> rows(Effect... wanted) {
        return Stream.of(wanted)
                .flatMap(effect -> effects.getOrDefault(effect, List.of()).stream())
                .toList();
    }

    private static void list(StringBuilder text, String heading, List<String> lines, boolean all) {
        int listed = all ? lines.size() : Math.min(lines.size(), MOST_LISTED);
        if (listed > 0) {
            text.append(heading + ":\n");
            lines.subList(0, listed).forEach(line -> text.append("  " + line + "\n"));
        }
        if (listed < lines.size()) {
            text.append("  and " + number(lines.size() - listed) + " more\n");
        }
    }

    private static String describe(Proposal row) {
        Decision decision = row.decision();
        String words = row.kind() == TermKind.CLASS
                ? decision.phrase().head()
                : Templates.of(decision.phrase(), decision.usage());
        return (row.place().isEmpty() ? "" : row.place() + ": ") + iri(decision.property()) + " " + words
                + only("{s}", decision.condition().subjectClasses())
                + only("{o}", decision.condition().objectClasses());
    }

    private static String only(String slot, List<Node> classes) {
        return classes.isEmpty()
                ? ""
                : classes.stream()
                        .map(ImportReport::iri)
                        .collect(Collectors.joining(" or ", ", if " + slot + " is a ", ""));
    }

    private static String iri(Node term) {
        return "<" + StrictIris.mended(term).getURI() + ">";
    }

    static String counted(long count, String one, String many) {
        return number(count) + " " + (count == 1 ? one : many);
    }

    private static String number(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }
}
