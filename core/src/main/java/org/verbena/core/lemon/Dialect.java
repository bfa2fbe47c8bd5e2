package org.verbena.core.lemon;

import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.vocabulary.DCTerms;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;
import org.apache.jena.vocabulary.VOID;
import org.apache.jena.vocabulary.XSD;
import org.verbena.store.Lex;

/** The two lemon vocabularies. They share most local names, which OntoLex spreads over modules. */
public enum Dialect {
    /** W3C OntoLex-Lemon with LexInfo 3.0. */
    ONTOLEX,
    /** The original lemon with LexInfo 2.0. */
    LEMON;

    static final String MODULES = "http://www.w3.org/ns/lemon/";
    static final String ORIGINAL = "http://lemon-model.net/lemon#";
    static final String PROV = "http://www.w3.org/ns/prov#";

    /** The name in {@code --dialect}. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    Node core(String name) {
        return term("ontolex#", name);
    }

    Node synsem(String name) {
        return term("synsem#", name);
    }

    Node lime(String name) {
        return term("lime#", name);
    }

    Node lexinfo(String name) {
        return NodeFactory.createURI(catalogue() + "#" + name);
    }

    static Node frac(String name) {
        return NodeFactory.createURI(MODULES + "frac#" + name);
    }

    static Node prov(String name) {
        return NodeFactory.createURI(PROV + name);
    }

    String catalogue() {
        return "http://www.lexinfo.net/ontology/" + (this == ONTOLEX ? "3.0" : "2.0") + "/lexinfo";
    }

    SortedMap<String, String> prefixes() {
        SortedMap<String, String> prefixes = new TreeMap<>(Map.of(
                "dct", DCTerms.NS,
                "lex", Lex.NS,
                "lexinfo", catalogue() + "#",
                "owl", OWL2.NS,
                "prov", PROV,
                "rdf", RDF.uri,
                "rdfs", RDFS.uri,
                "void", VOID.NS,
                "xsd", XSD.NS));
        if (this == LEMON) {
            prefixes.put("lemon", ORIGINAL);
        } else {
            for (String module : new String[] {"ontolex", "synsem", "lime", "frac"}) {
                prefixes.put(module, MODULES + module + "#");
            }
        }
        return prefixes;
    }

    private Node term(String module, String name) {
        return NodeFactory.createURI((this == ONTOLEX ? MODULES + module : ORIGINAL) + name);
    }
}
