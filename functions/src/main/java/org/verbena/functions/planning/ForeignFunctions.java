package org.verbena.functions.planning;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.jena.sparql.algebra.Op;
import org.apache.jena.sparql.algebra.op.OpPropFunc;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.sparql.pfunction.PropFuncArg;

/**
 * What the planner knows of property functions that are not ours, such as {@code text:query}. ARQ runs them where the
 * text has them, and their rows may depend on which arguments are bound by then. They do not declare their inputs.
 */
final class ForeignFunctions {
    private static final String MEMBERSHIP = "http://www.w3.org/2000/01/rdf-schema#member";
    private static final String JENA = "http://jena\\.(apache\\.org|hpl\\.hp\\.com)/";
    private static final Pattern BINDS_SUBJECT =
            Pattern.compile(JENA + "(text#query|ARQ/property#(strSplit|concat|str))");
    private static final Pattern BINDS_OBJECT =
            Pattern.compile(JENA + "ARQ/(list#(member|index|length)|property#split[IU]RI)");

    private ForeignFunctions() {}

    /** The variables among the arguments of those in a pattern. {@code rdfs:member} joins like a triple. */
    static Set<Var> arguments(Op pattern) {
        Set<Var> arguments = new HashSet<>();
        for (Op part : OpTree.parts(pattern)) {
            if (part instanceof OpPropFunc function && Calls.at(part).isEmpty() && !isMembership(function)) {
                PropFuncArg.addVars(arguments, function.getSubjectArgs());
                PropFuncArg.addVars(arguments, function.getObjectArgs());
            }
        }
        return arguments;
    }

    /** The variables that one of Jena's own functions binds. Nothing is known of the others. */
    static Set<Var> results(OpPropFunc function) {
        Set<Var> results = new HashSet<>();
        String iri = function.getProperty().getURI();
        if (isMembership(function) || BINDS_SUBJECT.matcher(iri).matches()) {
            PropFuncArg.addVars(results, function.getSubjectArgs());
        }
        if (isMembership(function) || BINDS_OBJECT.matcher(iri).matches()) {
            PropFuncArg.addVars(results, function.getObjectArgs());
        }
        return results;
    }

    private static boolean isMembership(OpPropFunc function) {
        return function.getProperty().hasURI(MEMBERSHIP);
    }
}
