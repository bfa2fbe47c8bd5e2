package org.verbena.functions.call;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.sparql.expr.aggregate.AggCustom;
import org.apache.jena.sparql.pfunction.PropFuncArg;
import org.verbena.functions.call.LexFunction.Definition;

/** One use of a function in a query. Its inputs and results are constants or variables. */
public record Call(LexFunction function, List<Node> inputs, List<Node> results) {
    public static Call of(PropFuncArg subject, Node predicate, PropFuncArg object) {
        LexFunction function = LexFunction.named(predicate).orElseThrow();
        List<Node> left = members(subject);
        List<Node> right = members(object);
        if (function != LexFunction.COMPATIBLE) {
            return new Call(function, left, right);
        }
        if (left.size() != 1 || right.size() != 1) {
            throw wrong(function, "it takes one term on each side");
        }
        return new Call(function, List.of(left.get(0), right.get(0)), List.of());
    }

    /** A use of {@code lex:paragraph}. An argument that is an expression counts as a variable. */
    public static Call of(AggCustom aggregate) {
        List<Node> inputs = aggregate.getExprList().getList().stream()
                .map(argument -> argument.isConstant() ? argument.getConstant().asNode() : Var.ANON)
                .toList();
        return new Call(LexFunction.PARAGRAPH, inputs, List.of());
    }

    public Set<Var> inputVariables() {
        return variables(inputs.stream());
    }

    /** The inputs that cannot range over the dataset's terms. */
    public Set<Var> requiredVariables() {
        return variables(inputs.stream().skip(function.definition().inputs().ranging()));
    }

    public Set<Var> resultVariables() {
        return variables(results.stream());
    }

    /** The results that every row has. */
    public Set<Var> certainResultVariables() {
        return variables(results.stream().limit(function.definition().results().alwaysBound()));
    }

    /** An error that names the cause and shows how the function is called. */
    public WrongCall wrong(String cause) {
        return wrong(function, cause);
    }

    /** Refuses a wrong number of arguments, and a constant that the function cannot use. */
    void check() {
        Definition definition = function.definition();
        int least = definition.inputs().least();
        int most = definition.inputs().most();
        if (inputs.size() < least || inputs.size() > most) {
            throw wrong(
                    "it takes " + (least == most ? "" : least + " to ") + most + " arguments, not " + inputs.size());
        }
        if (results.size() > definition.results().most()) {
            throw wrong("it gives at most " + definition.results().most() + " results, not " + results.size());
        }
        try {
            definition.parser().accept(new Arguments(inputs.toArray(Node[]::new)));
        } catch (UnusableArgument e) {
            throw wrong(String.valueOf(e.getMessage()));
        }
    }

    private static WrongCall wrong(LexFunction function, String cause) {
        return new WrongCall(
                function.prefixedName() + ": " + cause + ". Call it as " + function.usage() + " (see docs/sparql.md).");
    }

    private static List<Node> members(PropFuncArg argument) {
        return argument.isList() ? argument.getArgList() : List.of(argument.getArg());
    }

    private static Set<Var> variables(Stream<Node> nodes) {
        Set<Var> variables = new LinkedHashSet<>();
        nodes.filter(Node::isVariable).forEach(node -> variables.add(Var.alloc(node)));
        return variables;
    }
}
