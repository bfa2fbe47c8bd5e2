package org.verbena.functions.call;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import org.apache.jena.graph.Node;
import org.jspecify.annotations.Nullable;
import org.verbena.core.lexicon.Interpreter;
import org.verbena.functions.call.LexFunction.Definition;
import org.verbena.functions.call.LexFunction.Inputs;
import org.verbena.functions.call.LexFunction.Results;

/** {@code lex:interpret}. */
record InterpretRelation(Interpreter interpreter) implements Relation {
    static final Definition DEFINITION = new Definition(
            "(text [limit]) lex:interpret (?property ?score ?direction)",
            new Inputs(1, 2, 0),
            new Results(3, 3),
            InterpretRelation::read,
            snapshot -> new InterpretRelation(Interpreter.of(snapshot)));

    @Override
    public List<@Nullable Node[]> rows(Arguments inputs, BooleanSupplier cancelled) {
        Question question = read(inputs);
        return interpreter.interpret(question.text().getLiteralLexicalForm(), question.limit()).stream()
                .map(reading -> new Node[] {
                    reading.property(),
                    Literals.score(reading.score()),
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
