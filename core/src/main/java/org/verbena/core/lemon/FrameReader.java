package org.verbena.core.lemon;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.jena.graph.Node;
import org.verbena.core.lemon.ReadLexicon.Reason;
import org.verbena.english.WordClasses;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Frame;
import org.verbena.english.phrase.Phrase;

/** Makes phrases of one entry's frames. It goes by a frame's arguments, since published frames often lack a class. */
final class FrameReader {
    private static final String DIRECT_OBJECT = "directObject";
    private static final Set<String> FIRST_ROLES = Set.of("subject", "copulativeArg", "copulativeSubject");
    private static final Set<String> MARKED_ROLES = Set.of(
            "prepositionalAdjunct",
            "prepositionalObject",
            "prepositionalArg",
            "adpositionalObject",
            "possessiveAdjunct");
    private static final Set<String> BARE_ROLES = Set.of(DIRECT_OBJECT, "complement", "predicativeAdjunct");

    private final LemonStatements file;
    private final List<LemonStatements> allFiles;
    private final Node entry;
    private final Map<Node, List<Slot>> slotsByArgument;

    /** An argument in its place in a frame. */
    private record Slot(Node frame, String role, Node argument) {}

    FrameReader(LemonStatements file, List<LemonStatements> allFiles, Node entry) {
        this.file = file;
        this.allFiles = allFiles;
        this.entry = entry;
        this.slotsByArgument = file.values(entry, "synBehavior").stream()
                .flatMap(frame -> slots(file, frame))
                .collect(Collectors.groupingBy(Slot::argument));
    }

    /** The local name of the entry's part of speech, in lower case; empty if it has none. */
    String wordClass() {
        return file.values(entry, "partOfSpeech").stream()
                .filter(Node::isURI)
                .map(value ->
                        StringUtils.substringAfterLast(value.getURI(), '#').toLowerCase(Locale.ROOT))
                .findFirst()
                .orElse("");
    }

    /** The phrase of the frame that holds the arguments which a sense maps to a property's subject and object. */
    Phrase phrase(String head, List<Node> subjects, List<Node> objects) throws Unusable {
        if (subjects.isEmpty() || objects.isEmpty()) {
            throw new Unusable(Reason.NO_ARGUMENTS);
        } else if (file.values(entry, "synBehavior").isEmpty()) {
            throw new Unusable(Reason.NO_FRAME);
        }
        Map<Node, Slot> objectByFrame =
                slotsOf(objects).collect(Collectors.toMap(Slot::frame, slot -> slot, (first, other) -> first));
        Slot subject = slotsOf(subjects)
                .filter(slot -> objectByFrame.containsKey(slot.frame()))
                .findFirst()
                .orElseThrow(() -> new Unusable(
                        holdsInAnyRole(subjects, objects) ? Reason.OTHER_FRAME : Reason.FOREIGN_ARGUMENTS));
        Slot object = Objects.requireNonNull(objectByFrame.get(subject.frame()));
        if (isAgent(object, subject) || isAgent(subject, object)) {
            return new Phrase(
                    Frame.PASSIVE, head, "", isAgent(object, subject) ? Direction.FORWARD : Direction.INVERSE);
        }
        boolean forward = FIRST_ROLES.contains(subject.role());
        Slot first = forward ? subject : object;
        Slot second = forward ? object : subject;
        if (!FIRST_ROLES.contains(first.role()) || FIRST_ROLES.contains(second.role())) {
            throw new Unusable(Reason.OTHER_FRAME);
        } else if (hasThirdArgument(first, second)) {
            throw new Unusable(Reason.THIRD_ARGUMENT);
        }
        String marker = marker(second);
        return new Phrase(
                frame(head, first, second, marker), head, marker, forward ? Direction.FORWARD : Direction.INVERSE);
    }

    private static Stream<Slot> slots(LemonStatements file, Node frame) {
        return Stream.of(FIRST_ROLES, MARKED_ROLES, BARE_ROLES, Set.of("indirectObject"))
                .flatMap(roles -> roles.stream().sorted())
                .flatMap(role -> file.values(frame, role).stream().map(argument -> new Slot(frame, role, argument)));
    }

    private Stream<Slot> slotsOf(List<Node> arguments) {
        return arguments.stream().flatMap(argument -> slotsByArgument.getOrDefault(argument, List.of()).stream());
    }

    private boolean holdsInAnyRole(List<Node> subjects, List<Node> objects) {
        return file.values(entry, "synBehavior").stream()
                .map(frame ->
                        file.about(frame).values().stream().flatMap(Set::stream).collect(Collectors.toSet()))
                .anyMatch(held -> subjects.stream().anyMatch(held::contains)
                        && objects.stream().anyMatch(held::contains));
    }

    /** Whether a frame spells out the passive: the adjunct with "by" does something to the other argument. */
    private boolean isAgent(Slot slot, Slot other) {
        return MARKED_ROLES.contains(slot.role())
                && markers(slot).equals(List.of("by"))
                && (other.role().equals(DIRECT_OBJECT)
                        || (other.role().equals("subject")
                                && file.isTransitiveFrame(slot.frame())
                                && !hasThirdArgument(other, slot)));
    }

    /** "X plays Z with Y" does not say "X plays with Y". A prepositional phrase can be left out. */
    private boolean hasThirdArgument(Slot first, Slot second) {
        return Stream.of("subject", DIRECT_OBJECT, "indirectObject")
                .flatMap(role -> file.values(first.frame(), role).stream())
                .anyMatch(argument -> !argument.equals(first.argument()) && !argument.equals(second.argument()));
    }

    /** A "by" on a direct object only tells how the verb's passive is made. */
    private String marker(Slot slot) throws Unusable {
        List<String> markers = markers(slot);
        if (markers.size() > 1) {
            throw new Unusable(Reason.SEVERAL_MARKERS);
        } else if (markers.size() == 1) {
            return slot.role().equals(DIRECT_OBJECT) && markers.contains("by") ? "" : markers.get(0);
        } else if (slot.role().equals("possessiveAdjunct")) {
            return "of";
        } else if (MARKED_ROLES.contains(slot.role())) {
            throw new Unusable(Reason.NO_MARKER);
        }
        return "";
    }

    private List<String> markers(Slot slot) {
        return file.values(slot.argument(), "marker").stream()
                .flatMap(marker -> marker.isLiteral()
                        ? LemonStatements.english(List.of(marker)).stream()
                        : Stream.concat(Stream.of(file), allFiles.stream())
                                .flatMap(each -> LemonStatements.english(each.writtenForms(marker)).stream())
                                .limit(1))
                .distinct()
                .toList();
    }

    private Frame frame(String head, Slot first, Slot second, String marker) {
        String wordClass = wordClass();
        if (wordClass.endsWith("noun")) {
            return Frame.NOUN_PP;
        } else if (wordClass.contains("adjective") || first.role().equals("copulativeSubject")) {
            return Frame.ADJECTIVE_PP;
        } else if (first.role().equals("copulativeArg")) {
            return Frame.NOUN_PP;
        } else if (marker.equals("by")
                && head.matches(".+e[dn]")
                && WordClasses.isParticiple(head)
                && !wordClass.equals("verb")) {
            return Frame.ADJECTIVE_PP;
        }
        return marker.isEmpty() && second.role().equals(DIRECT_OBJECT) ? Frame.TRANSITIVE : Frame.INTRANSITIVE_PP;
    }
}
