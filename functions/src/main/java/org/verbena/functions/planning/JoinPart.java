package org.verbena.functions.planning;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.jena.sparql.algebra.Op;
import org.apache.jena.sparql.algebra.OpVars;
import org.apache.jena.sparql.core.Var;

/** A triple, call or nested pattern of a join, with its variables. It is no record, as two equal parts are still two. */
final class JoinPart {
    final Op op;
    final Set<Var> visible;
    /** Bound in each of its rows. */
    final Set<Var> certain;
    /** The inputs of its calls that it does not bind itself. */
    final Set<Var> wanted;
    /** The wanted inputs that a call cannot range over. */
    final Set<Var> required = new HashSet<>();
    /** The arguments of its {@linkplain ForeignFunctions foreign functions}. */
    final Set<Var> foreign;

    private final int position;
    /** The foreign arguments that are still unbound at its place in the text. */
    private final Set<Var> foreignUnbound;

    /** Makes the part that follows the given ones in the text. */
    JoinPart(Op op, List<JoinPart> earlier) {
        this.op = op;
        this.position = earlier.size();
        this.visible = OpVars.visibleVars(op);
        this.certain = Variables.certain(op);
        this.wanted = Variables.wanted(op);
        if (!wanted.isEmpty()) {
            Calls.in(op).forEach(call -> required.addAll(Variables.common(call.requiredVariables(), wanted)));
        }
        this.foreign = ForeignFunctions.arguments(op);
        this.foreignUnbound = new HashSet<>(foreign);
        if (!foreign.isEmpty()) {
            earlier.forEach(part -> foreignUnbound.removeAll(takenFrom(part)));
        }
    }

    /** Whether it mentions a variable only as an argument that a foreign function may need bound. */
    boolean mayOnlyRead(Var variable) {
        return foreign.contains(variable) && !certain.contains(variable);
    }

    /** Whether running it ahead of an earlier part would change which arguments of a foreign function are bound. */
    boolean mustFollow(JoinPart other, Set<Var> bound) {
        return other.position < position
                && (!Collections.disjoint(Variables.without(other.foreignUnbound, bound), visible)
                        || !bound.containsAll(takenFrom(other)));
    }

    /** The foreign arguments that an earlier part binds. Those that it binds for that part's calls are not. */
    private Set<Var> takenFrom(JoinPart earlier) {
        return Variables.without(Variables.common(foreign, earlier.visible), Variables.common(earlier.wanted, certain));
    }
}
