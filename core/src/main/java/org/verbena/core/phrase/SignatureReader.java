package org.verbena.core.phrase;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;
import org.apache.jena.vocabulary.XSD;
import org.verbena.english.name.ArgumentType;
import org.verbena.english.name.Signature;
import org.verbena.english.name.Signature.End;
import org.verbena.ontology.Ontology;
import org.verbena.store.dataset.UserData;

/** Reads a property's {@link Signature} from the ontology. */
public final class SignatureReader {
    private SignatureReader() {}

    public static Signature of(Ontology ontology, Node property) {
        End subject = end(ontology, classes(ontology, property, ontology.domains(property), "domainIncludes"));
        if (ontology.isDatatypeProperty(property)) {
            return new Signature(subject, new End(valueType(ontology.data(), property), Set.of()));
        }
        End object = end(ontology, classes(ontology, property, ontology.ranges(property), "rangeIncludes"));
        boolean entities = ontology.data().contains(property, RDF.Nodes.type, OWL2.ObjectProperty.asNode())
                || ontology.data().contains(Node.ANY, property, Node.ANY);
        return new Signature(
                subject,
                object.type() == ArgumentType.UNKNOWN && entities ? new End(ArgumentType.THING, Set.of()) : object);
    }

    /** Schema.org gives domains and ranges through properties of its own. */
    private static List<Node> classes(Ontology ontology, Node property, List<List<Node>> stated, String schemaName) {
        Stream<Node> included = Stream.of("https", "http")
                .map(scheme -> NodeFactory.createURI(scheme + "://schema.org/" + schemaName))
                .flatMap(predicate -> ontology.data().objects(property, predicate).stream());
        return Stream.concat(stated.stream().flatMap(List::stream), included.filter(Node::isURI))
                .toList();
    }

    private static End end(Ontology ontology, List<Node> classes) {

        // In a union such as "Place or Text", the most telling member decides. Schema.org allows a Role anywhere.
        ArgumentType argument = classes.stream()
                .filter(type -> classes.size() == 1 || !type.getURI().endsWith("schema.org/Role"))
                .map(type -> ArgumentType.ofClass(names(ontology, type).toList()))
                .min(Comparator.naturalOrder())
                .orElse(ArgumentType.UNKNOWN);
        return End.of(
                argument,
                classes.stream().flatMap(type -> names(ontology, type)).toList());
    }

    private static Stream<String> names(Ontology ontology, Node type) {
        return ontology.ancestors(type).stream().flatMap(each -> ontology.name(each).stream());
    }

    private static ArgumentType valueType(UserData data, Node property) {
        return data.objects(property, RDFS.Nodes.range).stream()
                .filter(range -> range.isURI() && !range.equals(RDFS.Nodes.Literal))
                .map(Node::getURI)
                .findFirst()
                .or(() -> anyDatatype(data, property))
                .map(SignatureReader::literalType)
                .orElse(ArgumentType.TEXT);
    }

    private static Optional<String> anyDatatype(UserData data, Node property) {
        return data.find(Node.ANY, property, Node.ANY)
                .map(Triple::getObject)
                .findFirst(Node::isLiteral)
                .map(Node::getLiteralDatatypeURI);
    }

    private static ArgumentType literalType(String datatype) {
        if (!datatype.startsWith(XSD.NS)) {
            // A datatype of the ontology's own is nearly always a unit.
            return datatype.startsWith("http://www.w3.org/") ? ArgumentType.TEXT : ArgumentType.NUMBER;
        }
        return switch (datatype.substring(XSD.NS.length())) {
            case "date", "dateTime", "dateTimeStamp", "gMonthDay" -> ArgumentType.DATE;
            case "gYear", "gYearMonth" -> ArgumentType.YEAR;
            case "time" -> ArgumentType.TIME;
            case "boolean" -> ArgumentType.TRUTH;
            case "string", "normalizedString", "token", "anyURI", "language", "Name", "NCName", "ID", "hexBinary" ->
                ArgumentType.TEXT;
            default -> ArgumentType.NUMBER;
        };
    }
}
