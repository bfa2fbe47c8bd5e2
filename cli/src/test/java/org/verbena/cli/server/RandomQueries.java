package org.verbena.cli.server;

import java.util.List;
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
        return group(Arbitraries.frequencyOf(Tuple.of(4, Arbitraries.of(CALLS)), Tuple.of(1, supplied)), depth);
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

    /** Only calls and triples, since Jena mishandles a SERVICE whose VALUES or FILTER names a variable from outside. */
    static Arbitrary<String> remote() {
        return Arbitraries.oneOf(
                        Arbitraries.of(CALLS),
                        Arbitraries.of(DATA).filter(part -> part.startsWith("?")),
                        Arbitraries.of(CALLS_WITH_REQUIRED_INPUTS)
                                .map(call -> call + " " + BINDINGS_OF_THOSE_INPUTS.get(1)))
                .list()
                .ofMinSize(1)
                .ofMaxSize(2)
                .map(parts -> String.join(" ", parts));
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
