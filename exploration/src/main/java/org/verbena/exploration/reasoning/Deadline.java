package org.verbena.exploration.reasoning;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import org.apache.jena.query.QueryCancelledException;
import org.verbena.store.VerbenaException;

/** When the reasoning for one request must stop. */
public final class Deadline {
    private static final String PROPERTY = "verbena.reasoner.seconds";
    private static final long DEFAULT_SECONDS = 60;

    private final long start = System.nanoTime();
    private final Duration limit;
    private final BooleanSupplier cancelled;

    public Deadline(Duration limit, BooleanSupplier cancelled) {
        this.limit = limit;
        this.cancelled = cancelled;
    }

    public static Deadline standard() {
        return standard(() -> false);
    }

    public static Deadline standard(BooleanSupplier cancelled) {
        return new Deadline(Duration.ofSeconds(Long.getLong(PROPERTY, DEFAULT_SECONDS)), cancelled);
    }

    /** Throws once the time is up or the request is cancelled. */
    public void check() {
        if (cancelled.getAsBoolean()) {
            throw new QueryCancelledException();
        }
        if (isOver()) {
            String seconds =
                    BigDecimal.valueOf(limit.toMillis(), 3).stripTrailingZeros().toPlainString();
            throw new TimeUp("The reasoner did not finish within " + seconds + " s, so the query could not be checked "
                    + "against the ontology. Allow it more time with the Java option -D" + PROPERTY
                    + "=N, or have it use only "
                    + "the hierarchy, disjointness, domains and ranges with -D" + AxiomReader.BASIC_PROPERTY
                    + "=true.");
        }
    }

    /** Asked from another thread than the caller's. */
    boolean isOver() {
        return System.nanoTime() - start > limit.toNanos() || cancelled.getAsBoolean();
    }

    /** Unlike other failures, this one may not recur. */
    static final class TimeUp extends VerbenaException {
        private static final long serialVersionUID = 1L;

        TimeUp(String message) {
            super(message);
        }
    }
}
