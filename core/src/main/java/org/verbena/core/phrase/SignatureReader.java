package org.verbena.core.phrase;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;
import org.apache.jena.vocabulary.XSD;
import org.verbena.english.Inflection;
import org.verbena.english.Words;
import org.verbena.english.phrase.Kind;
import org.verbena.english.phrase.Nouns;
import org.verbena.english.phrase.Signature;
import org.verbena.english.phrase.Signature.End;
import org.verbena.ontology.Ontology;
import org.verbena.store.dataset.UserData;

/** Reads a property's {@link Signature} from the ontology. */
public final class SignatureReader {
    private SignatureReader() {}

    public static Signature of(Ontology ontology, Node property) {
        End subject = end(ontology, classes(ontology, property, ontology.domains(property), "domainIncludes"));
        if (ontology.isDatatypeProperty(property)) {
            return new Signature(subject, new End(valueKind(ontology.data(), property), Set.of()));
        }
        End object = end(ontology, classes(ontology, property, ontology.ranges(property), "rangeIncludes"));
        boolean entities = ontology.data().contains(property, RDF.Nodes.type, OWL2.ObjectProperty.asNode())
                || ontology.data().contains(Node.ANY, property, Node.ANY);
        return new Signature(
                subject, object.kind() == Kind.UNKNOWN && entities ? new End(Kind.THING, Set.of()) : object);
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
        Set<String> nouns = classes.stream()
                .flatMap(type -> Stream.concat(headNouns(ontology, type).stream(), names(ontology, type)))
                .collect(Collectors.toSet());
        // In a union such as "Place or Text", the most telling member decides. Schema.org allows a Role anywhere.
        Kind kind = classes.stream()
                .filter(type -> classes.size() == 1 || !type.getURI().endsWith("schema.org/Role"))
                .map(type -> kind(ontology, type))
                .min(Comparator.naturalOrder())
                .orElse(Kind.UNKNOWN);
        return new End(kind, nouns);
    }

    private static Kind kind(Ontology ontology, Node type) {
        if (ontology.name(type)
                .filter(name -> name.matches("quantitative value.*|.* amount"))
                .isPresent()) {
            return Kind.NUMBER;
        }
        List<String> nouns = headNouns(ontology, type);
        return nouns.stream()
                .flatMap(noun -> Kind.calledBy(noun).stream())
                .findFirst()
                .orElseGet(() -> nouns.isEmpty() ? Kind.THING : Kind.of(nouns.get(0)));
    }

    private static Stream<String> names(Ontology ontology, Node type) {
        return ontology.ancestors(type).stream().flatMap(each -> ontology.name(each).stream());
    }

    private static List<String> headNouns(Ontology ontology, Node type) {
        return names(ontology, type)
                .map(name -> name.equals("date time") ? "date" : Inflection.singular(Nouns.head(Words.split(name))))
                .toList();
    }

    private static Kind valueKind(UserData data, Node property) {
        return data.objects(property, RDFS.Nodes.range).stream()
                .filter(range -> range.isURI() && !range.equals(RDFS.Nodes.Literal))
                .map(Node::getURI)
                .findFirst()
                .or(() -> anyDatatype(data, property))
                .map(SignatureReader::datatypeKind)
                .orElse(Kind.TEXT);
    }

    private static Optional<String> anyDatatype(UserData data, Node property) {
        return data.find(Node.ANY, property, Node.ANY)
                .map(Triple::getObject)
                .findFirst(Node::isLiteral)
                .map(Node::getLiteralDatatypeURI);
    }

    private static Kind datatypeKind(String datatype) {
        if (!datatype.startsWith(XSD.NS)) {
            // A datatype of the ontology's own is nearly always a unit.
            return datatype.startsWith("http://www.w3.org/") ? Kind.TEXT : Kind.NUMBER;
        }
        return switch (datatype.substring(XSD.NS.length())) {
            case "date", "dateTime", "dateTimeStamp", "gMonthDay" -> Kind.DATE;
            case "gYear", "gYearMonth" -> Kind.YEAR;
            case "time" -> Kind.TIME;
            case "boolean" -> Kind.TRUTH;
            case "string", "normalizedString", "token", "anyURI", "language", "Name", "NCName", "ID", "hexBinary" ->
                Kind.TEXT;
            default -> Kind.NUMBER;
        };
    }
}
