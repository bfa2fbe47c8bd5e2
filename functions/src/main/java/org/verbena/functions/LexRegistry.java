package org.verbena.functions;

import java.util.Iterator;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.sparql.pfunction.PropertyFunctionFactory;
import org.apache.jena.sparql.pfunction.PropertyFunctionRegistry;
import org.jspecify.annotations.Nullable;
import org.verbena.functions.call.LexFunction;

/**
 * The property functions of one dataset: ours, and those that it would have had anyway. It does not copy the others,
 * because an extension such as GeoSPARQL may register its own later.
 */
final class LexRegistry extends PropertyFunctionRegistry {
    private final PropertyFunctionRegistry others;

    LexRegistry(PropertyFunctionRegistry others) {
        this.others = others;
        for (LexFunction function : LexFunction.values()) {
            if (!function.isAggregate()) {
                put(function.iri(), iri -> new LexPropertyFunction());
            }
        }
    }

    @Override
    public boolean manages(String iri) {
        return super.isRegistered(iri) || others.manages(iri);
    }

    @Override
    public @Nullable PropertyFunctionFactory get(String iri) {
        return super.isRegistered(iri) ? super.get(iri) : others.get(iri);
    }

    @Override
    public boolean isRegistered(String iri) {
        return super.isRegistered(iri) || others.isRegistered(iri);
    }

    @Override
    public Iterator<String> keys() {
        return Iter.concat(super.keys(), others.keys());
    }
}
