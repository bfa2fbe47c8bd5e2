package org.verbena.core.lemon;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.jena.graph.Node;
import org.verbena.core.lemon.ReadLexicon.Reason;
import org.verbena.core.lemon.ReadLexicon.Skipped;
import org.verbena.core.lexicon.Sense;
import org.verbena.english.clause.Templates;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Frame;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.phrase.Template;
import org.verbena.english.phrase.Usage;
import org.verbena.english.phrase.Usage.Article;
import org.verbena.english.phrase.Usage.Tense;
import org.verbena.english.phrase.Wording;
import org.verbena.ontology.TermNames;
import org.verbena.store.dataset.UserData;

/** Turns lemon senses into phrases. It goes by a frame's arguments, since published frames often lack a class. */
final class SenseReader {
    private static final Set<String> FIRST_ROLES = Set.of("subject", "copulativeArg", "copulativeSubject");
    private static final Set<String> MARKED_ROLES = Set.of(
            "prepositionalAdjunct",
            "prepositionalObject",
            "prepositionalArg",
            "adpositionalObject",
            "possessiveAdjunct");
    private static final Set<String> BARE_ROLES = Set.of("directObject", "complement", "predicativeAdjunct");
    private static final Comparator<Sense> BEST_FIRST = Comparator.comparing(Sense::property, UserData.NODE_ORDER)
            .thenComparing(Sense::score, Comparator.reverseOrder())
            .thenComparing(Sense::phrase);

    private final LemonStatements file;
    private final KnownPhrases known;
    private final SenseCollector collector = new SenseCollector();

    private SenseReader(LemonStatements file, KnownPhrases known) {
        this.file = file;
        this.known = known;
    }

    static ReadLexicon read(LemonStatements file, KnownPhrases known) {
        SenseReader reader = new SenseReader(file, known);
        file.subjects().forEach(reader::readEntry);
        ReadLexicon found = reader.collector.result();
        return new ReadLexicon(
                found.senses().stream().sorted(BEST_FIRST).toList(),
                found.skipped().stream()
                        .sorted(Comparator.comparing(Skipped::what))
                        .toList());
    }

    private void readEntry(Node entry) {
        List<Node> senses = file.values(entry, "sense");
        List<Node> denoted = file.values(entry, "denotes");
        if (senses.isEmpty() && denoted.isEmpty()) {
            return;
        }
        Optional<String> head = writtenForms(entry).findFirst();
        String name =
                head.map(text -> '"' + text + '"').orElse(entry.isURI() ? "<" + entry.getURI() + ">" : "an entry");
        if (senses.isEmpty()) {
            collector.skip(Reason.NO_ARGUMENTS, mention(name, denoted));
            return;
        }
        Map<Node, List<Slot>> slots = slotsByArgument(entry);
        for (Node sense : senses) {
            // OntoLex lets a sense be its own mapping, or point to one.
            List<Node> mapping = Stream.concat(Stream.of(sense), file.values(sense, "ontoMapping").stream())
                    .toList();
            List<Node> references = file.values(mapping, "reference");
            String what = mention(name, references);
            try {
                Phrase phrase = phrase(entry, head.orElseThrow(() -> new Unusable(Reason.NO_FORM)), mapping, slots);
                if (references.isEmpty()) {
                    throw new Unusable(Reason.NO_PROPERTY);
                }
                references.forEach(
                        property -> collector.add(property, wording(sense, property, phrase), score(sense), what));
            } catch (Unusable unusable) {
                collector.skip(unusable.reason, what);
            }
        }
    }

    private Phrase phrase(Node entry, String head, List<Node> mapping, Map<Node, List<Slot>> slots) throws Unusable {
        List<Node> subjects = file.values(mapping, "subjOfProp");
        List<Node> objects = file.values(mapping, "objOfProp");
        if (!file.values(mapping, "subsense").isEmpty()
                || !file.values(mapping, "submap").isEmpty()) {
            throw new Unusable(Reason.COMPOUND);
        } else if (subjects.isEmpty() || objects.isEmpty()) {
            throw new Unusable(file.values(mapping, "isA").isEmpty() ? Reason.NO_ARGUMENTS : Reason.CLASS);
        }
        Map<Node, Slot> objectByFrame = objects.stream()
                .flatMap(object -> slots.getOrDefault(object, List.of()).stream())
                .collect(Collectors.toMap(Slot::frame, slot -> slot, (first, other) -> first));
        Slot subject = subjects.stream()
                .flatMap(argument -> slots.getOrDefault(argument, List.of()).stream())
                .filter(slot -> objectByFrame.containsKey(slot.frame()))
                .findFirst()
                .orElseThrow(() -> new Unusable(Reason.NO_FRAME));
        Slot object = Objects.requireNonNull(objectByFrame.get(subject.frame()));
        boolean forward = FIRST_ROLES.contains(subject.role());
        Slot first = forward ? subject : object;
        Slot second = forward ? object : subject;
        if (!FIRST_ROLES.contains(first.role())
                || FIRST_ROLES.contains(second.role())
                || hasThirdArgument(first, second)) {
            throw new Unusable(Reason.OTHER_FRAME);
        }
        String marker = marker(second);
        return new Phrase(
                frame(entry, first, second, marker), head, marker, forward ? Direction.FORWARD : Direction.INVERSE);
    }

    private Map<Node, List<Slot>> slotsByArgument(Node entry) {
        return file.values(entry, "synBehavior").stream()
                .flatMap(this::slots)
                .collect(Collectors.groupingBy(Slot::argument));
    }

    private Stream<Slot> slots(Node frame) {
        return Stream.of(FIRST_ROLES, MARKED_ROLES, BARE_ROLES, Set.of("indirectObject"))
                .flatMap(roles -> roles.stream().sorted())
                .flatMap(role -> file.values(frame, role).stream().map(argument -> new Slot(frame, role, argument)));
    }

    /** "X plays Z with Y" does not say "X plays with Y". A prepositional phrase can be left out. */
    private boolean hasThirdArgument(Slot first, Slot second) {
        return Stream.of("subject", "directObject", "indirectObject")
                .flatMap(role -> file.values(first.frame(), role).stream())
                .anyMatch(argument -> !argument.equals(first.argument()) && !argument.equals(second.argument()));
    }

    private String marker(Slot slot) throws Unusable {
        List<String> markers = file.values(slot.argument(), "marker").stream()
                .flatMap(marker -> marker.isLiteral()
                        ? english(List.of(marker))
                        : writtenForms(marker).limit(1))
                .distinct()
                .toList();
        if (markers.size() == 1) {
            return markers.get(0);
        } else if (markers.isEmpty() && slot.role().equals("possessiveAdjunct")) {
            return "of";
        } else if (markers.isEmpty() && !MARKED_ROLES.contains(slot.role())) {
            return "";
        }
        throw new Unusable(Reason.NO_MARKER);
    }

    private Frame frame(Node entry, Slot first, Slot second, String marker) {
        String wordClass = file.values(entry, "partOfSpeech").stream()
                .filter(Node::isURI)
                .map(value ->
                        StringUtils.substringAfterLast(value.getURI(), '#').toLowerCase(Locale.ROOT))
                .findFirst()
                .orElse("");
        if (wordClass.endsWith("noun")) {
            return Frame.NOUN_PP;
        } else if (wordClass.contains("adjective") || first.role().equals("copulativeSubject")) {
            return Frame.ADJECTIVE_PP;
        } else if (first.role().equals("copulativeArg")) {
            return Frame.NOUN_PP;
        }
        return marker.isEmpty() && second.role().equals("directObject") ? Frame.TRANSITIVE : Frame.INTRANSITIVE_PP;
    }

    /** Takes the tense and article from the sense's template, or else from the store, or else guesses them. */
    private Wording wording(Node sense, Node property, Phrase phrase) {
        Set<String> templates = english(file.values(sense, "template")).collect(Collectors.toSet());
        Stream<Usage> usages = Arrays.stream(Tense.values())
                .flatMap(tense -> Arrays.stream(Article.values()).map(article -> new Usage(tense, article)));
        return usages.filter(usage -> !templates.isEmpty() && templates.contains(Templates.of(phrase, usage)))
                .findFirst()
                .map(usage -> new Wording(phrase, usage))
                .or(() -> templates.stream()
                        .sorted()
                        .flatMap(text -> Template.of(text).stream())
                        .findFirst()
                        .map(template ->
                                new Wording(phrase, CitationForms.usage(phrase).with(template))))
                .or(() -> known.find(property, phrase.text(), phrase.direction())
                        .filter(stored -> stored.phrase().equals(phrase)))
                .orElseGet(() -> new Wording(phrase, CitationForms.usage(phrase)));
    }

    private double score(Node sense) {
        return file.values(sense, "confidence").stream()
                .filter(Node::isLiteral)
                .map(literal -> NumberUtils.toDouble(literal.getLiteralLexicalForm(), 1))
                .findFirst()
                .orElse(1.0);
    }

    /** The canonical forms of an entry. A marker may point straight to a form, which is read too. */
    private Stream<String> writtenForms(Node entry) {
        List<Node> forms = file.values(entry, "canonicalForm");
        return english(file.values(forms.isEmpty() ? List.of(entry) : forms, "writtenRep"));
    }

    private static Stream<String> english(List<Node> literals) {
        return literals.stream()
                .filter(TermNames::isEnglish)
                .map(literal -> StringUtils.normalizeSpace(literal.getLiteralLexicalForm()))
                .filter(text -> !text.isEmpty())
                .sorted();
    }

    private static String mention(String entry, List<Node> references) {
        return entry
                + references.stream()
                        .filter(Node::isURI)
                        .map(reference -> " for <" + reference.getURI() + ">")
                        .sorted()
                        .collect(Collectors.joining(" and"));
    }

    /** An argument in its place in a frame. */
    private record Slot(Node frame, String role, Node argument) {}

    private static final class Unusable extends Exception {
        private static final long serialVersionUID = 1L;

        private final Reason reason;

        Unusable(Reason reason) {
            super(reason.explanation(), null, false, false);
            this.reason = reason;
        }
    }
}
