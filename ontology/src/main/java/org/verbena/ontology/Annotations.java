package org.verbena.ontology;

import static org.verbena.ontology.Vocabularies.obo;
import static org.verbena.ontology.Vocabularies.oboInOwl;
import static org.verbena.ontology.Vocabularies.schemaOrg;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.vocabulary.DCTerms;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;
import org.apache.jena.vocabulary.SKOS;
import org.apache.jena.vocabulary.SKOSXL;
import org.verbena.store.dataset.UserData;

/** What the data says about a class or property for people to read, in any language and under each convention. */
final class Annotations {
    private static final List<Node> SYNONYMS = concat(
            Conventions.STANDARD.aliases(),
            List.of(oboInOwl("hasNarrowSynonym"), oboInOwl("hasBroadSynonym"), oboInOwl("hasRelatedSynonym")),
            schemaOrg("alternateName"));
    private static final List<Node> DESCRIPTIONS =
            concat(List.of(RDFS.Nodes.comment, SKOS.definition.asNode(), obo("IAO_0000115")), schemaOrg("description"));
    private static final List<Node> REPLACED_BY =
            concat(List.of(DCTerms.isReplacedBy.asNode(), obo("IAO_0100001")), schemaOrg("supersededBy"));

    private static final Node TERM_STATUS =
            NodeFactory.createURI("http://www.w3.org/2003/06/sw-vocab-status/ns#term_status");
    private static final Set<String> RETIRED_STATUSES = Set.of("archaic", "deprecated");
    /** Wikidata, for one, has only the label to say it in. */
    private static final Pattern RETIRED_LABEL =
            Pattern.compile("^(DEPRECATED|OBSOLETE)\\b|[(\\[](?i:deprecated|obsolete)[)\\],;]");

    private final UserData data;
    private final Wikibase wikibase;
    private final Shapes shapes;

    Annotations(UserData data, Wikibase wikibase, Shapes shapes) {
        this.data = data;
        this.wikibase = wikibase;
        this.shapes = shapes;
    }

    /** The labels of any node, plain and then SKOS-XL. */
    static List<Node> labels(UserData data, Node node) {
        return Stream.concat(
                        objects(data, node, Conventions.STANDARD.labels()),
                        literalForms(data, node, SKOSXL.prefLabel.asNode()))
                .filter(Node::isLiteral)
                .toList();
    }

    /** A term's own labels, then the names that shapes give it. */
    List<Node> names(Node term) {
        return Stream.concat(
                        holders(term).flatMap(holder -> labels(data, holder).stream()), fromShapes(term, Shapes.NAME))
                .toList();
    }

    List<Node> aliases(Node term) {
        return holders(term)
                .flatMap(holder -> Stream.concat(
                        objects(data, holder, SYNONYMS), literalForms(data, holder, SKOSXL.altLabel.asNode())))
                .toList();
    }

    Stream<Node> descriptions(Node term) {
        return Stream.concat(
                holders(term).flatMap(holder -> objects(data, holder, DESCRIPTIONS)),
                fromShapes(term, Shapes.DESCRIPTION));
    }

    boolean isDeprecated(Node term) {
        return texts(term, OWL2.deprecated.asNode()).anyMatch(flag -> flag.equalsIgnoreCase("true") || flag.equals("1"))
                || data.contains(term, RDF.Nodes.type, OWL2.DeprecatedClass.asNode())
                || data.contains(term, RDF.Nodes.type, OWL2.DeprecatedProperty.asNode())
                || data.contains(term, RDFS.Nodes.subClassOf, oboInOwl("ObsoleteClass"))
                || texts(term, TERM_STATUS).anyMatch(RETIRED_STATUSES::contains)
                || objects(data, term, REPLACED_BY).anyMatch(other -> !other.equals(term))
                || holders(term)
                        .flatMap(holder -> texts(holder, RDFS.Nodes.label))
                        .anyMatch(label -> RETIRED_LABEL.matcher(label).find());
    }

    List<Node> replacements(Node term) {
        return objects(data, term, REPLACED_BY)
                .filter(other -> other.isURI() && !other.equals(term))
                .distinct()
                .toList();
    }

    /** The nodes that carry a term's annotations. */
    private Stream<Node> holders(Node term) {
        return Stream.concat(Stream.of(term), wikibase.entityOf(term).stream());
    }

    private Stream<Node> fromShapes(Node term, Node predicate) {
        return shapes.describing(term)
                .flatMap(shape -> data.objects(shape, predicate).stream())
                .filter(Node::isLiteral)
                // Shapes are mostly blank nodes, whose order is not stable.
                .sorted(UserData.NODE_ORDER);
    }

    private Stream<String> texts(Node subject, Node predicate) {
        return data.objects(subject, predicate).stream().filter(Node::isLiteral).map(Node::getLiteralLexicalForm);
    }

    private static Stream<Node> literalForms(UserData data, Node node, Node link) {
        return data.objects(node, link).stream()
                .flatMap(label -> data.objects(label, SKOSXL.literalForm.asNode()).stream());
    }

    private static Stream<Node> objects(UserData data, Node subject, List<Node> predicates) {
        return predicates.stream().flatMap(predicate -> data.objects(subject, predicate).stream());
    }

    @SafeVarargs
    private static List<Node> concat(List<Node>... lists) {
        Stream.Builder<Node> all = Stream.builder();
        for (List<Node> list : lists) {
            list.forEach(all);
        }
        return all.build().toList();
    }
}
