package org.verbena.core.decision;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.jena.datatypes.xsd.XSDDatatype;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.sparql.util.NodeCmp;
import org.apache.jena.vocabulary.RDF;
import org.verbena.core.decision.Decision.Verdict;
import org.verbena.english.clause.TypedText;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Frame;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.phrase.PhraseParser;
import org.verbena.english.phrase.Template;
import org.verbena.english.phrase.Usage;
import org.verbena.english.phrase.Usage.Article;
import org.verbena.english.phrase.Usage.Tense;
import org.verbena.english.phrase.Wording;
import org.verbena.store.LexTerm;

/**
 * A decision as the curation graph holds it. Every later release must read these terms, so they are never derived from
 * the names of Java constants.
 *
 * @param step counts the edits of one property; the two halves of a reversal share one
 * @param rank orders accepted phrases, lowest first; an import's are below 0
 */
record StoredDecision(Node node, Decision decision, long step, long rank) {
    static final Node TYPE = LexTerm.DECISION.node();

    private static final Node PHRASE = LexTerm.PHRASE.node();
    private static final Node HEAD = LexTerm.HEAD.node();
    private static final Node MARKER = LexTerm.MARKER.node();
    private static final Node TEMPLATE = LexTerm.TEMPLATE.node();
    private static final Node SUBJECT_CLASS = LexTerm.SUBJECT_CLASS.node();
    private static final Node OBJECT_CLASS = LexTerm.OBJECT_CLASS.node();
    private static final Node RANK = LexTerm.RANK.node();
    private static final Node STEP = LexTerm.STEP.node();
    private static final Choice<Direction> DIRECTION = new Choice<>(
            LexTerm.DIRECTION, Map.of(Direction.FORWARD, LexTerm.FORWARD, Direction.INVERSE, LexTerm.INVERSE));
    private static final Choice<Verdict> VERDICT = new Choice<>(
            LexTerm.VERDICT, Map.of(Verdict.ACCEPTED, LexTerm.ACCEPTED, Verdict.REJECTED, LexTerm.REJECTED));
    private static final Choice<Frame> FRAME = new Choice<>(
            LexTerm.FRAME,
            Map.of(
                    Frame.TRANSITIVE, LexTerm.TRANSITIVE,
                    Frame.PASSIVE, LexTerm.PASSIVE,
                    Frame.INTRANSITIVE_PP, LexTerm.INTRANSITIVE_PP,
                    Frame.NOUN_PP, LexTerm.NOUN_PP,
                    Frame.ADJECTIVE_PP, LexTerm.ADJECTIVE_PP));
    private static final Choice<Tense> TENSE =
            new Choice<>(LexTerm.TENSE, Map.of(Tense.PRESENT, LexTerm.PRESENT, Tense.PAST, LexTerm.PAST));
    private static final Choice<Article> ARTICLE = new Choice<>(
            LexTerm.ARTICLE,
            Map.of(
                    Article.DEFINITE,
                    LexTerm.DEFINITE,
                    Article.INDEFINITE,
                    LexTerm.INDEFINITE,
                    Article.NONE,
                    LexTerm.NONE));

    /** Empty where the triples lack a phrase, a direction or a verdict. The rest has defaults. */
    static Optional<StoredDecision> read(Node node, Node property, List<Triple> triples) {
        Map<Node, Node> values = triples.stream()
                .collect(Collectors.toMap(
                        Triple::getPredicate,
                        Triple::getObject,
                        (one, other) -> NodeCmp.compareRDFTerms(one, other) <= 0 ? one : other));
        Condition condition = new Condition(classes(triples, SUBJECT_CLASS), classes(triples, OBJECT_CLASS));
        return VERDICT.in(values)
                .flatMap(verdict -> DIRECTION
                        .in(values)
                        .flatMap(direction -> wording(values, direction))
                        .map(wording -> new Decision(property, wording.phrase(), wording.usage(), verdict, condition))
                        .map(decision ->
                                new StoredDecision(node, decision, number(values, STEP), number(values, RANK))));
    }

    List<Triple> triples(TermKind kind) {
        Phrase phrase = decision.phrase();
        List<Triple> triples = new ArrayList<>(List.of(
                Triple.create(node, RDF.Nodes.type, TYPE),
                Triple.create(node, kind.predicate(), decision.property()),
                Triple.create(node, PHRASE, NodeFactory.createLiteralLang(phrase.text(), "en")),
                DIRECTION.triple(node, phrase.direction()),
                VERDICT.triple(node, decision.verdict()),
                FRAME.triple(node, phrase.frame()),
                Triple.create(node, HEAD, NodeFactory.createLiteralLang(phrase.head(), "en")),
                TENSE.triple(node, decision.usage().tense()),
                ARTICLE.triple(node, decision.usage().article()),
                Triple.create(node, STEP, integer(step))));
        if (!phrase.marker().isEmpty()) {
            triples.add(Triple.create(node, MARKER, NodeFactory.createLiteralLang(phrase.marker(), "en")));
        }
        Template template = decision.usage().template();
        if (template != null) {
            triples.add(Triple.create(node, TEMPLATE, NodeFactory.createLiteralLang(template.text(), "en")));
        }
        decision.condition().subjectClasses().forEach(type -> triples.add(Triple.create(node, SUBJECT_CLASS, type)));
        decision.condition().objectClasses().forEach(type -> triples.add(Triple.create(node, OBJECT_CLASS, type)));
        if (rank != 0) {
            triples.add(Triple.create(node, RANK, integer(rank)));
        }
        return triples;
    }

    static Node integer(long value) {
        return NodeFactory.createLiteralDT(Long.toString(value), XSDDatatype.XSDinteger);
    }

    private static long number(Map<Node, Node> values, Node predicate) {
        return text(values, predicate)
                .filter(digits -> digits.matches("-?\\d{1,18}"))
                .map(Long::parseLong)
                .orElse(0L);
    }

    private static List<Node> classes(List<Triple> triples, Node predicate) {
        return triples.stream()
                .filter(triple -> triple.getPredicate().equals(predicate))
                .map(Triple::getObject)
                .filter(Node::isURI)
                .toList();
    }

    private static Optional<Wording> wording(Map<Node, Node> values, Direction direction) {
        Template template = text(values, TEMPLATE).flatMap(Template::of).orElse(null);
        Usage usage = new Usage(
                TENSE.in(values).orElse(Tense.PRESENT), ARTICLE.in(values).orElse(Article.DEFINITE), template);
        String marker = text(values, MARKER).orElse("");
        return FRAME.in(values)
                .flatMap(frame -> text(values, HEAD).map(head -> new Phrase(frame, head, marker, direction)))
                .map(phrase -> new Wording(phrase, usage))
                .or(() -> text(values, PHRASE)
                        .flatMap(text -> TypedText.read(text, direction).or(() -> PhraseParser.parse(text, direction)))
                        .map(typed -> template == null
                                ? typed
                                : new Wording(typed.phrase(), typed.usage().with(template))));
    }

    private static Optional<String> text(Map<Node, Node> values, Node predicate) {
        return Optional.ofNullable(values.get(predicate))
                .filter(Node::isLiteral)
                .map(Node::getLiteralLexicalForm);
    }

    /** A predicate whose values stand for the constants of an enum. */
    private record Choice<T>(LexTerm predicate, Map<T, LexTerm> names) {
        Triple triple(Node node, T value) {
            return Triple.create(
                    node,
                    predicate.node(),
                    Objects.requireNonNull(names.get(value)).node());
        }

        Optional<T> in(Map<Node, Node> values) {
            Node value = values.get(predicate.node());
            return names.entrySet().stream()
                    .filter(name -> name.getValue().node().equals(value))
                    .map(Map.Entry::getKey)
                    .findFirst();
        }
    }
}
