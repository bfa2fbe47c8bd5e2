package org.verbena.compatibility.signals;

import static java.util.Collections.disjoint;

import java.util.Set;
import org.verbena.compatibility.meaning.Vectors;
import org.verbena.english.Kind;

/** What is known of a concept as the subject of a relation. */
public enum RelationSignal {
    /** The logarithm of how much better its kind suits the relation than a class's usually does. */
    SUITS_KIND,
    /** The same as a difference, which tells more apart among the kinds that suit. */
    KIND_GAIN,
    /** The relation's name suits anything. */
    UNIVERSAL,
    /** The relation links things of one kind, and this class is in its range. */
    PEER,
    /** The same, and this class is of another kind than the range. A part need not be of its whole's kind. */
    NO_PEER,
    /** The relation's name gives its subject the other side of a scale, as "aunt of" does for a man. */
    OPPOSED,
    /** How much more than usual the classes beside and above it speak of the relation or its values. */
    HOSTS,
    /** The relation's name or its range's names this class as the subject (1), or another (-1). */
    NAMED,
    /** The same for the relation's comment. */
    MENTIONED,
    /** The same for the range of the relation's converse, as that of "written by" does for "writes". */
    CONVERSE_RANGE,
    /** The class's comment uses a word of the relation's name. */
    DESCRIBED,
    /** How much closer its names are to the relation's than usual, unless that is because it is the object. */
    CLOSENESS,
    /** Classes that properties point to tend to have properties too. */
    USED_AS_RANGE,
    /** General classes are the subjects of more relations. */
    GENERALITY,
    /** Qualities, quantities and times are values, and seldom subjects. */
    IS_VALUE,
    /** The margin for its name with its ancestors', less the usual one. */
    DRCOMP;

    private static final int COUNT = values().length;

    /** The values of all the signals, in their order. */
    public static double[] of(ConceptProfile subject, RelationProfile relation) {
        double[] values = new double[COUNT];
        ConceptProfile.Position position = subject.position();
        RelationProfile.Hints hints = relation.hints();
        RelationProfile.Usual usual = relation.usual();
        boolean namedAsObject = !disjoint(subject.heads(), relation.values().nouns());
        boolean inRange = !disjoint(position.lineage(), relation.values().classes());
        boolean isObject = namedAsObject || inRange;
        boolean peers = relation.values().peers();
        double fit = subject.kinds().overlap(relation.fit());
        for (RelationSignal signal : values()) {
            values[signal.ordinal()] = switch (signal) {
                case SUITS_KIND -> Math.log((fit + 0.05) / (usual.fit() + 0.05));
                case KIND_GAIN -> fit - usual.fit();
                case UNIVERSAL -> relation.universal() ? 1 : 0;
                case PEER -> peers && inRange ? 1 : 0;
                case NO_PEER ->
                    peers && !inRange && !relation.words().contains("part") ? 1 - likeness(subject, relation) : 0;
                case OPPOSED -> subject.contrasts().oppose(hints.role()) ? 1 : 0;
                case HOSTS -> hints.hosts().share(subject) - usual.hosting();
                case NAMED -> answers(subject.heads(), hints.named());
                case MENTIONED -> answers(subject.heads(), hints.mentioned());
                case CONVERSE_RANGE -> answers(position.lineage(), hints.converseRanges());
                case DESCRIBED -> namedAsObject || disjoint(subject.described(), relation.words()) ? 0 : 1;
                case CLOSENESS -> isObject ? 0 : 3 * (closeness(subject, relation) - usual.closeness());
                case USED_AS_RANGE -> Math.sqrt(position.asRange());
                case GENERALITY -> Math.sqrt(position.below());
                case IS_VALUE -> subject.kinds().weight(Kind.CONDITION, Kind.TIME);
                case DRCOMP ->
                    (relation.encoding().code().score(subject.encoding().lineageSubject()) - usual.margin()) / 2;
            };
        }
        return values;
    }

    private static double likeness(ConceptProfile subject, RelationProfile relation) {
        double best = 0;
        for (ConceptProfile range : relation.values().concepts()) {
            best = Math.max(best, subject.kinds().overlap(range.kinds().asFit()));
        }
        return best;
    }

    private static double closeness(ConceptProfile subject, RelationProfile relation) {
        return Vectors.dot(
                subject.encoding().lineageVector(), relation.encoding().contextVector());
    }

    private static <T> int answers(Set<T> own, Set<T> wanted) {
        if (wanted.isEmpty()) {
            return 0;
        }
        return disjoint(own, wanted) ? -1 : 1;
    }
}
