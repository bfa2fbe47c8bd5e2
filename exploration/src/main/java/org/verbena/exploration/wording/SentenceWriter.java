package org.verbena.exploration.wording;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.jspecify.annotations.Nullable;
import org.verbena.english.clause.Noun;
import org.verbena.exploration.reasoning.InferredHierarchy;
import org.verbena.exploration.tree.QueryTree;
import org.verbena.exploration.tree.QueryTree.Edge;
import org.verbena.exploration.wording.Clause.Form;
import org.verbena.exploration.wording.Sentence.Part;
import org.verbena.exploration.wording.Target.Detail;

/**
 * Writes one sentence. A reader ties a clause to the nearest noun, so a node's short clauses come first, and one that
 * follows a long one has a comma and its pronoun again.
 */
final class SentenceWriter {
    private final QueryWording words;
    private final InferredHierarchy taxonomy;
    private final List<Part> parts = new ArrayList<>();

    /** A node's concepts as they are said; one that another implies, by axiom or by its very name, is not. */
    private record Head(List<Node> adjectives, List<Node> nouns) {
        @Nullable
        Node first() {
            return Stream.concat(nouns.stream(), adjectives.stream())
                    .findFirst()
                    .orElse(null);
        }
    }

    private record Branch(Edge edge, int target, Clause clause, boolean isLong) {
        Branch inPlural() {
            return new Branch(edge, target, clause.inPlural(), isLong);
        }
    }

    SentenceWriter(QueryWording words, InferredHierarchy taxonomy) {
        this.words = words;
        this.taxonomy = taxonomy;
    }

    Sentence query(QueryTree tree) {
        plain("I am looking for ");
        node(tree, 0, null, "something");
        plain(Labels.stopAfter(parts.get(parts.size() - 1).text()));
        return new Sentence(List.copyOf(parts));
    }

    String relation(@Nullable Node subjectClass, Edge edge) {
        branch(plan(subjectClass, null, edge, 1), true, false);
        return new Sentence(parts).text();
    }

    private void node(QueryTree node, int number, @Nullable Noun calledBy, String unnamed) {
        if (node.value() != null) {
            parts.add(new Part(words.value(node.value()), number, null, null));
            return;
        }
        Head head = head(node);
        Noun said = calledBy != null || head.nouns().isEmpty()
                ? calledBy
                : words.noun(head.nouns().get(0));
        if (calledBy != null) {
            parts.add(new Part(calledBy.indefinite(), number, head.first(), null));
        } else if (head.first() == null) {
            parts.add(new Part(unnamed, number, null, null));
        } else {
            nounPhrase(head, number);
        }
        modifiers(
                head,
                branches(node, head, number),
                number,
                said != null && said.countability() == Noun.Countability.PLURAL);
    }

    private void nounPhrase(Head head, int number) {
        List<Node> said = Stream.concat(
                        head.adjectives().stream(), head.nouns().stream().limit(1))
                .toList();
        Noun last = words.noun(said.get(said.size() - 1));
        for (int i = 0; i < said.size(); i++) {
            String text = words.noun(said.get(i)).text();
            plain(i == 0 ? "" : head.nouns().isEmpty() ? " and " : " ");
            parts.add(new Part(i == 0 ? last.determiner(text) + text : text, number, said.get(i), null));
        }
    }

    private void modifiers(Head head, List<Branch> branches, int number, boolean plural) {
        List<Node> otherNouns = head.nouns().stream().skip(1).toList();
        boolean flat = branches.stream().limit(Math.max(0, branches.size() - 1)).noneMatch(Branch::isLong);
        // "has a name, a price and a maker"
        boolean oneHas = flat
                && otherNouns.isEmpty()
                && branches.stream()
                        .allMatch(branch -> branch.clause().noun() != null
                                && branch.clause().before().equals("has "));
        boolean reduced = !branches.isEmpty()
                && branches.stream().allMatch(branch -> branch.clause().reduced() != null)
                && flat
                && otherNouns.size() <= (number == 0 ? 1 : 0);
        String pronoun = head.nouns().stream().limit(1).anyMatch(words::isPerson) ? "who " : "that ";
        for (int i = 0; i < otherNouns.size(); i++) {
            plain(
                    reduced
                            ? ", "
                            : i == 0 ? " " + pronoun + (plural ? "are also " : "is also ") : separator(i, otherNouns));
            parts.add(new Part(words.concept(otherNouns.get(i)), number, otherNouns.get(i), null));
        }
        boolean first = reduced || otherNouns.isEmpty();
        boolean pronounHolds = !otherNouns.isEmpty();
        boolean afterLong = false;
        for (int i = 0; i < branches.size(); i++) {
            Branch branch = branches.get(i);
            boolean predicate = branch.clause().form() == Form.PREDICATE;
            plain(first ? " " : afterLong ? ", and " : separator(i, branches));
            plain(predicate && !reduced && !pronounHolds ? pronoun : "");
            branch(plural ? branch.inPlural() : branch, reduced, oneHas && i > 0);
            first = false;
            afterLong = branch.isLong();
            pronounHolds = predicate && !afterLong;
        }
    }

    private static String separator(int next, List<?> items) {
        return next < items.size() - 1 ? ", " : " and ";
    }

    private void branch(Branch branch, boolean reduce, boolean verbSaid) {
        Clause clause = branch.clause();
        Node property = branch.edge().property();
        QueryTree target = branch.edge().target();
        String before = reduce && clause.reduced() != null ? clause.reduced() : clause.before();
        before = target.value() == null ? before : Labels.beforeValue(before, target.value());
        if (!verbSaid) {
            parts.add(new Part(before.strip(), branch.target(), null, property));
            plain(" ");
        }
        node(target, branch.target(), clause.noun(), words.anyValue(property));
        if (!clause.after().isEmpty()) {
            plain(" ");
            parts.add(new Part(clause.after().strip(), branch.target(), null, property));
        }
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
        branches.sort(Comparator.comparing(Branch::isLong)
                .thenComparing(branch -> branch.clause().form()));
        return branches;
    }

    private Branch plan(@Nullable Node subjectClass, @Nullable Noun subject, Edge edge, int number) {
        QueryTree target = edge.target();
        Head head = head(target);
        Noun noun = head.adjectives().isEmpty() && !head.nouns().isEmpty()
                ? words.noun(head.nouns().get(0))
                : null;
        Clause clause = words.sense(edge.property(), subjectClass)
                .map(sense -> Clause.of(sense, subject, new Target(detail(edge, head), noun)))
                .orElseGet(() -> Clause.link(words.nameOrCode(edge.property())));
        return new Branch(
                edge, number, clause, !target.edges().isEmpty() || head.nouns().size() > 1);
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
