package org.verbena.core.lemon;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import org.apache.jena.datatypes.xsd.XSDDatatype;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.rdf.model.impl.Util;

/** Writes triples without blank nodes as RDF/XML. Every predicate is in one of the given namespaces. */
final class RdfXmlStream extends NodeStream {
    private final Writer text;

    RdfXmlStream(Writer text, Map<String, String> prefixes) {
        super(prefixes);
        this.text = text;
    }

    @Override
    void writeStart() throws IOException {
        text.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<rdf:RDF");
        for (Map.Entry<String, String> prefix : prefixes.entrySet()) {
            text.write("\n   " + attribute("xmlns:" + prefix.getKey(), prefix.getValue()));
        }
        text.write(">\n");
    }

    @Override
    void writeNode(Node subject, List<Triple> triples) throws IOException {
        text.write("  <rdf:Description" + attribute("rdf:about", subject.getURI()) + ">\n");
        for (Triple triple : triples) {
            text.write("    " + element(abbreviated(triple.getPredicate().getURI()), triple.getObject()) + "\n");
        }
        text.write("  </rdf:Description>\n");
    }

    @Override
    void writeEnd() throws IOException {
        text.write("</rdf:RDF>\n");
    }

    private static String element(String name, Node value) {
        if (value.isURI()) {
            return "<" + name + attribute("rdf:resource", value.getURI()) + "/>";
        }
        String kind = "";
        if (!value.getLiteralLanguage().isEmpty()) {
            kind = attribute("xml:lang", value.getLiteralLanguage());
        } else if (!XSDDatatype.XSDstring.equals(value.getLiteralDatatype())) {
            kind = attribute("rdf:datatype", value.getLiteralDatatypeURI());
        }
        return "<" + name + kind + ">" + Util.substituteEntitiesInElementContent(value.getLiteralLexicalForm()) + "</"
                + name + ">";
    }

    private static String attribute(String name, String value) {
        return " " + name + "=\"" + Util.substituteStandardEntities(value) + "\"";
    }
}
