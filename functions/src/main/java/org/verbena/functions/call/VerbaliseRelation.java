package org.verbena.functions.call;

import java.util.List;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.jspecify.annotations.Nullable;
import org.verbena.core.text.Verbaliser;
import org.verbena.functions.call.LexFunction.Definition;
import org.verbena.functions.call.LexFunction.InputArity;
import org.verbena.functions.call.LexFunction.ResultArity;

/** {@code lex:verbalise}. */
record VerbaliseRelation(Verbaliser verbaliser) implements FunctionRelation {
    static final Definition DEFINITION = new Definition(
            "(?s ?p ?o [limit]) lex:verbalise (?sentence ?score ?template)",
            new InputArity(3, 4, 0),
            new ResultArity(3, 3),
            VerbaliseRelation::read,
            snapshot -> new VerbaliseRelation(Verbaliser.of(snapshot)));

    @Override
    public List<@Nullable Node[]> rows(Arguments inputs) {
        TripleRequest request = read(inputs);
        return verbaliser.verbalise(request.triple(), request.limit()).statements().stream()
                .map(statement -> new Node[] {
                    ResultLiterals.english(statement.sentence()),
                    ResultLiterals.score(statement.score()),
                    ResultLiterals.english(statement.template())
                })
                .toList();
    }

    private static TripleRequest read(Arguments inputs) {
        TripleRequest arguments = new TripleRequest(
                Triple.create(inputs.resource("the subject"), inputs.iri("the property"), inputs.any()),
                inputs.optionalLimit().orElse(1));
        inputs.end();
        return arguments;
    }

    private record TripleRequest(Triple triple, int limit) {}
}
