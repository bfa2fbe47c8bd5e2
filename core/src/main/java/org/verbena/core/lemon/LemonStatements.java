package org.verbena.core.lemon;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.system.StreamRDFBase;
import org.apache.jena.sparql.core.Quad;
import org.verbena.store.VerbenaException;

/** The statements of a file that use lemon or LexInfo, by the predicate's local name, so that both dialects read the same. */
final class LemonStatements extends StreamRDFBase {
    static final int MOST_STATEMENTS = 5_000_000;

    private static final Pattern TERM = Pattern.compile("(?:https?://(?:www\\.)?"
            + "(?:w3\\.org/ns/lemon/(?:ontolex|synsem)|lemon-model\\.net/lemon|monnet-project\\.eu/lemon"
            + "|lexinfo\\.net/ontology/[23]\\.0/lexinfo)|urn:verbena:lex)#(\\w+)");

    /** Inflected forms make up much of a lexicon, and are not kept because we derive our own. */
    private static final Set<String> UNUSED =
            Set.of("otherForm", "number", "tense", "person", "verbFormMood", "aspect");

    private final Map<Node, Map<String, Set<Node>>> bySubject = new HashMap<>();
    private final Map<Node, String> localNames = new HashMap<>();
    private final String fileName;
    private int count;

    LemonStatements(String fileName) {
        this.fileName = fileName;
    }

    @Override
    public void triple(Triple triple) {
        if (++count > MOST_STATEMENTS) {
            throw new VerbenaException(fileName + " has more than 5 million triples. Import it in parts.");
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

    private void add(Node subject, String name, Node object) {
        bySubject
                .computeIfAbsent(subject, each -> new HashMap<>(4))
                .computeIfAbsent(name, each -> new LinkedHashSet<>(2))
                .add(object);
    }

    private static String localName(Node predicate) {
        Matcher term = TERM.matcher(predicate.getURI());
        return term.matches() && !UNUSED.contains(term.group(1)) ? term.group(1) : "";
    }
}
