package org.verbena.core.compatibility.signals;

import static java.util.Collections.disjoint;

import java.util.List;
import org.verbena.core.compatibility.meaning.Kind;
import org.verbena.core.compatibility.meaning.NounSense;

/** What is known of two concepts. Each signal is the same in either order. */
public enum ConceptSignal {
    /** The logarithm of the chance that they are of one broad kind, or of like kinds. */
    SAME_KIND,
    /** Roles overlap, where kinds of thing rarely do. */
    BOTH_PEOPLE,
    BOTH_ORGANISATIONS,
    BOTH_PLACES,
    /** They stand on different sides of a scale, as "male" and "female" or "red" and "white" do. */
    OPPOSED,
    /** One only qualifies a noun that the other falls under, as "used car" does for "estate", so it cuts across. */
    QUALIFIED,
    /** One is a child of an ancestor of the other. */
    BRANCHES_OFF,
    SIBLINGS,
    /** How many of two related classes have no subclasses. */
    LEAVES,
    /** WordNet has one name as a kind of the other. */
    HYPERNYM,
    DISCOMP;

    private static final int COUNT = values().length;

    /** The values of all the signals, in their order. */
    public static double[] of(Concept a, Concept b) {
        double[] values = new double[COUNT];
        double unopposed = a.contrasts().oppose(b.contrasts()) ? 0 : 1;
        for (ConceptSignal signal : values()) {
            values[signal.ordinal()] = switch (signal) {
                case SAME_KIND ->
                    Math.log(0.02
                            + (a.nearKinds().overlap(b.kinds()) + b.nearKinds().overlap(a.kinds())) / 2);
                case BOTH_PEOPLE -> unopposed * both(a, b, Kind.PERSON, Kind.PERSON);
                case BOTH_ORGANISATIONS -> both(a, b, Kind.ORGANISATION, Kind.ORGANISATION);
                case BOTH_PLACES -> both(a, b, Kind.REGION, Kind.BUILDING);
                case OPPOSED -> 1 - unopposed;
                case QUALIFIED ->
                    qualifies(a, b) || qualifies(b, a) ? unopposed * (1 - both(a, b, Kind.QUALITY, Kind.IDEA)) : 0;
                case BRANCHES_OFF -> branchesOff(a, b) || branchesOff(b, a) ? 1 : 0;
                case SIBLINGS -> disjoint(a.position().parents(), b.position().parents()) ? 0 : 1;
                case LEAVES -> disjoint(a.position().lineage(), b.position().lineage()) ? 0 : leaf(a) + leaf(b);
                case HYPERNYM -> Math.max(under(a, b), under(b, a));
                case DISCOMP -> a.discomp(b) / 3;
            };
        }
        return values;
    }

    private static double both(Concept a, Concept b, Kind first, Kind last) {
        return a.kinds().weight(first, last) * b.kinds().weight(first, last);
    }

    private static boolean qualifies(Concept a, Concept b) {
        return !a.name().modifiers().isEmpty() && b.heads().contains(a.name().head());
    }

    private static boolean branchesOff(Concept a, Concept b) {
        return !disjoint(b.position().lineage(), a.position().parents());
    }

    private static int leaf(Concept concept) {
        return concept.position().below() == 0 ? 1 : 0;
    }

    /** Rarer senses count less. */
    private static double under(Concept below, Concept above) {
        if (!above.name().modifiers().isEmpty()) {
            return 0;
        }
        List<NounSense> lower = below.name().senses();
        List<NounSense> upper = above.name().senses();
        double best = 0;
        for (int i = 0; i < lower.size(); i++) {
            for (int j = 0; j < upper.size(); j++) {
                if (lower.get(i).isUnder(upper.get(j))) {
                    best = Math.max(best, 2 / Math.sqrt((2.0 + i) * (2 + j)));
                }
            }
        }
        return best;
    }
}
