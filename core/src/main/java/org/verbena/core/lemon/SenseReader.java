package org.verbena.core.lemon;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.jena.graph.Node;
import org.verbena.core.decision.Condition;
import org.verbena.core.decision.Decision;
import org.verbena.core.decision.Decision.Verdict;
import org.verbena.core.decision.TermKind;
import org.verbena.core.lemon.ReadLexicon.Proposal;
import org.verbena.core.lemon.ReadLexicon.Reason;
import org.verbena.english.clause.Templates;
import org.verbena.english.clause.TypedText;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.phrase.Template;
import org.verbena.english.phrase.Usage;
import org.verbena.english.phrase.Usage.Article;
import org.verbena.english.phrase.Usage.Tense;
import org.verbena.english.phrase.Wording;
import org.verbena.ontology.Ontology;
import org.verbena.store.LexTerm;
import org.verbena.store.dataset.UserData;

/** Turns lemon senses into phrases for properties and nouns for classes. */
final class SenseReader {
    /** RDF has no order. Of senses with one score, that with a condition is the more exact and comes first. */
    private static final Comparator<Found> BEST_FIRST = Comparator.comparing(
                    (Found found) -> found.proposal().decision().property(), UserData.NODE_ORDER)
            .thenComparing(found -> -found.proposal().scoreOrOne())
            .thenComparingInt(Found::rank)
            .thenComparing(found -> found.proposal().decision().condition().isNone())
            .thenComparing(found -> found.proposal().decision().phrase())
            .thenComparing(found -> found.proposal().decision().toString());

    private final LemonStatements file;
    private final List<LemonStatements> allFiles;
    private final KnownPhrases known;
    private final SenseCollector collector;
    private final List<Found> found = new ArrayList<>();
    private final List<ReadLexicon.Skipped> skipped = new ArrayList<>();

    private record Found(Proposal proposal, int rank) {}

    private SenseReader(String name, LemonStatements file, List<LemonStatements> allFiles, KnownPhrases known) {
        this.file = file;
        this.allFiles = allFiles;
        this.known = known;
        this.collector = new SenseCollector(name);
    }

    /** @param allFiles where to look for a preposition that the file does not describe */
    static ReadLexicon read(String name, LemonStatements file, List<LemonStatements> allFiles, KnownPhrases known) {
        SenseReader reader = new SenseReader(name, file, allFiles, known);
        file.subjects().forEach(reader::readEntry);
        reader.skipSensesWithoutEntry();
        return reader.inOrder();
    }

    private ReadLexicon inOrder() {
        found.sort(BEST_FIRST);
        for (Found each : found) {
            try {
                collector.add(each.proposal());
            } catch (Unusable unusable) {
                skip(
                        unusable.reason(),
                        each.proposal().place(),
                        List.of(each.proposal().decision().property()));
            }
        }
        skipped.sort(Comparator.comparing(ReadLexicon.Skipped::what));
        skipped.forEach(each -> collector.skip(each.reason(), each.what()));
        return collector.result();
    }

    private void readEntry(Node entry) {
        List<Node> senses = file.values(entry, "sense");
        List<Node> denoted = file.values(entry, "denotes");
        if (senses.isEmpty() && denoted.isEmpty()) {
            return;
        }
        FrameReader frames = new FrameReader(file, allFiles, entry);
        if (senses.isEmpty()) {
            readSense(entry, frames, List.of(), denoted);
        }
        for (Node sense : senses) {
            // OntoLex lets a sense be its own mapping, or point to one.
            List<Node> mapping = Stream.concat(Stream.of(sense), file.values(sense, "ontoMapping").stream())
                    .toList();
            readSense(entry, frames, mapping, file.values(mapping, "reference"));
        }
    }

    private void readSense(Node entry, FrameReader frames, List<Node> sense, List<Node> references) {
        List<Node> forms = file.writtenForms(entry);
        Optional<String> english = LemonStatements.english(forms).stream().findFirst();
        String name = english.or(
                        () -> forms.stream().map(Node::getLiteralLexicalForm).findFirst())
                .map(text -> '"' + text + '"')
                .orElse(entry.isURI() ? "<" + entry.getURI() + ">" : "an entry");
        try {
            String head =
                    english.orElseThrow(() -> new Unusable(forms.isEmpty() ? Reason.NO_FORM : Reason.NOT_ENGLISH));
            checkUsable(sense, references);
            Optional<BigDecimal> score = score(sense);
            Verdict verdict = SenseCollector.verdictOf(score);
            int rank = NumberUtils.toInt(text(sense, "rank").orElse(""), 1);
            for (Node term : references) {
                boolean noun = isForClass(sense, term);
                Decision decision =
                        noun ? noun(frames, head, term, verdict) : phrase(frames, head, sense, term, verdict);
                found.add(new Found(
                        new Proposal(noun ? TermKind.CLASS : TermKind.PROPERTY, decision, score, name, false), rank));
            }
        } catch (Unusable unusable) {
            skip(unusable.reason(), name, references);
        }
    }

    private void checkUsable(List<Node> sense, List<Node> references) throws Unusable {
        List<Node> fits = file.values(sense, "fit");
        if (has(sense, "subsense") || has(sense, "submap")) {
            throw new Unusable(Reason.COMPOUND);
        } else if (references.isEmpty()) {
            throw new Unusable(Reason.NO_REFERENCE);
        } else if (references.stream().noneMatch(Node::isURI)) {
            throw new Unusable(references.get(0).isLiteral() ? Reason.NO_IRI : Reason.ANONYMOUS);
        } else if (fits.contains(LexTerm.NARROWER.node()) || fits.contains(LexTerm.BROADER.node())) {
            throw new Unusable(Reason.OTHER_FIT);
        }
    }

    private boolean isForClass(List<Node> sense, Node term) {
        return !(has(sense, "subjOfProp") && has(sense, "objOfProp"))
                && (has(sense, "isA") || (known.isClass(term) && !known.isProperty(term)));
    }

    private static Decision noun(FrameReader frames, String head, Node type, Verdict verdict) throws Unusable {
        if (!frames.wordClass().isEmpty() && !frames.wordClass().contains("noun")) {
            throw new Unusable(Reason.NOT_A_NOUN);
        }
        return Decision.onNoun(type, head, verdict);
    }

    private Decision phrase(FrameReader frames, String head, List<Node> sense, Node property, Verdict verdict)
            throws Unusable {
        Optional<String> text =
                LemonStatements.english(file.values(sense, "template")).stream().findFirst();
        Optional<Template> template = text.flatMap(Template::of);
        if (text.isPresent() && template.isEmpty()) {
            throw new Unusable(Reason.NO_SLOTS);
        }
        Wording wording;
        try {
            Phrase phrase = frames.phrase(head, file.values(sense, "subjOfProp"), file.values(sense, "objOfProp"));
            wording = template.map(words -> withTemplate(sense, property, phrase, words))
                    .orElseGet(() -> withUsage(property, phrase));
        } catch (Unusable unusable) {
            // A template says all that a frame would.
            wording = template.map(TypedText::of).orElseThrow(() -> unusable);
        }
        Condition condition = new Condition(
                classes(sense, "subjectClass", "propertyDomain"), classes(sense, "objectClass", "propertyRange"));
        return new Decision(property, wording.phrase(), wording.usage(), verdict, condition);
    }

    /** A dump's template only tells the tense and article, unless it is marked as a person's or has been edited. */
    private Wording withTemplate(List<Node> sense, Node property, Phrase phrase, Template template) {
        Optional<Usage> regular = Stream.concat(
                        Stream.of(withUsage(property, phrase).usage().with(null)),
                        Arrays.stream(Tense.values())
                                .flatMap(tense ->
                                        Arrays.stream(Article.values()).map(article -> new Usage(tense, article))))
                .filter(usage -> Templates.of(phrase, usage).equals(template.text()))
                .findFirst();
        boolean generated = isDumped(sense) && !has(sense, "verbatim");
        if (generated && regular.isPresent()) {
            return new Wording(phrase, regular.get());
        } else if (generated
                && known.find(property, template)
                        .filter(met -> !met.phrase().equals(phrase))
                        .isPresent()) {
            // The entry was edited, and the template is still that of the phrase which it had.
            return withUsage(property, phrase);
        }
        return new Wording(phrase, regular.orElse(Usage.PLAIN).with(template));
    }

    private Wording withUsage(Node property, Phrase phrase) {
        return known.find(property, phrase.text(), phrase.direction())
                .filter(stored -> stored.phrase().equals(phrase))
                .orElseGet(() -> new Wording(phrase, CitationForms.usage(phrase)));
    }

    /**
     * The classes that one end of the property must have. A dump also repeats its own ontology's domain and range,
     * which are no condition for a store that lacks those classes, and its usual classes, which are none at all.
     */
    private List<Node> classes(List<Node> sense, String ourName, String lemonName) throws Unusable {
        List<Node> conditions = file.values(sense, "condition");
        if (!conditions.stream()
                .allMatch(each -> has(List.of(each), "propertyDomain") || has(List.of(each), "propertyRange"))) {
            throw new Unusable(Reason.OTHER_CONDITION);
        }
        List<Node> classes = Stream.of(
                        file.values(sense, ourName), file.values(conditions, lemonName), file.values(sense, lemonName))
                .map(stated -> stated.stream()
                        .flatMap(type -> file.unionMembers(type).stream())
                        .filter(type -> !type.isURI() || Ontology.isTerm(type))
                        .toList())
                .filter(stated -> !stated.isEmpty())
                .findFirst()
                .orElse(List.of());
        if (!classes.stream().allMatch(Node::isURI)) {
            throw new Unusable(Reason.OTHER_CONDITION);
        }
        return isDumped(sense) && !has(sense, ourName)
                ? classes.stream()
                        .filter(type -> known.isClass(type)
                                && !file.values(sense, "usualClass").contains(type))
                        .toList()
                : classes;
    }

    private void skipSensesWithoutEntry() {
        List<Node> subjects = List.copyOf(file.subjects());
        Set<Node> attached = new HashSet<>();
        Stream.of("sense", "ontoMapping", "subsense", "submap")
                .forEach(link -> attached.addAll(file.values(subjects, link)));
        subjects.stream()
                .filter(subject -> !attached.contains(subject) && has(List.of(subject), "reference"))
                .forEach(sense -> skip(Reason.NO_ENTRY, "a sense", file.values(sense, "reference")));
    }

    private Optional<BigDecimal> score(List<Node> sense) throws Unusable {
        Optional<String> text = text(sense, "confidence");
        return text.isEmpty()
                ? Optional.empty()
                : Optional.of(SenseCollector.score(text.get().strip()));
    }

    private boolean isDumped(List<Node> sense) {
        return has(sense, "template") && has(sense, "confidence");
    }

    private boolean has(List<Node> nodes, String name) {
        return !file.values(nodes, name).isEmpty();
    }

    private Optional<String> text(List<Node> nodes, String name) {
        return file.values(nodes, name).stream()
                .filter(Node::isLiteral)
                .map(Node::getLiteralLexicalForm)
                .findFirst();
    }

    private void skip(Reason reason, String entry, List<Node> references) {
        skipped.add(new ReadLexicon.Skipped(
                reason,
                entry
                        + references.stream()
                                .filter(Node::isURI)
                                .map(reference -> " for <" + reference.getURI() + ">")
                                .sorted()
                                .collect(Collectors.joining(" and"))));
    }
}
