package org.verbena.exploration.wording;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.jspecify.annotations.Nullable;
import org.verbena.core.text.Labels;
import org.verbena.english.clause.Noun;
import org.verbena.english.clause.NounPhrase;
import org.verbena.english.clause.Piece;
import org.verbena.english.clause.Realiser;
import org.verbena.english.clause.Realiser.RelativePronoun;
import org.verbena.english.clause.Slot;
import org.verbena.english.clause.VerbGroup;
import org.verbena.exploration.reasoning.InferredHierarchy;
import org.verbena.exploration.tree.QueryTree;
import org.verbena.exploration.tree.QueryTree.Edge;
import org.verbena.exploration.wording.Sentence.Part;
import org.verbena.exploration.wording.Target.Detail;

/**
 * Writes one sentence. A reader attaches a clause to the nearest noun, so a node's short clauses come first. A clause
 * that follows a long one gets a comma and repeats its pronoun.
 */
final class SentenceWriter {
    private final QueryWording words;
    private final InferredHierarchy taxonomy;
    private final List<Part> parts = new ArrayList<>();

    /** The concepts of a node that are said. One that another implies, by an axiom or by its name, is left out. */
    private record Head(List<Node> adjectives, List<Node> nouns) {
        @Nullable
        Node first() {
            return Stream.concat(nouns.stream(), adjectives.stream())
                    .findFirst()
                    .orElse(null);
        }
    }

    /**
     * An edge with its clause.
     *
     * @param target the number of the node that it leads to
     * @param isLong whether that node has clauses of its own
     */
    private record Branch(Edge edge, int target, EdgeClause wording, boolean isLong) {
        boolean isForward() {
            return wording.clause().isForward();
        }
    }

    SentenceWriter(QueryWording words, InferredHierarchy taxonomy) {
        this.words = words;
        this.taxonomy = taxonomy;
    }

    Sentence query(QueryTree tree) {
        plain("I am looking for ");
        node(tree, 0, null, "something");
        plain(Realiser.fullStopAfter(parts.get(parts.size() - 1).text()));
        return new Sentence(List.copyOf(parts));
    }

    String relation(@Nullable Node subjectClass, Edge edge) {
        Branch branch = plan(subjectClass, null, edge, 1);
        write(branch, branch.wording().shortest());
        return new Sentence(parts).text();
    }

    /**
     * @param calledBy the noun that the edge's phrase gives the node, if any
     * @param unnamed what to call a node that has no concept
     */
    private void node(QueryTree node, int number, @Nullable NounPhrase calledBy, String unnamed) {
        if (node.value() != null) {
            parts.add(new Part(words.value(node.value()), number, null, null));
            return;
        }
        Head head = head(node);
        if (calledBy != null) {
            parts.add(new Part(Realiser.nounPhrase(calledBy), number, head.first(), null));
        } else if (head.first() == null) {
            parts.add(new Part(unnamed, number, null, null));
        } else {
            nounPhrase(head, number);
        }
        modifiers(head, branches(node, head, number), number, calledBy != null ? calledBy : firstNoun(head));
    }

    /** What a verb agrees with when the node is its subject. */
    private NounPhrase firstNoun(Head head) {
        return head.nouns().isEmpty()
                ? NounPhrase.name("something")
                : words.noun(head.nouns().get(0)).indefinite();
    }

    /** Each concept is a part of its own. The first carries the determiner that the last one needs. */
    private void nounPhrase(Head head, int number) {
        List<Node> said = Stream.concat(
                        head.adjectives().stream(), head.nouns().stream().limit(1))
                .toList();
        NounPhrase last = words.noun(said.get(said.size() - 1)).indefinite();
        for (int i = 0; i < said.size(); i++) {
            String text = words.noun(said.get(i)).text();
            plain(i == 0 ? "" : head.nouns().isEmpty() ? " and " : " ");
            parts.add(new Part(i == 0 ? Realiser.nounPhrase(last.withWords(text)) : text, number, said.get(i), null));
        }
    }

    /** Writes what follows a node's first noun: its other nouns, and then its edges. */
    private void modifiers(Head head, List<Branch> branches, int number, NounPhrase antecedent) {
        List<Node> otherNouns = head.nouns().stream().skip(1).toList();
        boolean flat = branches.stream().limit(Math.max(0, branches.size() - 1)).noneMatch(Branch::isLong);
        boolean sharedHas = flat
                && otherNouns.isEmpty()
                && branches.stream().allMatch(branch -> branch.wording().isHasNoun());
        boolean reduced = !branches.isEmpty()
                && branches.stream().allMatch(branch -> branch.wording().reducible() != null)
                && flat
                && otherNouns.size() <= (number == 0 ? 1 : 0);
        RelativePronoun pronoun =
                head.nouns().stream().limit(1).anyMatch(words::isPerson) ? RelativePronoun.WHO : RelativePronoun.THAT;
        String isAlso = " " + pronoun.word() + " " + Realiser.verb(VerbGroup.IS, antecedent.number()) + " also ";
        for (int i = 0; i < otherNouns.size(); i++) {
            plain(reduced ? ", " : i == 0 ? isAlso : separator(i, otherNouns));
            parts.add(new Part(words.concept(otherNouns.get(i)), number, otherNouns.get(i), null));
        }
        boolean first = reduced || otherNouns.isEmpty();
        boolean pronounHolds = !otherNouns.isEmpty();
        boolean afterLong = false;
        for (int i = 0; i < branches.size(); i++) {
            Branch branch = branches.get(i);
            EdgeClause wording = branch.wording().map(clause -> clause.with(Slot.SUBJECT, antecedent));
            plain(first ? " " : afterLong ? ", and " : separator(i, branches));
            if (sharedHas && i > 0) {
                target(branch);
            } else if (reduced) {
                write(branch, wording.shortest());
            } else {
                write(branch, pronounHolds ? wording.withoutSubject() : wording.relative(pronoun));
            }
            first = false;
            afterLong = branch.isLong();
            pronounHolds = branch.isForward() && !afterLong;
        }
    }

    private static String separator(int next, List<?> items) {
        return next < items.size() - 1 ? ", " : " and ";
    }

    /** Turns a clause's pieces into parts, with the whole subtree in the place of the target. */
    private void write(Branch branch, List<Piece> pieces) {
        String space = "";
        for (Piece piece : pieces) {
            plain(space);
            space = " ";
            if (piece.slot() == Slot.OBJECT) {
                target(branch);
            } else if (piece.slot() == Slot.SUBJECT) {
                plain(piece.text() + " ");
                space = "";
            } else {
                parts.add(new Part(
                        piece.text(), branch.target(), null, branch.edge().property()));
            }
        }
    }

    private void target(Branch branch) {
        Edge edge = branch.edge();
        node(edge.target(), branch.target(), branch.wording().targetNoun(), words.anyValue(edge.property()));
    }

    private List<Branch> branches(QueryTree node, Head head, int number) {
        List<Branch> branches = new ArrayList<>();
        Noun alone = node.edges().size() == 1 && head.nouns().size() == 1
                ? words.noun(head.nouns().get(0))
                : null;
        int target = number + 1;
        for (Edge edge : node.edges()) {
            branches.add(plan(head.first(), alone, edge, target));
            target += edge.target().size();
        }
        branches.sort(Comparator.comparing(Branch::isLong).thenComparing(branch -> !branch.isForward()));
        return branches;
    }

    private Branch plan(@Nullable Node subjectClass, @Nullable Noun subject, Edge edge, int number) {
        QueryTree target = edge.target();
        Head head = head(target);
        Noun noun = head.adjectives().isEmpty() && !head.nouns().isEmpty()
                ? words.noun(head.nouns().get(0))
                : null;
        Node value = target.value();
        EdgeClause wording = EdgeClause.of(
                        words.clause(edge.property(), subjectClass), subject, new Target(detail(edge, head), noun))
                .map(clause -> value == null
                        ? clause.with(Slot.OBJECT, firstNoun(head))
                        : Labels.withPrepositionFor(value, clause));
        return new Branch(
                edge, number, wording, !target.edges().isEmpty() || head.nouns().size() > 1);
    }

    private Detail detail(Edge edge, Head head) {
        Node concept = head.first();
        if (concept == null) {
            return edge.target().value() == null ? Detail.ANY : Detail.VALUE;
        }
        boolean implied = head.adjectives().isEmpty()
                && words.ranges(edge.property()).anyMatch(range -> taxonomy.implies(range, concept));
        return implied ? Detail.ANY : Detail.CONCEPT;
    }

    private Head head(QueryTree node) {
        List<Node> specific = taxonomy.mostSpecific(node.concepts());
        List<Node> concepts = specific.stream()
                .filter(concept ->
                        specific.stream().noneMatch(other -> words.noun(other).narrows(words.noun(concept))))
                .toList();
        List<Node> adjectives = concepts.stream()
                .filter(concept -> words.noun(concept).countability() == Noun.Countability.ADJECTIVE)
                .toList();
        return new Head(
                adjectives,
                concepts.stream().filter(each -> !adjectives.contains(each)).toList());
    }

    private void plain(String text) {
        if (!text.isEmpty()) {
            parts.add(new Part(text, null, null, null));
        }
    }
}
