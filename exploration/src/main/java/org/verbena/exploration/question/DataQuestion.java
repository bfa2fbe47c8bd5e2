package org.verbena.exploration.question;

import java.util.List;
import org.apache.jena.graph.Node;
import org.jspecify.annotations.Nullable;
import org.verbena.exploration.question.Criterion.Compared;
import org.verbena.exploration.question.Criterion.Extreme;
import org.verbena.exploration.question.Criterion.Side;
import org.verbena.exploration.sparql.SparqlWriter;
import org.verbena.exploration.tree.QueryTree;
import org.verbena.store.dataset.Snapshot;

/**
 * A question with its answers: "Which [concept] [restriction] [criterion]?"
 *
 * @param subject the entity that a yes-or-no question is about; null for the other kinds
 * @param answers entities, or one literal for a count or for yes or no
 */
public record DataQuestion(
        Kind kind,
        Node concept,
        @Nullable Node subject,
        Criterion.@Nullable Fixed restriction,
        Criterion criterion,
        List<Node> answers) {

    /** What is asked for. */
    public enum Kind {
        WHICH,
        COUNT,
        BOOLEAN,
        COMPARISON,
        SUPERLATIVE
    }

    public DataQuestion withAnswers(List<Node> found) {
        return new DataQuestion(kind, concept, subject, restriction, criterion, found);
    }

    public QueryTree tree() {
        QueryTree root = subject == null ? QueryTree.of(List.of(concept)) : QueryTree.SOMETHING;
        return (restriction == null ? root : root.plus(restriction.edge())).plus(criterion.edge());
    }

    /** The number of the node that the criterion leads to. */
    public int criterionNode() {
        return restriction == null ? 1 : 2;
    }

    /** It names only the properties that the question does, and none below them. */
    public String sparql(Snapshot snapshot) {
        SparqlWriter writer = new SparqlWriter(snapshot, tree(), List::of);
        String value = SparqlWriter.variable(criterionNode());
        if (subject != null) {
            return writer.ask(subject);
        } else if (criterion instanceof Extreme extreme) {
            return writer.first(extreme.side() == Side.HIGH ? "DESC(" + value + ")" : value);
        } else if (criterion instanceof Compared compared) {
            Scale scale = compared.scale();
            writer.filter(scale.magnitude(value)
                    + (compared.side() == Side.HIGH ? " > " : " < ")
                    + scale.magnitude(compared.bound()).toPlainString());
        }
        return kind == Kind.COUNT ? writer.count() : writer.select(0);
    }
}
