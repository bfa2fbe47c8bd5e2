package org.verbena.core.lemon;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.system.StreamRDFBase;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDF;
import org.verbena.ontology.TermNames;

/** The statements of a file that use lemon or LexInfo, by the predicate's local name, so that both dialects read the same. */
final class LemonStatements extends StreamRDFBase {
    private static final Pattern TERM = Pattern.compile("(?:https?://(?:www\\.)?"
            + "(?:w3\\.org/ns/lemon/(?:ontolex|synsem)|lemon-model\\.net/lemon|monnet-project\\.eu/lemon"
            + "|lexinfo\\.net/ontology/[23]\\.0/lexinfo)|urn:verbena:lex)#(\\w+)");

    /** Inflected forms make up much of a lexicon, and are not kept because we derive our own. */
    private static final Set<String> UNUSED =
            Set.of("otherForm", "number", "tense", "person", "verbFormMood", "aspect");

    private static final Set<Node> OF_UNIONS = Set.of(OWL2.unionOf.asNode(), RDF.Nodes.first, RDF.Nodes.rest);

    private final Map<Node, Map<String, Set<Node>>> bySubject = new HashMap<>();
    private final Map<Node, String> localNames = new HashMap<>();
    private final Set<Node> transitiveFrames = new HashSet<>();
    private final Runnable counting;

    /** @param counting called for every triple of the file */
    LemonStatements(Runnable counting) {
        this.counting = counting;
    }

    @Override
    public void triple(Triple triple) {
        counting.run();
        Node object = triple.getObject();
        if (triple.getPredicate().equals(RDF.Nodes.type)
                && object.isURI()
                && object.getURI().endsWith("#TransitiveFrame")) {
            transitiveFrames.add(triple.getSubject());
        }
        String name = localNames.computeIfAbsent(triple.getPredicate(), LemonStatements::localName);
        switch (name) {
            case "" -> {}
            case "isSenseOf" -> add(triple.getObject(), "sense", triple.getSubject());
            case "isReferenceOf" -> add(triple.getObject(), "reference", triple.getSubject());
            default -> add(triple.getSubject(), name, triple.getObject());
        }
    }

    @Override
    public void quad(Quad quad) {
        triple(quad.asTriple());
    }

    Set<Node> subjects() {
        return bySubject.keySet();
    }

    Map<String, Set<Node>> about(Node subject) {
        return bySubject.getOrDefault(subject, Map.of());
    }

    /** In the file's order. */
    List<Node> values(Node subject, String name) {
        return List.copyOf(about(subject).getOrDefault(name, Set.of()));
    }

    List<Node> values(List<Node> subjects, String name) {
        return subjects.stream()
                .flatMap(subject -> values(subject, name).stream())
                .distinct()
                .toList();
    }

    boolean isTransitiveFrame(Node frame) {
        return transitiveFrames.contains(frame);
    }

    /** The canonical forms of an entry, in any language. A marker may point straight to a form, which is read too. */
    List<Node> writtenForms(Node entry) {
        List<Node> forms = values(entry, "canonicalForm");
        return values(forms.isEmpty() ? List.of(entry) : forms, "writtenRep").stream()
                .filter(Node::isLiteral)
                .toList();
    }

    /** The classes of an {@code owl:unionOf}; any other class stands for itself. */
    List<Node> unionMembers(Node type) {
        Set<Node> cells = new LinkedHashSet<>();
        List<Node> next = values(type, "unionOf");
        while (cells.addAll(next)) {
            next = values(next, "rest");
        }
        List<Node> members = values(List.copyOf(cells), "first");
        return members.isEmpty() ? List.of(type) : members;
    }

    /** The text of those literals that are in English, in alphabetical order. */
    static List<String> english(List<Node> literals) {
        return literals.stream()
                .filter(TermNames::isEnglish)
                .map(literal -> StringUtils.normalizeSpace(literal.getLiteralLexicalForm()))
                .filter(text -> !text.isEmpty())
                .sorted()
                .toList();
    }

    private void add(Node subject, String name, Node object) {
        bySubject
                .computeIfAbsent(subject, each -> new HashMap<>(4))
                .computeIfAbsent(name, each -> new LinkedHashSet<>(2))
                .add(object);
    }

    private static String localName(Node predicate) {
        if (OF_UNIONS.contains(predicate)) {
            return predicate.getLocalName();
        }
        Matcher term = TERM.matcher(predicate.getURI());
        return term.matches() && !UNUSED.contains(term.group(1)) ? term.group(1) : "";
    }
}
