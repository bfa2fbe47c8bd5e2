package org.verbena.fuseki.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.web.HttpSC;
import org.jspecify.annotations.Nullable;
import org.verbena.core.decision.Curation;
import org.verbena.core.decision.Decision;
import org.verbena.core.decision.Decision.Verdict;
import org.verbena.core.lexicon.Candidate;
import org.verbena.core.lexicon.Evidence;
import org.verbena.core.lexicon.Lexicon;
import org.verbena.core.lexicon.PhraseBook;
import org.verbena.core.lexicon.PhraseRequest;
import org.verbena.core.lexicon.Sense;
import org.verbena.english.Inflection;
import org.verbena.english.clause.Templates;
import org.verbena.english.phrase.Phrase;
import org.verbena.fuseki.http.Refusal;
import org.verbena.ontology.Ontology;
import org.verbena.store.dataset.Snapshot;

/** All that a person needs to judge one property's phrases. */
public record PropertyReview(
        PropertySummary summary,
        @Nullable String comment,
        String domain,
        String range,
        Example example,
        List<PhraseRow> phrases) {
    public static final int EVERY_CANDIDATE = 1_000_000;

    private static final int TRIPLES_TRIED = 50;
    private static final int LONGEST_EXAMPLE = 60;

    /** What to put in a template's slots. */
    public record Example(String subject, String object) {}

    /** One phrase. Its key tells it from the others, also after a change. */
    public record PhraseRow(
            String key,
            String text,
            String direction,
            String template,
            float score,
            boolean inLexicon,
            @Nullable String verdict,
            int frequency,
            List<Evidence.Attestation> attestations,
            List<Evidence.Reason> reasons) {}

    public static PropertyReview of(Snapshot snapshot, Node property) {
        Ontology ontology = Ontology.of(snapshot);
        String domain = words(snapshot, ontology.subjectClasses(property), "thing");
        String range = ontology.isDatatypeProperty(property)
                ? "value"
                : words(snapshot, ontology.objectClasses(property), "thing");
        Set<Phrase> inLexicon = Lexicon.of(snapshot).listed(property, PhraseRequest.DEFAULT).stream()
                .map(listed -> listed.sense().phrase())
                .collect(Collectors.toSet());
        Map<String, Verdict> verdicts = Curation.of(snapshot).decisions(property).stream()
                .collect(Collectors.toMap(
                        decision -> key(decision.phrase()), Decision::verdict, (first, second) -> first));
        return new PropertyReview(
                PropertySummary.of(snapshot, property),
                ontology.comment(property).orElse(null),
                domain,
                range,
                example(ontology, property).orElseGet(() -> new Example("the " + domain, indefinite(range))),
                senses(snapshot, property, PropertySummary.CANDIDATES).stream()
                        .map(sense -> row(sense, inLexicon.contains(sense.phrase()), verdicts.get(key(sense.phrase()))))
                        .toList());
    }

    /** A property that the data has, or that an import gave phrases. */
    public static Node property(Snapshot snapshot, String iri) {
        Node property = NodeFactory.createURI(iri);
        if (!Ontology.of(snapshot).properties().contains(property)
                && Curation.of(snapshot).decisions(property).isEmpty()) {
            throw new Refusal(HttpSC.NOT_FOUND_404, "The dataset has no property <" + iri + ">.");
        }
        return property;
    }

    /** The accepted senses and so many undecided ones, best first, and then the rejected ones. */
    public static List<Sense> senses(Snapshot snapshot, Node property, int undecided) {
        Lexicon lexicon = Lexicon.of(snapshot);
        List<Decision> decisions = Curation.of(snapshot).decisions(property);
        List<Decision> rejected = decisions.stream()
                .filter(each -> each.verdict() == Verdict.REJECTED)
                .toList();
        int selected = lexicon.lexicalise(property, PhraseRequest.DEFAULT).size();
        int wanted = Math.max(selected, undecided + decisions.size() - rejected.size());
        List<Sense> senses = lexicon.listed(property, PhraseRequest.best(wanted)).stream()
                .map(Lexicon.Listed::sense)
                .collect(Collectors.toCollection(ArrayList::new));
        rejected.forEach(
                each -> senses.add(new Sense(property, each.phrase(), each.usage(), 0, evidence(snapshot, each))));
        return senses;
    }

    public static String key(Phrase phrase) {
        return phrase.direction().label() + " " + phrase.text();
    }

    private static Evidence evidence(Snapshot snapshot, Decision decision) {
        return snapshot.models().get(PhraseBook.KIND).page(decision.property()).leading().stream()
                .map(Candidate::sense)
                .filter(sense -> decision.covers(sense.phrase()))
                .map(Sense::evidence)
                .findFirst()
                .orElse(Evidence.NONE);
    }

    private static PhraseRow row(Sense sense, boolean inLexicon, @Nullable Verdict verdict) {
        Phrase phrase = sense.phrase();
        return new PhraseRow(
                key(phrase),
                phrase.text(),
                phrase.direction().label(),
                Templates.of(phrase, sense.usage()),
                (float) sense.score(),
                inLexicon,
                verdict == null ? null : verdict.name().toLowerCase(Locale.ROOT),
                sense.evidence().frequency(),
                sense.evidence().attestations(),
                sense.evidence().reasons());
    }

    private static Optional<Example> example(Ontology ontology, Node property) {
        return Iter.asStream(ontology.data().find(Node.ANY, property, Node.ANY))
                .limit(TRIPLES_TRIED)
                .flatMap(triple -> label(ontology, triple.getSubject())
                        .flatMap(subject ->
                                label(ontology, triple.getObject()).map(object -> new Example(subject, object)))
                        .stream())
                .findFirst();
    }

    private static Optional<String> label(Ontology ontology, Node node) {
        return (node.isLiteral() ? Optional.of(node.getLiteralLexicalForm()) : ontology.label(node))
                .filter(label -> label.length() <= LONGEST_EXAMPLE);
    }

    private static String words(Snapshot snapshot, List<Node> classes, String otherwise) {
        return classes.isEmpty()
                ? otherwise
                : classes.stream()
                        .map(type -> TermOption.of(snapshot, type).name())
                        .collect(Collectors.joining(" or "));
    }

    private static String indefinite(String noun) {
        return Inflection.indefiniteArticle(noun) + " " + noun;
    }
}
