package org.verbena.ontology;

import static org.verbena.ontology.Vocabularies.shacl;

import java.util.List;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;
import org.verbena.store.dataset.UserData;

/**
 * Reads SHACL shapes as a schema. A shape speaks only of its own targets, so the classes that it gives a property are
 * expected ones, and rule out no other. Only paths of a single property, forward or inverse, are read.
 */
final class Shapes {
    static final Node NAME = shacl("name");
    static final Node DESCRIPTION = shacl("description");

    private static final Node PATH = shacl("path");
    private static final Node INVERSE_PATH = shacl("inversePath");
    private static final Node PROPERTY = shacl("property");
    private static final Node TARGET_CLASS = shacl("targetClass");
    private static final Node CLASS = shacl("class");
    private static final Node DATATYPE = shacl("datatype");
    private static final Node NODE = shacl("node");
    private static final Node OR = shacl("or");

    private final UserData data;

    Shapes(UserData data) {
        this.data = data;
    }

    Stream<Node> classes() {
        return Stream.of(TARGET_CLASS, CLASS).flatMap(link -> data.objectsOf(link).stream());
    }

    Stream<Node> properties() {
        return Stream.of(PATH, INVERSE_PATH).flatMap(link -> data.objectsOf(link).stream());
    }

    boolean isShape(Node node) {
        return data.contains(node, PATH, Node.ANY) || data.contains(node, RDF.Nodes.type, shacl("NodeShape"));
    }

    /** The shapes whose names and descriptions are a term's: those with it as their path, or as their only target. */
    Stream<Node> describing(Node term) {
        return Stream.concat(
                forward(term),
                data.subjects(TARGET_CLASS, term).stream()
                        .filter(shape -> !data.contains(shape, PATH, Node.ANY)
                                && data.objects(shape, TARGET_CLASS).size() == 1));
    }

    Stream<Node> subjectClasses(Node property) {
        return Stream.concat(
                forward(property).flatMap(this::holders), inverse(property).flatMap(this::valueClasses));
    }

    Stream<Node> objectClasses(Node property) {
        return Stream.concat(
                forward(property).flatMap(this::valueClasses), inverse(property).flatMap(this::holders));
    }

    Stream<Node> datatypes(Node property) {
        return forward(property)
                .flatMap(this::alternatives)
                .flatMap(shape -> objects(shape, DATATYPE))
                .filter(Node::isURI);
    }

    private Stream<Node> forward(Node property) {
        return data.subjects(PATH, property).stream();
    }

    private Stream<Node> inverse(Node property) {
        return data.subjects(INVERSE_PATH, property).stream().flatMap(this::forward);
    }

    /** The classes whose instances a property shape is checked on. */
    private Stream<Node> holders(Node propertyShape) {
        return Stream.concat(Stream.of(propertyShape), data.subjects(PROPERTY, propertyShape).stream())
                .flatMap(this::targets);
    }

    private Stream<Node> valueClasses(Node propertyShape) {
        return alternatives(propertyShape)
                .flatMap(shape -> Stream.concat(
                        objects(shape, CLASS),
                        objects(shape, NODE).flatMap(node -> Stream.concat(targets(node), objects(node, CLASS)))));
    }

    /** A shape that is also a class has itself as a target. */
    private Stream<Node> targets(Node shape) {
        List<Node> kinds = data.objects(shape, RDF.Nodes.type);
        boolean isClass = kinds.contains(RDFS.Nodes.Class) || kinds.contains(OWL2.Class.asNode());
        return Stream.concat(isClass ? Stream.of(shape) : Stream.empty(), objects(shape, TARGET_CLASS));
    }

    private Stream<Node> alternatives(Node shape) {
        return Stream.concat(Stream.of(shape), objects(shape, OR).flatMap(list -> data.members(list).stream()));
    }

    private Stream<Node> objects(Node subject, Node predicate) {
        return data.objects(subject, predicate).stream();
    }
}
