package org.verbena.functions;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Tuple;

/**
 * Query patterns over small.trig, in which {@code LEXICALISE(?p ?t)} and the like stand for a call or for its stored
 * rows. A variable keeps to one kind of term: ?p properties, ?c classes, ?d either, ?s and ?o entities, ?t phrases.
 */
final class RandomQueries {
    private static final List<String> CALLS = List.of(
            "LEXICALISE(?p ?t)",
            "LEXICALISE(?p ?t)",
            "LEXICALISE(ex:spouse ?t)",
            "LEXICALISE(?p 'spouse_of'@en)",
            "COMPATIBLE(?c ?d)",
            "COMPATIBLE(?c ?c)",
            "COMPATIBLE(ex:City ?d)",
            "COMPATIBILITY(?c ?p ?v)",
            "COMPATIBILITY(?c ?p true)",
            "INTERPRET('born_in'@en ?p)",
            "REFINE(ex:Person ?d)");
    private static final List<String> CALLS_WITH_REQUIRED_INPUTS =
            List.of("INTERPRET(?t ?p)", "VERBALISE(?s ?o ?x)", "REFINE(?c ?d)");
    private static final List<String> BINDINGS_OF_THOSE_INPUTS = List.of(
            "VALUES (?t ?s ?o ?c) { ('born_in'@en ex:ann ex:bob ex:City) ('married_to'@en ex:bob ex:ann ex:Person) }",
            "?q ex:wording ?t . ?s ex:spouse ?o . ?s ex:category ?c .");
    /** Each has a part that binds another function's input, and then that function. */
    private static final List<List<String>> FOREIGN_CALLS = List.of(
            List.of("LEXICALISE(?p ?t)", "SEARCH(?t ?s)"),
            List.of("LEXICALISE(?p ?t)", "SPLIT(?t ?w)"),
            List.of("LEXICALISE(?p ?t)", "NAMESPACE(?p ?n)"),
            List.of("?p ex:wording ?t .", "SEARCH(?t ?s)"),
            List.of("INTERPRET('born_in'@en ?p)", "NAMESPACE(?p ?n)"),
            List.of("?o ex:favourites ?l .", "MEMBER(?l ?p)"));

    private static final List<String> OTHER_BRANCHES = List.of(
            "BIND(1 AS ?one~)",
            "BIND(ex:City AS ?c)",
            "?p rdfs:domain ?d",
            "FILTER(!BOUND(?t))",
            "?p rdfs:domain ?d OPTIONAL { ?p ex:wording ?t }",
            "?p rdfs:domain ?d MINUS { ?p ex:wording ?t }",
            "SELECT DISTINCT ?c { ?p rdfs:domain ?c } ORDER BY ?c LIMIT 1");
    private static final List<String> DATA = List.of(
            "?p rdfs:domain ?c .",
            "?p ex:wording ?t .",
            "?s ex:category ?c .",
            "?s ex:spouse ?o .",
            "?c rdfs:subClassOf ?d .",
            "VALUES ?p { ex:spouse ex:mayor }",
            "VALUES ?p { ex:birthPlace UNDEF }",
            "VALUES (?c ?d) { (ex:Student UNDEF) (UNDEF ex:City) (ex:City ex:mayor) }",
            "{ BIND(ex:spouse AS ?p) }",
            "FILTER(?p = ex:spouse)",
            "FILTER(?c IN (ex:City, ex:Student))",
            "FILTER(?c != ex:Place)",
            "FILTER(!BOUND(?t))");
    private static final List<String> NESTINGS = List.of(
            "{ # }",
            "OPTIONAL { # }",
            "OPTIONAL { # }",
            "MINUS { # }",
            "FILTER EXISTS { # }",
            "FILTER NOT EXISTS { # }",
            "{ # BIND(1 AS ?one~) }",
            "{ # } UNION { ?p rdfs:domain ?c }",
            "{ # } UNION { LEXICALISE(?p ?t) }",
            "{ # } UNION { BIND(1 AS ?one~) }",
            "OPTIONAL { { # } UNION { ?p rdfs:domain ?c } }",
            "GRAPH ex:first { # }",
            "{ GRAPH ?g { ?s ex:category ?c . # } FILTER(STRSTARTS(STR(?g), 'http:')) }",
            "{ SELECT ?p ?c ?t { # } }",
            "{ SELECT ?p (COUNT(*) AS ?count~) { # } GROUP BY ?p }",
            "{ SELECT DISTINCT ?p ?c { # } ORDER BY ?p ?c LIMIT 3 }");

    private RandomQueries() {}

    /** Every call has what it needs beside it, before or after, so none may be refused. */
    static Arbitrary<String> selfContained(int depth) {
        Arbitrary<String> supplied = Combinators.combine(
                        Arbitraries.of(CALLS_WITH_REQUIRED_INPUTS),
                        Arbitraries.of(BINDINGS_OF_THOSE_INPUTS),
                        Arbitraries.of(true, false))
                .as((call, binding, callFirst) -> callFirst ? call + " " + binding : binding + " " + call);
        Arbitrary<String> foreign = Arbitraries.of(FOREIGN_CALLS).map(pair -> String.join(" ", pair));
        return group(
                Arbitraries.frequencyOf(
                        Tuple.of(4, Arbitraries.of(CALLS)), Tuple.of(1, supplied), Tuple.of(1, foreign)),
                depth);
    }

    /** The inputs are bound outside the call's own group, from where they may not reach it. */
    static Arbitrary<String> boundFromOutside() {
        return Combinators.combine(
                        Arbitraries.of(NESTINGS),
                        group(Arbitraries.of(CALLS_WITH_REQUIRED_INPUTS), 0),
                        Arbitraries.of(BINDINGS_OF_THOSE_INPUTS),
                        Arbitraries.of(true, true, false))
                .as((nesting, inner, binding, bindingFirst) -> bindingFirst
                        ? binding + " " + nesting.replace("#", inner)
                        : nesting.replace("#", inner) + " " + binding);
    }

    /** One join in any order, but for each other function, which comes somewhere after what binds its input. */
    static Arbitrary<String> withOtherFunctions() {
        Arbitrary<String> joined = Arbitraries.oneOf(
                Arbitraries.of(CALLS),
                Arbitraries.of(DATA).filter(part -> !part.startsWith("FILTER")),
                Arbitraries.of("?s ?p ex:bob .", "?s ex:motto ?t .", "?s ex:category ?c . ?p rdfs:domain ?c ."));
        Arbitrary<List<String>> supplied = Combinators.combine(
                        Arbitraries.of(CALLS_WITH_REQUIRED_INPUTS), Arbitraries.of(BINDINGS_OF_THOSE_INPUTS))
                .as(List::of);
        return Combinators.combine(
                        joined.list().ofMaxSize(3),
                        Arbitraries.oneOf(supplied, Arbitraries.just(List.<String>of())),
                        Arbitraries.of(FOREIGN_CALLS).list().ofMinSize(1).ofMaxSize(2),
                        Arbitraries.longs())
                .as((plain, needing, foreign, seed) -> {
                    Random random = new Random(seed);
                    List<String> parts = new ArrayList<>(plain);
                    parts.addAll(needing);
                    Collections.shuffle(parts, random);
                    for (List<String> pair : foreign) {
                        int binder = random.nextInt(parts.size() + 1);
                        parts.add(binder, pair.get(0));
                        parts.add(random.nextInt(binder + 1, parts.size() + 1), pair.get(1));
                    }
                    return String.join(" ", parts);
                });
    }

    /** A call is one branch of a UNION, and the group around that binds its inputs. */
    static Arbitrary<String> underUnion() {
        return Combinators.combine(
                        Arbitraries.of(CALLS_WITH_REQUIRED_INPUTS),
                        Arbitraries.of(OTHER_BRANCHES).list().ofMinSize(1).ofMaxSize(2),
                        Arbitraries.of(BINDINGS_OF_THOSE_INPUTS),
                        Arbitraries.of("%1$s { %2$s } UNION { %3$s }", "{ %3$s } UNION { %2$s } %1$s"))
                .as((call, others, binding, order) ->
                        order.formatted(binding, call, String.join(" } UNION { ", others)));
    }

    /** A MINUS inside an EXISTS or under GRAPH ?g. */
    static Arbitrary<String> nestedMinus() {
        Arbitrary<String> part = Arbitraries.oneOf(
                Arbitraries.of(CALLS), Arbitraries.of(DATA).filter(each -> !each.startsWith("FILTER")));
        Arbitrary<String> nesting = Arbitraries.of(NESTINGS).filter(each -> each.matches(".*(EXISTS|GRAPH \\?g).*"));
        return Combinators.combine(part, nesting, part, part)
                .as((outer, around, left, right) ->
                        outer + " " + around.replace("#", left + " MINUS { " + right + " }"));
    }

    /** Gives each ~ a number of its own, and puts back the spaces in phrases. */
    static String finished(String pattern) {
        String[] pieces = pattern.split("~", -1);
        StringBuilder numbered = new StringBuilder(pieces[0]);
        for (int i = 1; i < pieces.length; i++) {
            numbered.append(i).append(pieces[i]);
        }
        return numbered.toString().replace('_', ' ');
    }

    private static Arbitrary<String> group(Arbitrary<String> calls, int depth) {
        Arbitrary<String> plain = Arbitraries.oneOf(calls, Arbitraries.of(DATA));
        Arbitrary<String> part = depth == 0
                ? plain
                : Arbitraries.oneOf(
                        plain,
                        Combinators.combine(Arbitraries.of(NESTINGS), group(calls, depth - 1))
                                .as((nesting, inner) -> nesting.replace("#", inner)));
        return part.list().ofMinSize(1).ofMaxSize(3).map(parts -> String.join(" ", parts));
    }
}
