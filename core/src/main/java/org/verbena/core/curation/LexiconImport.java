package org.verbena.core.curation;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.core.DatasetGraph;
import org.verbena.core.decision.Condition;
import org.verbena.core.decision.Decision;
import org.verbena.core.decision.ImportHistory;
import org.verbena.core.decision.ImportRun;
import org.verbena.core.decision.Review;
import org.verbena.core.decision.TermKind;
import org.verbena.core.lemon.LexiconFile;
import org.verbena.core.lemon.LexiconGraph;
import org.verbena.core.lemon.LexiconReader;
import org.verbena.core.lemon.ReadLexicon;
import org.verbena.core.lemon.ReadLexicon.Proposal;
import org.verbena.core.lemon.ReadLexicon.Reason;
import org.verbena.ontology.Ontology;
import org.verbena.store.VerbenaException;
import org.verbena.store.dataset.LexicalData;
import org.verbena.store.dataset.Snapshot;

/** Turns lexicon files into decisions. All files are read before one transaction writes them, and are undone as one. */
public final class LexiconImport {
    private final Snapshot snapshot;
    private final StorePhrases store;
    private final ImportReport report;
    private final Map<Term, List<Proposal>> byTerm = new LinkedHashMap<>();
    private final Set<Node> incomplete = new HashSet<>();

    /**
     * How to import.
     *
     * @param replace whether to reject a listed term's other phrases
     * @param dryRun whether only to report
     */
    public record Options(boolean replace, boolean dryRun) {
        public static final Options DEFAULT = new Options(false, false);
    }

    private record Term(TermKind kind, Node iri) {}

    private LexiconImport(Snapshot snapshot, ImportReport report) {
        this.snapshot = snapshot;
        this.store = StorePhrases.of(snapshot);
        this.report = report;
    }

    /** Called outside a transaction. Fails, and changes nothing, if no file holds anything that can be used. */
    public static ImportReport run(LexicalData data, List<LexiconFile> files, Options options) {
        DatasetGraph dataset = data.dataset();
        List<ReadLexicon> read =
                dataset.calculateRead(() -> LexiconReader.read(files, StorePhrases.of(data.snapshot())));
        String name = files.size() == 1 ? files.get(0).name() : ImportReport.counted(files.size(), "file", "files");
        ImportReport report = new ImportReport(name, options.dryRun());
        if (options.dryRun()) {
            dataset.executeRead(() -> new LexiconImport(data.snapshot(), report).plan(name, read, options));
        } else {
            dataset.executeWrite(
                    () -> record(data, new LexiconImport(data.snapshot(), report).plan(name, read, options), name));
        }
        return report;
    }

    /** Takes back the latest import that still has decisions, and says so. Later decisions by hand stay. */
    public static String undo(LexicalData data, boolean dryRun) {
        ImportHistory history = new ImportHistory(data.dataset());
        if (dryRun) {
            return data.dataset().calculateRead(() -> "Would undo " + describe(history, latest(history)));
        }
        return data.dataset().calculateWrite(() -> {
            ImportRun run = latest(history);
            String text = "Undid " + describe(history, run);
            history.withdraw(run).forEach((kind, terms) -> LexiconGraph.update(data.snapshot(), kind, terms));
            return text;
        });
    }

    private static ImportRun latest(ImportHistory history) {
        return history.latest().orElseThrow(() -> new VerbenaException("There is no import to undo."));
    }

    private static String describe(ImportHistory history, ImportRun run) {
        return "the import of " + run.source() + ": " + ImportReport.counted(history.size(run), "decision", "decisions")
                + ".\n";
    }

    private static void record(LexicalData data, Map<Term, List<Decision>> plan, String name) {
        ImportRun run = new ImportHistory(data.dataset()).next(name);
        plan.forEach(
                (term, decisions) -> new Review(data.dataset(), term.kind(), term.iri()).decideFirst(decisions, run));
        for (TermKind kind : TermKind.values()) {
            List<Node> terms = plan.keySet().stream()
                    .filter(term -> term.kind() == kind)
                    .map(Term::iri)
                    .toList();
            if (!terms.isEmpty()) {
                LexiconGraph.update(data.snapshot(), kind, terms);
            }
        }
    }

    private Map<Term, List<Decision>> plan(String name, List<ReadLexicon> files, Options options) {
        files.forEach(file -> gather(file, files.size() == 1 ? "" : file.name() + ", "));
        if (byTerm.isEmpty()) {
            throw new VerbenaException(
                    ("There is no phrase that can be used in " + name + ".\n" + report.faults()).strip());
        } else if (options.replace()
                && report.skipped().stream().anyMatch(each -> each.reason() == Reason.UNREADABLE)) {
            throw new VerbenaException(
                    ("Nothing was replaced, since phrases in a file that cannot be read would be rejected.\n"
                                    + report.faults())
                            .strip());
        }
        Map<Term, List<Decision>> plan = new LinkedHashMap<>();
        byTerm.forEach((term, rows) -> {
            boolean replace = options.replace() && !incomplete.contains(term.iri());
            if (replace != options.replace()) {
                report.notReplaced(term.iri());
            }
            List<Decision> decisions = TermImport.plan(snapshot, store, rows, replace, report);
            if (!decisions.isEmpty()) {
                plan.put(term, decisions);
            }
        });
        return plan;
    }

    private void gather(ReadLexicon file, String prefix) {
        if (file.proposals().isEmpty() && file.skipped().isEmpty()) {
            report.skip(Reason.NO_LEXICON, file.name());
        }
        file.skipped()
                .forEach(each ->
                        report.skip(each.reason(), (each.reason() == Reason.UNREADABLE ? "" : prefix) + each.what()));
        file.ignoredColumns().forEach(column -> report.ignoreColumn(prefix + column));
        file.incomplete().forEach(term -> incomplete.add(store.asInData(term)));
        for (Proposal read : file.proposals()) {
            Decision decision = inStoreTerms(read.decision());
            Proposal row = read.with(decision).at(prefix + read.place());
            byTerm.computeIfAbsent(new Term(row.kind(), decision.property()), term -> new ArrayList<>())
                    .add(row);
            Stream.of(
                            List.of(decision.property()),
                            decision.condition().subjectClasses(),
                            decision.condition().objectClasses())
                    .flatMap(List::stream)
                    .filter(term -> !store.isInData(term))
                    .forEach(term -> report.unknown(term, row));
        }
    }

    private Decision inStoreTerms(Decision read) {
        Node term = store.asInData(read.property());
        Condition condition = new Condition(
                read.condition().subjectClasses().stream().map(store::asInData).toList(),
                read.condition().objectClasses().stream().map(store::asInData).toList());
        return new Decision(
                term, read.phrase(), read.usage(), read.verdict(), condition.beyond(Ontology.of(snapshot), term));
    }
}
