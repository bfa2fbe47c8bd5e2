package org.verbena.functions.call;

import java.util.List;
import org.apache.jena.graph.Node;
import org.jspecify.annotations.Nullable;
import org.verbena.core.paragraph.ParagraphWriter;
import org.verbena.functions.call.LexFunction.Definition;
import org.verbena.functions.call.LexFunction.InputArity;
import org.verbena.functions.call.LexFunction.ResultArity;

/** {@code lex:describe}. */
record DescribeRelation(ParagraphWriter writer) implements FunctionRelation {
    static final Definition DEFINITION = new Definition(
            "(?entity [limit]) lex:describe ?text",
            new InputArity(1, 2, 0),
            new ResultArity(1, 1),
            DescribeRelation::read,
            snapshot -> new DescribeRelation(ParagraphWriter.of(snapshot)));

    @Override
    public List<@Nullable Node[]> rows(Arguments inputs) {
        EntityRequest request = read(inputs);
        return ParagraphRelation.rowOf(writer.describe(request.entity(), request.limit()));
    }

    private static EntityRequest read(Arguments inputs) {
        EntityRequest request = new EntityRequest(
                inputs.resource("the entity"), inputs.optionalLimit().orElse(ParagraphWriter.USUAL_FACTS));
        inputs.end();
        return request;
    }

    private record EntityRequest(Node entity, int limit) {}
}
