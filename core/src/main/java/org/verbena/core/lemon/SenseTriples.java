package org.verbena.core.lemon;

import static org.verbena.core.lemon.LemonIris.part;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.sparql.expr.NodeValue;
import org.apache.jena.vocabulary.DCTerms;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;
import org.verbena.core.decision.Condition;
import org.verbena.core.lexicon.Evidence;
import org.verbena.core.lexicon.Evidence.Attestation;
import org.verbena.core.lexicon.Lexicon.Listed;
import org.verbena.core.lexicon.Sense;
import org.verbena.english.clause.Templates;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Frame;
import org.verbena.english.phrase.Phrase;
import org.verbena.ontology.Ontology;
import org.verbena.store.LexTerm;

/** Describes a sense: what it refers to, which argument is which, and the evidence for it. */
record SenseTriples(Dialect dialect, LemonIris iris, Consumer<Triple> out) {
    static final Node TEMPLATE = LexTerm.TEMPLATE.node();

    /** LexInfo 2.0 has no term for this. */
    static final Node CONFIDENCE = LexTerm.CONFIDENCE.node();

    private static final int MOST_ATTESTATIONS = 3;

    /** @param rank the sense's place among those of its property, from 1 */
    void write(Listed listed, int rank, Signature stated) {
        Sense sense = listed.sense();
        Condition condition = listed.condition();
        Phrase phrase = sense.phrase();
        Node entry = iris.entry(LexicalEntry.of(phrase));
        Node first = EntryTriples.firstArgument(entry);
        Node second = EntryTriples.secondArgument(entry);
        boolean subjectFirst = phrase.direction() == Direction.FORWARD && phrase.frame() != Frame.PASSIVE;
        ResourceWriter subject = begin(entry, iris.sense(sense.property(), phrase), sense.property())
                .with(dialect.synsem("subjOfProp"), subjectFirst ? first : second)
                .with(dialect.synsem("objOfProp"), subjectFirst ? second : first)
                .with(TEMPLATE, LemonLiterals.english(Templates.of(phrase, sense.usage())));
        sense.fit().node().ifPresent(fit -> subject.with(LexTerm.FIT.node(), fit));
        if (sense.usage().template() != null) {
            subject.with(LexTerm.VERBATIM.node(), NodeValue.TRUE.asNode());
        }
        // Accepted phrases all score 1, so the score does not order them.
        if (sense.score() == 1 && rank > 1) {
            subject.with(LexTerm.RANK.node(), LemonLiterals.count(rank));
        }
        condition.subjectClasses().forEach(type -> subject.with(LexTerm.SUBJECT_CLASS.node(), type));
        condition.objectClasses().forEach(type -> subject.with(LexTerm.OBJECT_CLASS.node(), type));
        Signature signature = new Signature(
                union(subject.node(), "domain", condition.subjectClasses()).or(stated::domain),
                union(subject.node(), "range", condition.objectClasses()).or(stated::range),
                stated.usualDomain(),
                stated.usualRange(),
                stated.literalValued());
        signature.domain().ifPresent(domain -> subject.with(dialect.synsem("propertyDomain"), domain));
        signature.range().ifPresent(range -> subject.with(dialect.synsem("propertyRange"), range));
        if (dialect == Dialect.ONTOLEX) {
            subject.with(dialect.lexinfo("confidence"), LemonLiterals.score(sense.score()));
            writeObservations(subject, sense.evidence());
        } else {
            subject.with(CONFIDENCE, LemonLiterals.score(sense.score()))
                    .with(
                            LexTerm.FREQUENCY.node(),
                            LemonLiterals.count(sense.evidence().frequency()));
            writeCondition(
                    subject,
                    signature
                            .domain()
                            .or(() -> marked(subject, signature.usualDomain()))
                            .orElse(OWL2.Thing.asNode()),
                    signature
                            .range()
                            .or(() -> marked(subject, signature.usualRange()))
                            .orElse(signature.literalValued() ? RDFS.Nodes.Literal : OWL2.Thing.asNode()));
            writeExamples(subject, sense.evidence());
        }
    }

    ResourceWriter writeClass(Node type, LexicalEntry noun, Node sense) {
        Node entry = iris.entry(noun);
        ResourceWriter subject =
                begin(entry, sense, type).with(dialect.synsem("isA"), EntryTriples.firstArgument(entry));
        if (dialect == Dialect.LEMON) {
            writeCondition(subject, type, type);
        }
        return subject;
    }

    /** Most senses come from a name alone, so they share one node for a frequency of zero. */
    void writeZeroFrequency() {
        writeFrequency(zeroFrequency(), 0);
    }

    private ResourceWriter begin(Node entry, Node sense, Node reference) {
        new ResourceWriter(entry, out).with(dialect.core("sense"), sense);
        return new ResourceWriter(sense, out)
                .a(dialect.core("LexicalSense"))
                .with(dialect.core("reference"), reference);
    }

    /** One class, or a node that is written as the union of several. The cells of its list have IRIs too. */
    private Optional<Node> union(Node sense, String name, List<Node> classes) {
        if (classes.size() < 2) {
            return classes.stream().findFirst();
        }
        Node union = part(sense, name);
        new ResourceWriter(union, out).a(OWL2.Class.asNode()).with(OWL2.unionOf.asNode(), part(union, "1"));
        for (int i = 1; i <= classes.size(); i++) {
            new ResourceWriter(part(union, Integer.toString(i)), out)
                    .with(RDF.Nodes.first, classes.get(i - 1))
                    .with(RDF.Nodes.rest, i == classes.size() ? RDF.Nodes.nil : part(union, Integer.toString(i + 1)));
        }
        return Optional.of(union);
    }

    private void writeObservations(ResourceWriter sense, Evidence evidence) {
        Node frequency = evidence.frequency() == 0 ? zeroFrequency() : part(sense.node(), "frequency");
        sense.with(Dialect.frac("frequency"), frequency);
        forEachAttestation(sense, Dialect.frac("attestation"), evidence, (node, attestation) -> {
            Node source = source(attestation);
            node.a(Dialect.frac("Attestation"))
                    .with(Dialect.frac("quotedText"), LemonLiterals.english(attestation.sentence()))
                    .with(Dialect.frac("observedIn"), source.isURI() ? source : iris.corpus())
                    .with(DCTerms.source.asNode(), source);
        });
        if (evidence.frequency() != 0) {
            writeFrequency(frequency, evidence.frequency());
        }
    }

    private void writeExamples(ResourceWriter sense, Evidence evidence) {
        forEachAttestation(
                sense,
                dialect.core("example"),
                evidence,
                (node, attestation) -> node.a(dialect.core("UsageExample"))
                        .with(dialect.core("value"), LemonLiterals.english(attestation.sentence()))
                        .with(DCTerms.source.asNode(), source(attestation)));
    }

    private void forEachAttestation(
            ResourceWriter sense, Node link, Evidence evidence, BiConsumer<ResourceWriter, Attestation> describing) {
        List<Attestation> attestations = evidence.attestations();
        List<Node> nodes = IntStream.rangeClosed(1, Math.min(MOST_ATTESTATIONS, attestations.size()))
                .mapToObj(number -> part(sense.node(), "sentence" + number))
                .toList();
        nodes.forEach(node -> sense.with(link, node));
        for (int i = 0; i < nodes.size(); i++) {
            describing.accept(new ResourceWriter(nodes.get(i), out), attestations.get(i));
        }
    }

    private void writeFrequency(Node node, int count) {
        new ResourceWriter(node, out)
                .a(Dialect.frac("Frequency"))
                .with(RDF.Nodes.value, LemonLiterals.count(count))
                .with(Dialect.frac("observedIn"), iris.corpus());
    }

    /** A usual class is marked as such, so that an import does not take it for a condition. */
    private static Optional<Node> marked(ResourceWriter sense, Optional<Node> usualClass) {
        usualClass.ifPresent(type -> sense.with(LexTerm.USUAL_CLASS.node(), type));
        return usualClass;
    }

    /** QueGG looks for the domain and range here. */
    private void writeCondition(ResourceWriter sense, Node domain, Node range) {
        Node condition = part(sense.node(), "condition");
        sense.with(dialect.synsem("condition"), condition);
        new ResourceWriter(condition, out)
                .with(dialect.synsem("propertyDomain"), domain)
                .with(dialect.synsem("propertyRange"), range);
    }

    private Node zeroFrequency() {
        return iris.named("unobserved");
    }

    /** An entity's IRI, or else a file's name. */
    private static Node source(Attestation attestation) {
        String source = attestation.source();
        Node entity = NodeFactory.createURI(source);
        return StrictIris.isSound(StrictIris.mended(entity).getURI()) ? entity : LemonLiterals.string(source);
    }

    /**
     * A property's stated domain and range, where each is one named class or datatype. The original dialect needs both,
     * so for it there are also the likeliest classes.
     */
    record Signature(
            Optional<Node> domain,
            Optional<Node> range,
            Optional<Node> usualDomain,
            Optional<Node> usualRange,
            boolean literalValued) {
        static Signature of(Ontology ontology, Node property, Dialect dialect) {
            boolean literalValued = ontology.isDatatypeProperty(property);
            boolean needsBoth = dialect == Dialect.LEMON;
            return new Signature(
                    named(ontology.statedDomains(property)),
                    named(ontology.statedRanges(property)),
                    needsBoth ? named(ontology.subjectClasses(property)) : Optional.empty(),
                    needsBoth && !literalValued ? named(ontology.objectClasses(property)) : Optional.empty(),
                    literalValued);
        }

        private static Optional<Node> named(List<Node> types) {
            return types.stream().filter(Node::isURI).findFirst();
        }
    }
}
