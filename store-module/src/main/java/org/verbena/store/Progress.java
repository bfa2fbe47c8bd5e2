package org.verbena.store;

/** Where long work reports to. Safe to call from several threads. */
public interface Progress {
    long UNKNOWN = -1;

    Progress SILENT = (name, steps) -> done -> {};

    /** Starts a stage of so many steps, or of {@link #UNKNOWN} length. */
    Stage stage(String name, long steps);

    /** Adds a line to the closing summary. */
    default void note(String line) {}

    /** Says something that must not wait for the summary. */
    default void announce(String text) {
        note(text);
    }

    /** One stage under way. */
    interface Stage extends AutoCloseable {
        void advance(long steps);

        @Override
        default void close() {}
    }
}
