package org.verbena.core.lexicon;

import java.util.OptionalInt;
import org.apache.jena.graph.Node;
import org.jspecify.annotations.Nullable;

/** Which of a property's phrases are wanted. Each enum's first constant is the default. */
public record PhraseRequest(
        @Nullable Node subjectClass, OptionalInt limit, Candidates candidates, Rank rank, Select select, Fits fits) {
    public static final PhraseRequest DEFAULT =
            new PhraseRequest(null, OptionalInt.empty(), Candidates.ALL, Rank.LEARNED, Select.AUTO);

    public PhraseRequest(
            @Nullable Node subjectClass, OptionalInt limit, Candidates candidates, Rank rank, Select select) {
        this(subjectClass, limit, candidates, rank, select, Fits.AUTO);
    }

    /** The likeliest phrases, whatever their fit. */
    public static PhraseRequest best(int limit) {
        return new PhraseRequest(null, OptionalInt.of(limit), Candidates.ALL, Rank.LEARNED, Select.AUTO);
    }

    public PhraseRequest forClass(@Nullable Node type) {
        return new PhraseRequest(type, limit, candidates, rank, select, fits);
    }

    public PhraseRequest with(Fits wanted) {
        return new PhraseRequest(subjectClass, limit, candidates, rank, select, wanted);
    }

    /** Which fits the phrases may have. */
    public enum Fits {
        /** The same as the property; but a limit or one of the paper's variants reads on past those. */
        AUTO,
        SAME,
        NARROWER,
        BROADER,
        /** Any of the three. */
        ANY;

        public boolean admit(Fit fit) {
            return switch (this) {
                case AUTO -> true;
                case SAME -> fit == Fit.SAME;
                case NARROWER -> fit == Fit.NARROWER;
                case BROADER -> fit == Fit.BROADER;
                case ANY -> fit != Fit.NONE;
            };
        }
    }

    /** Where the phrases may come from. */
    public enum Candidates {
        ALL,
        NAME,
        LEXICAL,
        EXTENSIONAL,
        UNION,
        INTERSECTION
    }

    /** What orders them. */
    public enum Rank {
        LEARNED,
        DOT,
        RANDOM
    }

    /** Where the list is cut. */
    public enum Select {
        AUTO,
        ALL,
        MEDIAN,
        MIDRANGE,
        Q3,
        FREQ_Q3,
        FREQ_Q3_LIMIT
    }
}
