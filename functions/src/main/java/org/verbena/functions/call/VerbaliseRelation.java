package org.verbena.functions.call;

import java.util.List;
import org.apache.jena.graph.Node;
import org.jspecify.annotations.Nullable;
import org.verbena.core.text.Verbaliser;
import org.verbena.functions.call.LexFunction.Definition;
import org.verbena.functions.call.LexFunction.Inputs;
import org.verbena.functions.call.LexFunction.Results;

/** {@code lex:verbalise}. */
record VerbaliseRelation(Verbaliser verbaliser) implements FunctionRelation {
    static final Definition DEFINITION = new Definition(
            "(?s ?p ?o [limit]) lex:verbalise ?sentence",
            new Inputs(3, 4, 0),
            new Results(1, 1),
            VerbaliseRelation::read,
            snapshot -> new VerbaliseRelation(Verbaliser.of(snapshot)));

    @Override
    public List<@Nullable Node[]> rows(Arguments inputs) {
        Question triple = read(inputs);
        return verbaliser.verbalise(triple.subject(), triple.property(), triple.object(), triple.limit()).stream()
                .map(sentence -> new Node[] {ResultLiterals.english(sentence)})
                .toList();
    }

    private static Question read(Arguments inputs) {
        Question question = new Question(
                inputs.resource("the subject"),
                inputs.iri("the property"),
                inputs.any(),
                inputs.optionalLimit().orElse(1));
        inputs.end();
        return question;
    }

    private record Question(Node subject, Node property, Node object, int limit) {}
}
