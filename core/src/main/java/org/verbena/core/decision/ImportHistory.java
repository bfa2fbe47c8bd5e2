package org.verbena.core.decision;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.sparql.core.DatasetGraph;
import org.verbena.store.LexTerm;

/** The imports that can be undone. Each decision names its import, so an import is gone once its decisions are. */
public final class ImportHistory {
    private static final Node IMPORT = LexTerm.IMPORT.node();
    private static final Node SOURCE = LexTerm.SOURCE.node();

    private final CurationGraph graph;

    public ImportHistory(DatasetGraph dataset) {
        this.graph = new CurationGraph(dataset, TermKind.PROPERTY);
    }

    public Optional<ImportRun> latest() {
        return graph.find(Node.ANY, IMPORT, Node.ANY).stream()
                .max(Comparator.comparingLong(ImportHistory::number))
                .map(last -> new ImportRun(
                        number(last),
                        graph.find(last.getSubject(), SOURCE, Node.ANY).stream()
                                .map(ImportHistory::text)
                                .findFirst()
                                .orElse("a file")));
    }

    public ImportRun next(String source) {
        return new ImportRun(latest().map(ImportRun::number).orElse(0L) + 1, source);
    }

    /** How many decisions of an import there are, in force or overruled. */
    public int size(ImportRun run) {
        return decisions(run).size();
    }

    /** Removes an import's decisions, as if it had never run. Gives the terms whose decisions in force have changed. */
    public Map<TermKind, Set<Node>> withdraw(ImportRun run) {
        Map<TermKind, Set<Node>> changed = new EnumMap<>(TermKind.class);
        for (Node decision : decisions(run)) {
            for (TermKind kind : TermKind.values()) {
                graph.find(decision, kind.predicate(), Node.ANY)
                        .forEach(link -> changed.computeIfAbsent(kind, each -> new LinkedHashSet<>())
                                .add(link.getObject()));
            }
            graph.withdraw(decision);
        }
        return changed;
    }

    private List<Node> decisions(ImportRun run) {
        return graph.find(Node.ANY, IMPORT, Node.ANY).stream()
                .filter(link -> number(link) == run.number())
                .map(Triple::getSubject)
                .toList();
    }

    private static long number(Triple link) {
        return NumberUtils.toLong(text(link));
    }

    private static String text(Triple triple) {
        return triple.getObject().isLiteral() ? triple.getObject().getLiteralLexicalForm() : "";
    }
}
