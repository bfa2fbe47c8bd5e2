package org.verbena.fuseki.view;

import java.util.Map;
import java.util.TreeMap;
import org.apache.jena.riot.system.PrefixMap;
import org.apache.jena.riot.system.PrefixMapFactory;
import org.verbena.store.Lex;
import org.verbena.store.dataset.Snapshot;

/** A dataset's prefixes, held in memory since TDB2 reads them all for each abbreviation. */
final class Prefixes {
    private static final Map<String, String> OWN = Map.of(
            "lex", Lex.NS,
            "ontolex", "http://www.w3.org/ns/lemon/ontolex#",
            "lexinfo", "http://www.lexinfo.net/ontology/3.0/lexinfo#");

    private Prefixes() {}

    static PrefixMap of(Snapshot snapshot) {
        return snapshot.derived(PrefixMap.class, each -> {
            Map<String, String> prefixes =
                    new TreeMap<>(each.dataset().prefixes().getMappingCopy());
            prefixes.values().removeAll(OWN.values());
            prefixes.putAll(OWN);
            return PrefixMapFactory.createForOutput(prefixes);
        });
    }
}
