package org.verbena.compatibility.signals;

import static java.util.Collections.disjoint;

import java.util.List;
import org.verbena.compatibility.meaning.NounSense;
import org.verbena.english.Kind;

/**
 * What is known of two concepts. Each signal is the same in either order. Names on different sides of a scale, as "male"
 * and "female" are, silence the signs of overlap.
 */
public enum ConceptSignal {
    /** The logarithm of the chance that they are of one broad kind, or of like kinds. */
    SAME_KIND,
    /** Roles overlap, where kinds of thing rarely do. */
    BOTH_PEOPLE,
    BOTH_ORGANISATIONS,
    /** Regions overlap. A landform only does with a coined class: a "lake" is a "holiday spot", but no "hill" or "town". */
    BOTH_AREAS,
    BOTH_EVENTS,
    /** One only qualifies a noun that the other falls under, as "used car" does for "estate", so it cuts across. */
    QUALIFIED,
    /** The same, and its ancestors bring in no noun that the other lacks. */
    ONLY_QUALIFIED,
    /** Their branches part at compounds of a shared noun, as "meat dish" and "fish dish", which name sorts of it. */
    SORTS_OF_ONE,
    /** Under their nearest shared ancestor classes often have several parents, so its branches cross. */
    BRANCHES_CROSS,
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
    public static double[] of(ConceptProfile a, ConceptProfile b) {
        double[] values = new double[COUNT];
        double unopposed = a.contrasts().oppose(b.contrasts()) || oneAndMany(a, b) || oneAndMany(b, a) ? 0 : 1;
        boolean coined = a.name().words().size() > 1 || b.name().words().size() > 1;
        boolean related = !disjoint(a.position().lineage(), b.position().lineage());
        double qualified =
                qualifies(a, b) || qualifies(b, a) ? unopposed * (1 - both(a, b, Kind.QUALITY, Kind.IDEA)) : 0;
        for (ConceptSignal signal : values()) {
            values[signal.ordinal()] = switch (signal) {
                case SAME_KIND ->
                    Math.log(0.02
                            + (0.5 + unopposed / 2)
                                    * (a.nearKinds().overlap(b.kinds())
                                            + b.nearKinds().overlap(a.kinds()))
                                    / 2);
                case BOTH_PEOPLE -> unopposed * both(a, b, Kind.PERSON, Kind.PERSON);
                case BOTH_ORGANISATIONS -> unopposed * both(a, b, Kind.ORGANISATION, Kind.ORGANISATION);
                case BOTH_AREAS -> unopposed * both(a, b, Kind.REGION, coined ? Kind.LANDFORM : Kind.REGION);
                case BOTH_EVENTS -> both(a, b, Kind.EVENT, Kind.EVENT);
                case QUALIFIED -> qualified;
                case ONLY_QUALIFIED ->
                    b.heads().containsAll(a.heads()) || a.heads().containsAll(b.heads()) ? qualified : 0;
                case SORTS_OF_ONE ->
                    related && isSort(a, b) && isSort(b, a) ? 1 - both(a, b, Kind.PERSON, Kind.PERSON) : 0;
                case BRANCHES_CROSS -> unopposed * Math.max(crossing(a, b), crossing(b, a));
                case BRANCHES_OFF -> branchesOff(a, b) || branchesOff(b, a) ? unopposed : 0;
                case SIBLINGS -> disjoint(a.position().parents(), b.position().parents()) ? 0 : unopposed;
                case LEAVES -> related ? leaf(a) + leaf(b) : 0;
                case HYPERNYM -> unopposed * Math.max(under(a, b), under(b, a));
                case DISCOMP -> a.discomp(b) / 3;
            };
        }
        return values;
    }

    private static double both(ConceptProfile a, ConceptProfile b, Kind first, Kind last) {
        return a.kinds().weight(first, last) * b.kinds().weight(first, last);
    }

    /** Hierarchies put people and organisations side by side as agents, yet nobody is both. */
    private static boolean oneAndMany(ConceptProfile a, ConceptProfile b) {
        return a.kinds().weight(Kind.PERSON) * b.kinds().weight(Kind.ORGANISATION) > 0.6;
    }

    private static boolean qualifies(ConceptProfile a, ConceptProfile b) {
        return !a.name().modifiers().isEmpty() && b.heads().contains(a.name().head());
    }

    /** Whether the highest ancestor of the first that the second lacks is a compound of a noun of the second's. */
    private static boolean isSort(ConceptProfile a, ConceptProfile b) {
        String head = "";
        for (ConceptProfile.Step step : a.position().steps()) {
            if (!b.position().lineage().contains(step.type())) {
                head = step.compoundHead();
            }
        }
        return b.heads().contains(head);
    }

    private static double crossing(ConceptProfile a, ConceptProfile b) {
        for (ConceptProfile.Step step : a.position().steps()) {
            if (b.position().lineage().contains(step.type())) {
                return step.crossing();
            }
        }
        return 0;
    }

    private static boolean branchesOff(ConceptProfile a, ConceptProfile b) {
        return !disjoint(b.position().lineage(), a.position().parents());
    }

    private static int leaf(ConceptProfile concept) {
        return concept.position().below() == 0 ? 1 : 0;
    }

    /** Rarer senses count less. */
    private static double under(ConceptProfile below, ConceptProfile above) {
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
