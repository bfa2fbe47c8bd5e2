package org.verbena.functions.call;

import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.jena.graph.Node;
import org.verbena.store.Lex;
import org.verbena.store.dataset.Snapshot;

/** The property functions, and the one aggregate. */
public enum LexFunction {
    LEXICALISE,
    INTERPRET,
    VERBALISE,
    PARAGRAPH,
    DESCRIBE,
    COMPATIBLE,
    COMPATIBILITY,
    REFINE;

    private static final Map<String, LexFunction> BY_IRI = Arrays.stream(values())
            .filter(function -> !function.isAggregate())
            .collect(Collectors.toUnmodifiableMap(LexFunction::iri, Function.identity()));

    /** The property function that a predicate calls. */
    public static Optional<LexFunction> named(Node predicate) {
        return predicate.isURI() ? Optional.ofNullable(BY_IRI.get(predicate.getURI())) : Optional.empty();
    }

    public boolean isAggregate() {
        return this == PARAGRAPH;
    }

    public String iri() {
        return Lex.NS + name().toLowerCase(Locale.ROOT);
    }

    public String prefixedName() {
        return "lex:" + name().toLowerCase(Locale.ROOT);
    }

    /** How it is called, with its arguments and results. */
    public String usage() {
        return definition().usage();
    }

    Definition definition() {
        return switch (this) {
            case LEXICALISE -> LexicaliseRelation.DEFINITION;
            case INTERPRET -> InterpretRelation.DEFINITION;
            case VERBALISE -> VerbaliseRelation.DEFINITION;
            case PARAGRAPH -> ParagraphRelation.DEFINITION;
            case DESCRIBE -> DescribeRelation.DEFINITION;
            case COMPATIBLE -> CompatibilityRelation.AS_TEST;
            case COMPATIBILITY -> CompatibilityRelation.WITH_JUDGEMENT;
            case REFINE -> RefineRelation.DEFINITION;
        };
    }

    /**
     * How a function is called, and what answers it.
     *
     * @param parser reads the inputs, and refuses those that it cannot use
     * @param relation gives the function's rows for one state of a dataset
     */
    record Definition(
            String usage,
            InputArity inputs,
            ResultArity results,
            Consumer<Arguments> parser,
            Function<Snapshot, FunctionRelation> relation) {}

    /** How many inputs a function takes. The first {@code ranging} of them may be unbound. */
    record InputArity(int least, int most, int ranging) {}

    /** How many results a function gives. The first {@code alwaysBound} of them are in every row. */
    record ResultArity(int most, int alwaysBound) {}
}
