package org.verbena.store.tdb;

import java.math.BigInteger;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.vocabulary.XSD;

/** Statements with every kind of term, many of them at the limits of what TDB2 keeps in an id. */
final class AnyTerms {
    private static final List<String> INTEGER_TYPES = List.of(("integer long int short byte positiveInteger"
                    + " negativeInteger nonPositiveInteger nonNegativeInteger unsignedLong unsignedInt unsignedShort"
                    + " unsignedByte")
            .split(" "));

    private AnyTerms() {}

    static Arbitrary<Quad> quads() {
        Arbitrary<Node> graphs = Arbitraries.oneOf(Arbitraries.just(Quad.defaultGraphIRI), resources());
        return Combinators.combine(graphs, resources(), iris(), objects()).as(Quad::create);
    }

    static Arbitrary<Node> iris() {
        return Arbitraries.of(
                        "http://e/a", "http://e/A", "HTTP://E/./a", "http://e/é😀", "http://e/%C3%a9#", "urn:x:a b|c")
                .map(NodeFactory::createURI);
    }

    private static Arbitrary<Node> resources() {
        return Arbitraries.oneOf(iris(), Arbitraries.of("b", "B", "0:é-1").map(NodeFactory::createBlankNode));
    }

    private static Arbitrary<Node> objects() {
        Arbitrary<Node> plain =
                Arbitraries.oneOf(resources(), integers(), decimals(), floats(), times(), texts(), others());
        return Arbitraries.recursive(
                () -> plain,
                inner -> Arbitraries.oneOf(
                        plain,
                        plain,
                        Combinators.combine(resources(), iris(), inner).as(NodeFactory::createTripleTerm)),
                2);
    }

    private static Arbitrary<String> digits() {
        Arbitrary<String> nearALimit = Combinators.combine(
                        Arbitraries.of(0, 7, 8, 15, 16, 31, 32, 47, 55, 56, 63, 64, 100),
                        Arbitraries.integers().between(-1, 1))
                .as((bits, step) ->
                        BigInteger.TWO.pow(bits).add(BigInteger.valueOf(step)).toString());
        return Combinators.combine(
                        Arbitraries.of("", "", "+", "-", "00", "-0", " ", "0".repeat(20)),
                        Arbitraries.oneOf(
                                nearALimit,
                                Arbitraries.integers().between(0, 13).map(String::valueOf)))
                .as(String::concat);
    }

    private static Arbitrary<Node> integers() {
        return typed(digits(), Arbitraries.of(INTEGER_TYPES));
    }

    private static Arbitrary<String> fractions() {
        return Combinators.combine(
                        Arbitraries.oneOf(digits(), Arbitraries.of("", "-", "12")),
                        Arbitraries.of(
                                "",
                                ".",
                                ".0",
                                ".00",
                                ".5",
                                ".50",
                                ".000000010",
                                ".123456789012345670",
                                "." + "0".repeat(130) + "1"))
                .as(String::concat);
    }

    private static Arbitrary<Node> decimals() {
        return typed(fractions(), Arbitraries.just("decimal"));
    }

    private static Arbitrary<Node> floats() {
        Arbitrary<String> written = Combinators.combine(
                        fractions(),
                        Arbitraries.of("", "e0", "E+2", "e38", "e-45", "e77", "e-77", "e300", "e-320", "e999"))
                .as(String::concat);
        return typed(
                Arbitraries.oneOf(written, written, Arbitraries.of("NaN", "INF", "-INF", "+INF", "-0")),
                Arbitraries.of("double", "float"));
    }

    private static Arbitrary<Node> times() {
        Arbitrary<String> dates = Arbitraries.of(
                "1815-12-10", "2024-02-29", "0000-01-01", "-0044-03-15", "7999-12-31", "8000-01-01", "12345-01-01");
        Arbitrary<String> clock = Arbitraries.of(
                "00:00:00", "24:00:00", "23:59:59.999", "12:00:00.50", "12:00:00.000", "12:00:00.123456789");
        Arbitrary<String> zones = Arbitraries.of(
                "", "Z", "+00:00", "-00:00", "+05:45", "-03:30", "+14:00", "-14:00", "+00:20", "-00:15", "-00:30");
        return Arbitraries.oneOf(
                typed(Combinators.combine(dates, zones).as(String::concat), Arbitraries.just("date")),
                typed(Combinators.combine(clock, zones).as(String::concat), Arbitraries.just("time")),
                typed(
                        Combinators.combine(dates, clock, zones).as((date, time, zone) -> date + "T" + time + zone),
                        Arbitraries.of("dateTime", "dateTimeStamp")));
    }

    private static Arbitrary<Node> texts() {
        Arbitrary<String> words = Arbitraries.of("", "a", "Zoë 😀 \"\\\n\u0000|");
        return Arbitraries.oneOf(
                words.map(NodeFactory::createLiteralString),
                Combinators.combine(words, Arbitraries.of("ar", "en-GB")).as(NodeFactory::createLiteralLang),
                Combinators.combine(words, Arbitraries.of("ar", "en-GB"), Arbitraries.of("ltr", "rtl"))
                        .as(NodeFactory::createLiteralDirLang));
    }

    /** Booleans, types that TDB2 does not know, and literals that are not valid for their type. */
    private static Arbitrary<Node> others() {
        return typed(
                Arbitraries.of("true", "false", "1", "0", "TRUE", "", "many", "1.5", "1815", "P1Y", "2023-02-30"),
                Arbitraries.of(
                        "boolean", "integer", "decimal", "double", "date", "gYear", "duration", "token", "unknown"));
    }

    private static Arbitrary<Node> typed(Arbitrary<String> texts, Arbitrary<String> types) {
        return Combinators.combine(texts, types)
                .as((text, type) -> NodeFactory.createLiteralDT(text, NodeFactory.getType(XSD.NS + type)));
    }
}
