package org.verbena.functions;

import java.util.List;
import java.util.Map;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.sparql.engine.ExecutionContext;
import org.apache.jena.sparql.engine.QueryIterator;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.engine.binding.BindingFactory;
import org.apache.jena.sparql.engine.iterator.QueryIterPlainWrapper;
import org.apache.jena.sparql.pfunction.PFuncSimple;
import org.apache.jena.sparql.pfunction.PropertyFunctionRegistry;

/** {@code ?s ex:search ?text}, a function that the planner does not know. Like a text search, it needs its text bound. */
final class MottoSearch extends PFuncSimple {
    private static final Map<String, List<String>> MOTTOS =
            Map.of("born in", List.of("ann", "bob"), "mayor of", List.of("york"), "married to", List.of("york"));

    static void register() {
        PropertyFunctionRegistry.get().put(TinyDataset.term("search").getURI(), iri -> new MottoSearch());
    }

    @Override
    public QueryIterator execEvaluated(Binding row, Node subject, Node predicate, Node text, ExecutionContext context) {
        Iter<Binding> found = Iter.iter(
                        MOTTOS.getOrDefault(text.isLiteral() ? text.getLiteralLexicalForm() : "", List.of()))
                .map(TinyDataset::term)
                .filter(entity -> subject.isVariable() || subject.equals(entity))
                .map(entity -> subject.isVariable() ? BindingFactory.binding(row, Var.alloc(subject), entity) : row);
        return QueryIterPlainWrapper.create(found, context);
    }
}
