package org.verbena.functions.call;

import java.util.List;
import java.util.OptionalInt;
import org.apache.jena.graph.Node;
import org.jspecify.annotations.Nullable;
import org.verbena.core.lexicon.Interpreter;
import org.verbena.functions.call.LexFunction.Definition;
import org.verbena.functions.call.LexFunction.Inputs;
import org.verbena.functions.call.LexFunction.Results;
import org.verbena.store.dataset.Snapshot;

/** {@code lex:interpret}. */
final class InterpretRelation implements FunctionRelation {
    static final Definition DEFINITION = new Definition(
            "(text [limit]) lex:interpret (?property ?score ?direction)",
            new Inputs(1, 2, 0),
            new Results(3, 3),
            InterpretRelation::read,
            snapshot -> snapshot.derived(InterpretRelation.class, InterpretRelation::new));

    private final Interpreter interpreter;
    private final RowCache<Question> cache = new RowCache<>();

    private InterpretRelation(Snapshot snapshot) {
        this.interpreter = Interpreter.of(snapshot);
    }

    @Override
    public List<@Nullable Node[]> rows(Arguments inputs) {
        return cache.get(read(inputs), this::answer);
    }

    private List<@Nullable Node[]> answer(Question question) {
        return interpreter.interpret(question.text().getLiteralLexicalForm(), question.limit()).stream()
                .map(reading -> new Node[] {
                    reading.property(),
                    ResultLiterals.score(reading.score()),
                    reading.direction().node()
                })
                .toList();
    }

    private static Question read(Arguments inputs) {
        Question question = new Question(inputs.text("the text"), inputs.optionalLimit());
        inputs.end();
        return question;
    }

    private record Question(Node text, OptionalInt limit) {}
}
