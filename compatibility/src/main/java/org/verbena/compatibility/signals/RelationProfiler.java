package org.verbena.compatibility.signals;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.jena.graph.Node;
import org.verbena.compatibility.meaning.Contrasts;
import org.verbena.compatibility.meaning.KindWeights;
import org.verbena.compatibility.meaning.NounReader;
import org.verbena.compatibility.meaning.RelationReader;
import org.verbena.compatibility.meaning.Vectors;
import org.verbena.compatibility.network.Drcomp;
import org.verbena.english.name.PropertyName;
import org.verbena.english.vectors.WordVectors;
import org.verbena.ontology.Ontology;
import org.verbena.ontology.SignatureReader;

/** Makes the {@link RelationProfile} of each property. */
final class RelationProfiler {
    private static final int CLASSES_SAMPLED = 48;
    private static final int CLASSES_READ = 3_000;
    private static final int COMMENT_CHARACTERS = 200;

    /** In the usual scores, general English weighs as much as this many of the ontology's classes. */
    private static final double GENERAL_WEIGHT = 12;

    /** How far a stated domain or the subjects seen overrule the name. */
    private static final double KNOWN_SHARE = 0.7;

    private final Ontology ontology;
    private final WordVectors vectors;
    private final RelationReader reader;
    private final Drcomp drcomp;
    private final ConceptProfiler concepts;
    private final List<ConceptProfile> sample;
    private final Set<String> classHeads;
    private final Mentions mentions;
    private final Map<Reading, List<Node>> rangesByReading = new HashMap<>();

    RelationProfiler(
            Ontology ontology, WordVectors vectors, NounReader nouns, Drcomp drcomp, ConceptProfiler concepts) {
        this.ontology = ontology;
        this.vectors = vectors;
        this.reader = new RelationReader(vectors, nouns);
        this.drcomp = drcomp;
        this.concepts = concepts;
        List<Node> named = ontology.classes().stream()
                .filter(type -> ontology.name(type).isPresent())
                .toList();
        this.sample = profiles(HierarchyEvidence.evenly(named, CLASSES_SAMPLED));
        this.mentions = new Mentions(ontology, HierarchyEvidence.evenly(named, CLASSES_READ));
        this.classHeads = named.stream()
                .flatMap(type -> ontology.name(type).stream())
                .map(NounReader::head)
                .collect(Collectors.toSet());
        for (Node property : ontology.properties()) {
            List<Node> ranges = ranges(property);
            if (!ranges.isEmpty()) {
                ontology.name(property)
                        .map(name -> parse(name, property))
                        .ifPresent(name -> rangesByReading
                                .computeIfAbsent(new Reading(name.stem(), name.isConverse()), each -> new ArrayList<>())
                                .addAll(ranges));
            }
        }
    }

    Optional<RelationProfile> of(Node property, List<Node> seenSubjects) {
        return ontology.superProperties(property).stream()
                .flatMap(each -> Names.of(ontology, each).stream())
                .findFirst()
                .flatMap(name -> vectors.of(name).map(vector -> make(property, name, vector, seenSubjects)));
    }

    private RelationProfile make(Node property, String text, float[] vector, List<Node> seenSubjects) {
        List<Node> ranges = ranges(property);
        PropertyName name = parse(text, property);
        Set<String> words = Names.contentWords(text);
        String comment = StringUtils.left(ontology.comment(property).orElse(""), COMMENT_CHARACTERS);
        RelationProfile.Values values = new RelationProfile.Values(
                Set.copyOf(ranges),
                profiles(ranges),
                name.isConverse() ? Set.of() : Set.of(name.stem()),
                !ranges.isEmpty() && RelationReader.linksPeers(name, heads(ranges)));
        float[] context = Vectors.centre(
                Stream.concat(Stream.of(vector), vectors.of(comment).stream()).toList(), vectors.width());
        RelationProfile.Encoding encoding =
                new RelationProfile.Encoding(vector, context, drcomp.encodeRelation(vector));
        KindWeights fit = fit(name, property, seenSubjects);
        RelationProfile.Hints hints = hints(name, text, comment, values);
        RelationProfile.Usual usual = new RelationProfile.Usual(
                usual(concept -> concept.kinds().overlap(fit), fit.breadth()),
                usual(concept -> Vectors.dot(concept.encoding().lineageVector(), context), 0.05),
                usual(concept -> encoding.code().score(concept.encoding().lineageSubject()), 0),
                usual(hints.hosts()::share, 0));
        return new RelationProfile(fit, reader.isUniversal(name), words, values, hints, encoding, usual);
    }

    /** A domain that does not decide still tells the kind: what suits a film suits a television show. */
    private KindWeights fit(PropertyName name, Node property, List<Node> seenSubjects) {
        Stream<Node> domains = ontology.domains(property).stream().flatMap(List::stream);
        List<ConceptProfile> known =
                profiles(Stream.concat(domains, lowest(seenSubjects)).toList());
        KindWeights byName = reader.fit(name);
        return known.stream()
                .map(concept -> concept.kinds().asFit())
                .reduce(KindWeights::or)
                .map(kinds -> byName.towards(kinds, KNOWN_SHARE))
                .orElse(byName);
    }

    /** People are agents too, which must not make the relation suit organisations. */
    private Stream<Node> lowest(List<Node> classes) {
        return classes.stream()
                .filter(type -> classes.stream()
                        .noneMatch(other -> ontology.ancestors(other).contains(type)
                                && !ontology.ancestors(type).contains(other)));
    }

    private RelationProfile.Hints hints(PropertyName name, String text, String comment, RelationProfile.Values values) {
        Set<String> words = Names.contentWords(text);
        Set<String> named = new HashSet<>(name.subjectNouns());
        Set<String> mentioned = new HashSet<>(Names.contentWords(comment));
        mentioned.removeAll(words);
        for (ConceptProfile range : values.concepts()) {
            // A range called "room rate" tells whose rate it is.
            range.name().modifiers().stream()
                    .filter(word -> !words.contains(word))
                    .forEach(named::add);
            mentioned.remove(range.name().head());
        }
        named.retainAll(classHeads);
        mentioned.retainAll(classHeads);
        List<Node> converseRanges =
                rangesByReading.getOrDefault(new Reading(name.stem(), !name.isConverse()), List.of());
        return new RelationProfile.Hints(
                named,
                mentioned,
                Set.copyOf(converseRanges),
                mentions.hosts(text, values.classes()),
                new Contrasts(name.form() == PropertyName.Form.ROLE ? List.of(name.words()) : List.of()));
    }

    private double usual(ToDoubleFunction<ConceptProfile> score, double inGeneral) {
        return (sample.stream().mapToDouble(score).sum() + GENERAL_WEIGHT * inGeneral)
                / (sample.size() + GENERAL_WEIGHT);
    }

    private PropertyName parse(String name, Node property) {
        return PropertyName.parse(name, SignatureReader.of(ontology, property));
    }

    private Set<String> heads(List<Node> classes) {
        return classes.stream().flatMap(type -> concepts.heads(type).stream()).collect(Collectors.toSet());
    }

    private List<Node> ranges(Node property) {
        return ontology.ranges(property).stream().flatMap(List::stream).toList();
    }

    private List<ConceptProfile> profiles(List<Node> classes) {
        return classes.stream().flatMap(type -> concepts.of(type).stream()).toList();
    }

    private record Reading(String stem, boolean converse) {}
}
