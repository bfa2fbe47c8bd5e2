package org.verbena.compatibility.signals;

import static java.util.Collections.disjoint;

import java.util.List;
import org.verbena.compatibility.meaning.NounSense;
import org.verbena.english.Kind;

/**
 * The signals for a pair of concepts, each the same in either order. Most signals of overlap are 0 for names that
 * contrast, as "male" and "female" do.
 */
public enum ConceptSignal {
    /** The log probability that they are of the same kind or of similar kinds. */
    SAME_KIND,
    /** The probability that both are people. Classes of people are mostly roles, which overlap. */
    BOTH_PEOPLE,
    /** The probability that both are organisations. */
    BOTH_ORGANISATIONS,
    /**
     * The probability that both are regions. Landforms count if a name is a compound: a lake can be a "holiday spot",
     * but not a "town".
     */
    BOTH_AREAS,
    /** The probability that both are events. */
    BOTH_EVENTS,
    /** One is a modifier and a noun that the other falls under. "Used car" overlaps with most classes under "car". */
    QUALIFIED,
    /** As {@link #QUALIFIED}, and all head nouns in the lineage of one are in that of the other. */
    ONLY_QUALIFIED,
    /** Their lineages part at compounds of one noun, such as "meat dish" and "fish dish", which tend to be disjoint. */
    SISTER_COMPOUNDS,
    /** How often the classes under their nearest common ancestor have several parents. */
    MULTIPLE_INHERITANCE,
    /** One is a child of an ancestor of the other. */
    CHILD_OF_ANCESTOR,
    /** They have a parent in common. */
    SIBLINGS,
    /** How many of two related classes have no subclasses. */
    LEAVES,
    /** WordNet has one name as a hypernym of the other. */
    HYPERNYM,
    /** DISCOMP's log-odds for their names. */
    DISCOMP;

    private static final int COUNT = values().length;

    /** The values of all the signals, in their order. */
    public static double[] of(ConceptProfile a, ConceptProfile b) {
        double[] values = new double[COUNT];
        double unopposed =
                a.contrasts().oppose(b.contrasts()) || personAndOrganisation(a, b) || personAndOrganisation(b, a)
                        ? 0
                        : 1;
        boolean compound = a.name().words().size() > 1 || b.name().words().size() > 1;
        boolean related = !disjoint(a.position().lineage(), b.position().lineage());
        double qualified =
                qualifies(a, b) || qualifies(b, a) ? unopposed * (1 - both(a, b, Kind.QUALITY, Kind.IDEA)) : 0;
        for (ConceptSignal signal : values()) {
            values[signal.ordinal()] = switch (signal) {
                case SAME_KIND ->
                    Math.log(0.02
                            + (0.5 + unopposed / 2)
                                    * (a.smoothedKinds().overlap(b.kinds())
                                            + b.smoothedKinds().overlap(a.kinds()))
                                    / 2);
                case BOTH_PEOPLE -> unopposed * both(a, b, Kind.PERSON, Kind.PERSON);
                case BOTH_ORGANISATIONS -> unopposed * both(a, b, Kind.ORGANISATION, Kind.ORGANISATION);
                case BOTH_AREAS -> unopposed * both(a, b, Kind.REGION, compound ? Kind.LANDFORM : Kind.REGION);
                case BOTH_EVENTS -> both(a, b, Kind.EVENT, Kind.EVENT);
                case QUALIFIED -> qualified;
                case ONLY_QUALIFIED ->
                    b.heads().containsAll(a.heads()) || a.heads().containsAll(b.heads()) ? qualified : 0;
                case SISTER_COMPOUNDS ->
                    related && branchesAtCompound(a, b) && branchesAtCompound(b, a)
                            ? 1 - both(a, b, Kind.PERSON, Kind.PERSON)
                            : 0;
                case MULTIPLE_INHERITANCE -> unopposed * Math.max(crossing(a, b), crossing(b, a));
                case CHILD_OF_ANCESTOR -> isChildOfAncestor(a, b) || isChildOfAncestor(b, a) ? unopposed : 0;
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
    private static boolean personAndOrganisation(ConceptProfile a, ConceptProfile b) {
        return a.kinds().weight(Kind.PERSON) * b.kinds().weight(Kind.ORGANISATION) > 0.6;
    }

    private static boolean qualifies(ConceptProfile a, ConceptProfile b) {
        return !a.name().modifiers().isEmpty() && b.heads().contains(a.name().head());
    }

    /** Whether the highest ancestor of the first that the second lacks is a compound of a noun of the second's. */
    private static boolean branchesAtCompound(ConceptProfile a, ConceptProfile b) {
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

    private static boolean isChildOfAncestor(ConceptProfile a, ConceptProfile b) {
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
