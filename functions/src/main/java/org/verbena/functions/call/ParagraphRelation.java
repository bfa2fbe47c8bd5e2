package org.verbena.functions.call;

import java.util.ArrayList;
import java.util.List;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.jspecify.annotations.Nullable;
import org.verbena.core.paragraph.Paragraph;
import org.verbena.core.paragraph.ParagraphWriter;
import org.verbena.functions.call.LexFunction.Definition;
import org.verbena.functions.call.LexFunction.InputArity;
import org.verbena.functions.call.LexFunction.ResultArity;

/** {@code lex:paragraph}. Its inputs are those of all a group's rows, one triple after another. */
record ParagraphRelation(ParagraphWriter writer) implements FunctionRelation {
    static final Definition DEFINITION = new Definition(
            "SELECT (lex:paragraph(?s, ?p, ?o) AS ?text)",
            new InputArity(3, 3, 0),
            new ResultArity(1, 0),
            ParagraphRelation::read,
            snapshot -> new ParagraphRelation(ParagraphWriter.of(snapshot)));

    @Override
    public List<@Nullable Node[]> rows(Arguments inputs) {
        List<Triple> triples = new ArrayList<>();
        while (inputs.hasNext()) {
            triples.add(read(inputs));
        }
        return rowOf(writer.paragraph(triples));
    }

    static Triple read(Arguments inputs) {
        return Triple.create(inputs.resource("the subject"), inputs.iri("the property"), inputs.any());
    }

    /** No row for a paragraph that says nothing. */
    static List<@Nullable Node[]> rowOf(Paragraph paragraph) {
        return paragraph.sentences().isEmpty()
                ? List.of()
                : List.<@Nullable Node[]>of(new Node[] {ResultLiterals.english(paragraph.text())});
    }
}
