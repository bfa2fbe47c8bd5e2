package org.verbena.functions.planning;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.sparql.algebra.Op;
import org.apache.jena.sparql.algebra.op.OpBGP;
import org.apache.jena.sparql.algebra.op.OpGroup;
import org.apache.jena.sparql.algebra.op.OpPath;
import org.apache.jena.sparql.expr.E_Function;
import org.apache.jena.sparql.expr.aggregate.AggCustom;
import org.apache.jena.sparql.path.P_NegPropSet;
import org.apache.jena.sparql.path.P_Path0;
import org.apache.jena.sparql.path.P_Path1;
import org.apache.jena.sparql.path.P_Path2;
import org.apache.jena.sparql.path.Path;
import org.verbena.functions.call.LexFunction;
import org.verbena.functions.call.WrongCall;
import org.verbena.store.Lex;
import org.verbena.store.LexTerm;

/** Checks the {@code lex:} names in a query. ARQ would match a misspelt one against the data, and give no rows. */
final class LexNames {
    private static final int LONGEST_NAME = 40;
    private static final Set<Node> TERMS =
            Arrays.stream(LexTerm.values()).map(LexTerm::node).collect(Collectors.toUnmodifiableSet());

    private LexNames() {}

    /** Whether the query names a function. Refuses a name that means nothing where it stands. */
    static boolean check(Op query) {
        boolean namesFunction = false;
        for (Op part : OpTree.parts(query)) {
            for (Node predicate : predicates(part)) {
                if (LexFunction.named(predicate).isPresent()) {
                    namesFunction = true;
                } else if (predicate.isURI() && predicate.getURI().startsWith(Lex.NS) && !TERMS.contains(predicate)) {
                    throw unknown(localName(predicate.getURI()));
                }
            }
            for (AggCustom aggregate : aggregates(part)) {
                if (!aggregate.getIRI().equals(LexFunction.PARAGRAPH.iri())) {
                    throw notInExpression(localName(aggregate.getIRI()));
                }
                namesFunction = true;
            }
            Expressions.partsOf(part).forEach(expression -> {
                if (expression instanceof E_Function call
                        && call.getFunctionIRI().startsWith(Lex.NS)) {
                    throw notInExpression(localName(call.getFunctionIRI()));
                }
            });
        }
        return namesFunction;
    }

    /** Those of one operator's triples or path. */
    static List<Node> predicates(Op op) {
        if (op instanceof OpBGP triples) {
            return triples.getPattern().getList().stream()
                    .map(Triple::getPredicate)
                    .toList();
        }
        if (op instanceof OpPath path) {
            return OpTree.preorder(path.getTriplePath().getPath(), LexNames::subpaths).stream()
                    .flatMap(each -> each instanceof P_Path0 step ? Stream.of(step.getNode()) : Stream.empty())
                    .toList();
        }
        return List.of();
    }

    /** One operator's aggregates in the {@code lex:} namespace. */
    static List<AggCustom> aggregates(Op op) {
        if (!(op instanceof OpGroup group)) {
            return List.of();
        }
        return group.getAggregators().stream()
                .flatMap(each -> each.getAggregator() instanceof AggCustom custom ? Stream.of(custom) : Stream.empty())
                .filter(custom -> custom.getIRI().startsWith(Lex.NS))
                .toList();
    }

    private static List<Path> subpaths(Path path) {
        if (path instanceof P_Path2 two) {
            return List.of(two.getLeft(), two.getRight());
        }
        if (path instanceof P_Path1 one) {
            return List.of(one.getSubPath());
        }
        return path instanceof P_NegPropSet excluded ? List.copyOf(excluded.getNodes()) : List.of();
    }

    private static WrongCall notInExpression(String name) {
        LexFunction function = nearestFunction(name);
        return function.isAggregate()
                ? unknown(name)
                : new WrongCall("lex:" + name + " cannot be called in an expression. Write a pattern: "
                        + function.usage() + " (see docs/sparql.md).");
    }

    private static WrongCall unknown(String name) {
        LexFunction function = nearestFunction(name);
        if (function.iri().equals(Lex.NS + name)) {
            return new WrongCall(function.prefixedName() + " is an aggregate. Call it as " + function.usage()
                    + " (see docs/sparql.md).");
        }
        int toFunction = distance(name, localName(function.iri()));
        Optional<String> nearerTerm = Arrays.stream(LexTerm.values())
                .map(term -> localName(term.node().getURI()))
                .min(Comparator.comparingInt(term -> distance(name, term)))
                .filter(term -> distance(name, term) < Math.min(toFunction, name.length() / 2));
        return new WrongCall("There is no lex:" + name + ". The nearest function is " + function.prefixedName()
                + nearerTerm.map(term -> ", and the nearest term lex:" + term).orElse("")
                + " (see docs/sparql.md).");
    }

    private static LexFunction nearestFunction(String name) {
        return Arrays.stream(LexFunction.values())
                .min(Comparator.comparingInt(function -> distance(name, localName(function.iri()))))
                .orElseThrow();
    }

    @SuppressWarnings("deprecation") // Its successor is in Commons Text, which Fuseki does not bring.
    private static int distance(String one, String other) {
        return StringUtils.getLevenshteinDistance(one.toLowerCase(Locale.ROOT), other.toLowerCase(Locale.ROOT));
    }

    private static String localName(String iri) {
        return StringUtils.abbreviate(iri.substring(Lex.NS.length()), LONGEST_NAME);
    }
}
