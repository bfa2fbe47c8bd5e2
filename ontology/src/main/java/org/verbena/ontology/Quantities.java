package org.verbena.ontology;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.jspecify.annotations.Nullable;
import org.verbena.english.Identifiers;
import org.verbena.english.Words;
import org.verbena.english.value.Unit;

/** Finds the units of numbers, in the ways that DBpedia, QUDT, schema.org and their like give them. */
public final class Quantities {
    /**
     * A node that stands for an amount.
     *
     * @param value null where only a bound is given
     */
    public record Quantity(
            @Nullable Node value,
            @Nullable Node least,
            @Nullable Node most,
            @Nullable Unit unit) {}

    private static final String DBPEDIA = "http://dbpedia.org/";
    private static final String QUDT = "://qudt.org/";
    private static final List<Node> UNIT_OF_PROPERTY = Stream.concat(
                    Stream.of("unit", "hasUnit")
                            .map(name -> NodeFactory.createURI("http" + QUDT + "schema/qudt/" + name)),
                    Stream.of("unitCode", "unitText").flatMap(name -> Vocabularies.schemaOrg(name).stream()))
            .toList();

    // Vocabularies agree on the local names of these predicates, though not on their namespace.
    private static final Set<String> VALUES = Words.setOf(
            "amount hasCurrencyValue hasNumericalValue hasValue hasValueFloat hasValueInteger numericValue price quantityAmount value");
    private static final Set<String> UNITS = Words.setOf(
            "currency hasCurrency hasUnit hasUnitOfMeasurement priceCurrency quantityUnit unit unitCode unitText units");
    private static final Set<String> LEAST = Words.setOf("hasMinValue minPrice minValue");
    private static final Set<String> MOST = Words.setOf("hasMaxValue maxPrice maxValue");

    private final Ontology ontology;

    public Quantities(Ontology ontology) {
        this.ontology = ontology;
    }

    /** The unit that a datatype stands for; empty for one that is only a kind of number or code. */
    public Optional<Unit> ofDatatype(Node datatype) {
        if (!Ontology.isTerm(datatype)) {
            return Optional.empty();
        }
        String iri = datatype.getURI();
        return iri.startsWith(DBPEDIA) || iri.contains(QUDT) ? Optional.of(unit(datatype)) : known(datatype);
    }

    /** The unit of a property's bare numbers: as it is annotated, as its label has it in brackets, or its range. */
    public Optional<Unit> ofProperty(Node property) {
        return UNIT_OF_PROPERTY.stream()
                .flatMap(predicate -> ontology.data().objects(property, predicate).stream())
                .findFirst()
                .map(this::unit)
                .or(() -> ontology.bracket(property).flatMap(bracket -> inBracket(bracket, property)))
                .or(() -> ontology.statedRanges(property).stream()
                        .filter(range -> range.isURI() && range.getURI().startsWith(DBPEDIA + "datatype/"))
                        .flatMap(range -> ofDatatype(range).stream())
                        .findFirst());
    }

    /** The amount that a node with these triples stands for, if it does. */
    public Optional<Quantity> of(List<Triple> parts) {
        Node value = part(parts, VALUES).filter(Node::isLiteral).orElse(null);
        Node least = part(parts, LEAST).filter(Node::isLiteral).orElse(null);
        Node most = part(parts, MOST).filter(Node::isLiteral).orElse(null);
        if (value == null && least == null && most == null) {
            return Optional.empty();
        }
        Optional<Unit> unit = part(parts, UNITS).filter(node -> !node.isBlank()).map(this::unit);
        // Something with a price is not that price.
        boolean onlyAmount = parts.stream()
                .filter(part -> !ontology.conventions().givesTypes(part.getPredicate()))
                .map(part -> TermNames.localName(part.getPredicate().getURI()))
                .allMatch(name -> Stream.of(VALUES, UNITS, LEAST, MOST).anyMatch(names -> names.contains(name))
                        || (unit.isPresent() && name.matches("(?i).*(uncertainty|bound|valid|tax|normalized).*")));
        return onlyAmount ? Optional.of(new Quantity(value, least, most, unit.orElse(null))) : Optional.empty();
    }

    private static Optional<Unit> inBracket(String bracket, Node property) {
        String symbol = StringUtils.removeStart(bracket, "in ");
        if (property.getURI().startsWith(DBPEDIA)) {
            // DBpedia's labels have "μ" for the metre, and "$" for an amount in any currency.
            return symbol.equals("$") ? Optional.empty() : Unit.parse(symbol.replace('μ', 'm'));
        }
        // A lone capital may be a unit or a multiple, as "K" and "B" are, so it is left for the reader.
        return symbol.matches("[A-Z]") && Unit.parse(symbol).isPresent()
                ? Optional.of(Unit.asWritten(symbol))
                : Unit.parse(symbol);
    }

    /** A node that is known to be a unit is said as it is written if nothing better is found. */
    private Unit unit(Node node) {
        if (node.isLiteral()) {
            String text = Markup.plainText(node);
            return Unit.ofCefact(text).or(() -> Unit.parse(text)).orElseGet(() -> Unit.asWritten(text));
        }
        String code = TermNames.decoded(TermNames.localName(node.getURI()));
        return known(node).orElseGet(() -> {
            if (ontology.isLabelled(node) || node.getURI().startsWith(DBPEDIA)) {
                return ontology.name(node).map(Unit::named).orElseGet(() -> Unit.asWritten(code));
            }
            return Unit.asWritten(code);
        });
    }

    private Optional<Unit> known(Node iri) {
        String code = TermNames.decoded(TermNames.localName(iri.getURI()));
        return (iri.getURI().contains(QUDT) ? Unit.ofQudt(code) : Unit.parse(code))
                .or(() -> ontology.name(iri)
                        .map(name -> name.replaceFirst("^us ", "US "))
                        .flatMap(Unit::parse))
                .or(() -> Unit.parse(Identifiers.words(code)));
    }

    private static Optional<Node> part(List<Triple> parts, Set<String> names) {
        return parts.stream()
                .filter(part ->
                        names.contains(TermNames.localName(part.getPredicate().getURI())))
                .map(Triple::getObject)
                .findFirst();
    }
}
