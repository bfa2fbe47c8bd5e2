package org.verbena.functions.call;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.expr.Expr;
import org.apache.jena.sparql.expr.ExprLib;
import org.apache.jena.sparql.expr.NodeValue;
import org.apache.jena.sparql.expr.aggregate.Accumulator;
import org.apache.jena.sparql.expr.aggregate.AggCustom;
import org.apache.jena.sparql.function.FunctionEnv;
import org.apache.jena.sparql.util.Context;
import org.jspecify.annotations.Nullable;
import org.verbena.store.Cancellation;
import org.verbena.store.VerbenaException;

/** Gathers one group's triples for {@code lex:paragraph}. They are a set, so DISTINCT changes nothing. */
public final class ParagraphAccumulator implements Accumulator {
    private final AggCustom aggregate;
    private final Set<Triple> triples = new HashSet<>();
    private @Nullable Context query;

    public ParagraphAccumulator(AggCustom aggregate) {
        this.aggregate = aggregate;
    }

    /** A row that is no triple, as where OPTIONAL left a variable unbound, is passed over. */
    @Override
    public void accumulate(Binding row, FunctionEnv environment) {
        query = environment.getContext();
        if (!QueryModels.areChosen(query)) {
            // Jena parses the aggregate for every dataset, but only a lex:Dataset's optimizer has checked it.
            QueryModels.choose(List.of(Call.of(aggregate)), query);
        }
        List<Expr> arguments = aggregate.getExprList().getList();
        Node[] values = new Node[arguments.size()];
        for (int i = 0; i < values.length; i++) {
            NodeValue value = ExprLib.evalOrNull(arguments.get(i), row, environment);
            if (value == null) {
                return;
            }
            values[i] = value.asNode();
        }
        try {
            triples.add(ParagraphRelation.read(new Arguments(values)));
        } catch (UnusableArgument e) {
            // The other functions give no row for such a value.
        }
    }

    @Override
    public @Nullable NodeValue getValue() {
        if (query == null || triples.isEmpty()) {
            return null;
        }
        Call call = Call.of(aggregate);
        FunctionRelation relation = QueryModels.relation(call, query);
        Arguments inputs = new Arguments(triples.stream()
                .flatMap(triple -> Stream.of(triple.getSubject(), triple.getPredicate(), triple.getObject()))
                .toArray(Node[]::new));
        try {
            List<@Nullable Node[]> rows =
                    Cancellation.under(Context.getOrSetCancelSignal(query), () -> relation.rows(inputs));
            return rows.isEmpty() ? null : NodeValue.makeNode(rows.get(0)[0]);
        } catch (VerbenaException e) {
            throw QueryModels.failure(call, e);
        }
    }
}
