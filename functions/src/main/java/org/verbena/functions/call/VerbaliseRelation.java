package org.verbena.functions.call;

import java.util.List;
import org.apache.jena.graph.Node;
import org.jspecify.annotations.Nullable;
import org.verbena.core.text.Verbaliser;
import org.verbena.functions.call.LexFunction.Definition;
import org.verbena.functions.call.LexFunction.InputArity;
import org.verbena.functions.call.LexFunction.ResultArity;

/** {@code lex:verbalise}. */
record VerbaliseRelation(Verbaliser verbaliser) implements FunctionRelation {
    static final Definition DEFINITION = new Definition(
            "(?s ?p ?o [limit]) lex:verbalise ?sentence",
            new InputArity(3, 4, 0),
            new ResultArity(1, 1),
            VerbaliseRelation::read,
            snapshot -> new VerbaliseRelation(Verbaliser.of(snapshot)));

    @Override
    public List<@Nullable Node[]> rows(Arguments inputs) {
        TripleRequest triple = read(inputs);
        return verbaliser.verbalise(triple.subject(), triple.property(), triple.object(), triple.limit()).stream()
                .map(sentence -> new Node[] {ResultLiterals.english(sentence)})
                .toList();
    }

    private static TripleRequest read(Arguments inputs) {
        TripleRequest arguments = new TripleRequest(
                inputs.resource("the subject"),
                inputs.iri("the property"),
                inputs.any(),
                inputs.optionalLimit().orElse(1));
        inputs.end();
        return arguments;
    }

    private record TripleRequest(Node subject, Node property, Node object, int limit) {}
}
