package org.verbena.store;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.irix.IRIException;
import org.apache.jena.irix.IRIx;
import org.apache.jena.system.G;
import org.jspecify.annotations.Nullable;

/**
 * The properties that the user has named as the data's "instance of" and "subclass of".
 *
 * @param type an absolute IRI; null if none is named
 * @param subclass an absolute IRI; null if none is named
 */
public record SchemaProperties(
        @Nullable String type, @Nullable String subclass) {
    public static final SchemaProperties NONE = new SchemaProperties(null, null);

    private static final String TYPE_KEY = "typeProperty";
    private static final String SUBCLASS_KEY = "subclassProperty";

    public SchemaProperties {
        requireAbsolute(type, "type");
        requireAbsolute(subclass, "subclass");
    }

    /** Those that an assembler file gives a {@code lex:Dataset}. */
    public static SchemaProperties ofConfiguration(Graph config, Node dataset) {
        return new SchemaProperties(
                iri(config, dataset, LexTerm.TYPE_PROPERTY), iri(config, dataset, LexTerm.SUBCLASS_PROPERTY));
    }

    /** Those that a generation of models was built with. */
    public static SchemaProperties ofManifest(Map<String, String> manifest) {
        return new SchemaProperties(manifest.get(TYPE_KEY), manifest.get(SUBCLASS_KEY));
    }

    public Map<String, String> asManifest() {
        Map<String, String> entries = new HashMap<>();
        Optional.ofNullable(type).ifPresent(iri -> entries.put(TYPE_KEY, iri));
        Optional.ofNullable(subclass).ifPresent(iri -> entries.put(SUBCLASS_KEY, iri));
        return entries;
    }

    /** These, with the other's for any that is not named here. */
    public SchemaProperties or(SchemaProperties other) {
        return new SchemaProperties(type == null ? other.type : type, subclass == null ? other.subclass : subclass);
    }

    private static @Nullable String iri(Graph config, Node dataset, LexTerm setting) {
        List<Node> values = G.listSP(config, dataset, setting.node());
        if (values.size() > 1 || !values.stream().allMatch(Node::isURI)) {
            throw new VerbenaException("lex:%s takes one property, written as an IRI, not %s."
                    .formatted(setting.node().getLocalName(), values));
        }
        return values.isEmpty() ? null : values.get(0).getURI();
    }

    private static void requireAbsolute(@Nullable String iri, String role) {
        String fault = "The %s property must be a whole IRI, such as https://example.org/prop/direct/P1, not '%s'."
                .formatted(role, iri);
        try {
            if (iri != null && IRIx.create(iri).isRelative()) {
                throw new VerbenaException(fault);
            }
        } catch (IRIException e) {
            throw new VerbenaException(fault, e);
        }
    }
}
