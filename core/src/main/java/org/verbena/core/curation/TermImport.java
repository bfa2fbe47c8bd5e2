package org.verbena.core.curation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.jena.graph.Node;
import org.verbena.core.curation.ImportReport.Effect;
import org.verbena.core.decision.Curation;
import org.verbena.core.decision.Decision;
import org.verbena.core.decision.Decision.Verdict;
import org.verbena.core.decision.TermKind;
import org.verbena.core.lemon.ReadLexicon.Proposal;
import org.verbena.core.lemon.ReadLexicon.Reason;
import org.verbena.core.lexicon.ClassNouns;
import org.verbena.core.lexicon.Lexicon;
import org.verbena.core.lexicon.PhraseRequest;
import org.verbena.english.clause.Templates;
import org.verbena.english.clause.TypedText;
import org.verbena.english.phrase.Template;
import org.verbena.english.phrase.Wording;
import org.verbena.store.dataset.Snapshot;

/** Works out what an import changes for one property or class. It only reads. */
final class TermImport {
    private final TermKind kind;
    private final ImportReport report;

    /** The decisions in force, in the lexicon's order. */
    private final Map<Decision.Key, Decision> decided = new LinkedHashMap<>();

    /** What the lexicon has now, as the decisions that would accept it. */
    private final Map<Decision.Key, Decision> inLexicon = new LinkedHashMap<>();

    private TermImport(TermKind kind, ImportReport report) {
        this.kind = kind;
        this.report = report;
    }

    /** The decisions to record, in their order. The report is told what each row comes to. */
    static List<Decision> plan(
            Snapshot snapshot, StorePhrases store, List<Proposal> proposals, boolean replace, ImportReport report) {
        TermImport plan = new TermImport(proposals.get(0).kind(), report);
        Node term = proposals.get(0).decision().property();
        plan.readState(snapshot, term);
        List<Proposal> rows = proposals.stream()
                .sorted(Comparator.comparingDouble(row -> -row.scoreOrOne()))
                .toList();
        Set<Proposal> untouched = new HashSet<>(plan.untouched(rows, store, term));
        if (replace && rows.stream().noneMatch(row -> plan.endsInLexicon(row, untouched))) {
            // The lexicon's phrases are all about to go, so the best one listed must take their place.
            untouched.remove(rows.get(0));
        }
        Map<Decision.Key, Proposal> wanted = plan.oneForEachPhrase(
                rows.stream().filter(row -> !untouched.contains(row)).toList());
        rows.stream()
                .filter(row -> untouched.contains(row)
                        && !wanted.containsKey(row.decision().key()))
                .forEach(row -> report.add(
                        plan.inLexicon.containsKey(row.decision().key()) ? Effect.LEFT_IN : Effect.LEFT_OUT, row));
        List<Decision> decisions = plan.changes(List.copyOf(wanted.values()));
        if (replace) {
            Set<Decision.Key> listed = new HashSet<>(wanted.keySet());
            untouched.forEach(row -> listed.add(row.decision().key()));
            decisions.addAll(plan.rejectAllBut(listed));
        }
        return decisions;
    }

    private void readState(Snapshot snapshot, Node term) {
        new Curation(snapshot.dataset(), kind).decisions(term).forEach(each -> decided.putIfAbsent(each.key(), each));
        decided.values().stream().filter(Decision::isAccepted).forEach(each -> inLexicon.put(each.key(), each));
        List<Decision> learned = kind == TermKind.CLASS
                ? ClassNouns.of(snapshot).nouns(term).stream()
                        .map(noun -> Decision.onNoun(term, noun, Verdict.ACCEPTED))
                        .toList()
                : Lexicon.of(snapshot).lexicalise(term, PhraseRequest.DEFAULT).stream()
                        .map(sense -> new Decision(term, sense.phrase(), sense.usage(), Verdict.ACCEPTED))
                        .toList();
        learned.forEach(each -> inLexicon.putIfAbsent(each.key(), each));
    }

    /** A dump names every class, and a noun that only repeats the name is no decision. */
    private List<Proposal> untouched(List<Proposal> rows, StorePhrases store, Node term) {
        if (kind == TermKind.PROPERTY) {
            return new Guesses(store.candidates(term), inLexicon.keySet(), decided).among(rows);
        }
        return rows.stream()
                .filter(row -> !row.ordered()
                        && row.decision().isAccepted()
                        && inLexicon.containsKey(row.decision().key())
                        && !decided.containsKey(row.decision().key()))
                .toList();
    }

    private boolean endsInLexicon(Proposal row, Set<Proposal> untouched) {
        return untouched.contains(row)
                ? inLexicon.containsKey(row.decision().key())
                : row.decision().isAccepted();
    }

    private Map<Decision.Key, Proposal> oneForEachPhrase(List<Proposal> rows) {
        Map<Decision.Key, Proposal> wanted = new LinkedHashMap<>();
        for (Proposal row : rows) {
            Proposal placed = besideAnotherTemplate(row, wanted);
            wanted.merge(placed.decision().key(), placed, this::merged);
        }
        return wanted;
    }

    /** "{s} plays for {o}" and "{s} played for {o}" are one phrase, so the second is filed under its own words. */
    private static Proposal besideAnotherTemplate(Proposal row, Map<Decision.Key, Proposal> wanted) {
        Decision decision = row.decision();
        Template template = decision.usage().template();
        Proposal rival = wanted.get(decision.key());
        if (template == null
                || rival == null
                || rival.decision().usage().template() == null
                || said(rival.decision()).equals(template.text())) {
            return row;
        }
        Wording own = TypedText.underOwnWords(template);
        return row.with(
                new Decision(decision.property(), own.phrase(), own.usage(), decision.verdict(), decision.condition()));
    }

    /** The first counts, but a row that a person added outweighs one that came with the download. */
    private Proposal merged(Proposal first, Proposal second) {
        Decision one = first.decision();
        Decision other = second.decision();
        if (one.verdict() == other.verdict() && (!one.isAccepted() || said(one).equals(said(other)))) {
            Optional<Proposal> either = one.condition().or(other.condition()).map(wider -> first.with(one.with(wider)));
            if (either.isPresent()) {
                return either.get();
            }
        }
        boolean added = first.score().isPresent() && (second.score().isEmpty() || !other.isAccepted());
        report.skip(Reason.REPEATED, added ? first : second);
        return added ? second : first;
    }

    /** Accepted rows keep their order, ahead of all else. So if one of them changes, all are recorded anew. */
    private List<Decision> changes(List<Proposal> rows) {
        List<Decision.Key> before = decided.values().stream()
                .filter(Decision::isAccepted)
                .map(Decision::key)
                .toList();
        List<Decision.Key> after = rows.stream()
                .map(Proposal::decision)
                .filter(Decision::isAccepted)
                .map(Decision::key)
                .toList();
        boolean reworded = rows.stream()
                .map(Proposal::decision)
                .anyMatch(each -> each.isAccepted() && effect(each) != Effect.DECIDED_ALREADY);
        boolean reordered = !reworded
                && rows.stream().allMatch(Proposal::ordered)
                && !after.equals(before.subList(0, after.size()));
        List<Decision> decisions = new ArrayList<>();
        for (Proposal row : rows) {
            Decision decision = row.decision();
            Effect effect = reordered && decision.isAccepted() ? Effect.REORDERED : effect(decision);
            report.add(effect, row);
            if (effect != Effect.DECIDED_ALREADY || (reworded && decision.isAccepted())) {
                decisions.add(decision);
            }
        }
        return decisions;
    }

    private Effect effect(Decision decision) {
        Decision earlier = decided.get(decision.key());
        if (earlier == null || earlier.verdict() != decision.verdict()) {
            return !decision.isAccepted() ? Effect.REJECTED : earlier == null ? Effect.ACCEPTED : Effect.RESTORED;
        }
        boolean same = said(earlier).equals(said(decision))
                && earlier.condition().equals(decision.condition())
                && (decision.usage().template() == null || earlier.usage().template() != null);
        return same || !decision.isAccepted() ? Effect.DECIDED_ALREADY : Effect.REWORDED;
    }

    private List<Decision> rejectAllBut(Set<Decision.Key> listed) {
        List<Decision> rejections = inLexicon.values().stream()
                .filter(each -> !listed.contains(each.key()))
                .map(each -> each.with(Verdict.REJECTED))
                .toList();
        rejections.forEach(each -> report.add(Effect.REPLACED, new Proposal(kind, each, Optional.empty(), "", false)));
        return rejections;
    }

    private static String said(Decision decision) {
        return Templates.of(decision.phrase(), decision.usage());
    }
}
