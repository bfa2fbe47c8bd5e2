package org.verbena.functions.call;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import org.apache.jena.graph.Node;
import org.jspecify.annotations.Nullable;
import org.verbena.exploration.Explorer;
import org.verbena.functions.call.LexFunction.Definition;
import org.verbena.functions.call.LexFunction.Inputs;
import org.verbena.functions.call.LexFunction.Results;

/** {@code lex:refine}. */
record RefineRelation(Explorer explorer) implements Relation {
    private static final int MOST_CLASSES = 16;

    static final Definition DEFINITION = new Definition(
            "(class... [limit]) lex:refine (?term ?range ?score)",
            new Inputs(1, MOST_CLASSES + 1, 0),
            new Results(3, 1),
            RefineRelation::read,
            snapshot -> new RefineRelation(Explorer.of(snapshot)));

    @Override
    public List<@Nullable Node[]> rows(Arguments inputs, BooleanSupplier cancelled) {
        Question question = read(inputs);
        return explorer.refine(question.classes(), question.limit(), cancelled).stream()
                .map(each -> new @Nullable Node[] {each.term(), each.range(), Literals.score(each.score())})
                .toList();
    }

    private static Question read(Arguments inputs) {
        Question question = new Question(inputs.iris("a class"), inputs.optionalLimit());
        inputs.end();
        if (question.classes().size() > MOST_CLASSES) {
            throw new UnusableArgument("it takes at most " + MOST_CLASSES + " classes");
        }
        return question;
    }

    private record Question(List<Node> classes, OptionalInt limit) {}
}
