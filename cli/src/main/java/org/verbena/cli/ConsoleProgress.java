package org.verbena.cli;

import java.io.PrintStream;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CopyOnWriteArrayList;
import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarConsumer;
import me.tongfei.progressbar.ProgressBarStyle;
import org.verbena.store.Progress;

/** Shows a bar for each stage on standard error, and the notes when it is closed. A log gets a line now and then. */
public final class ConsoleProgress implements Progress, AutoCloseable {
    private static final int WIDTH = 79;
    private static final int NAME_WIDTH = 26;
    private static final Duration ON_TERMINAL = Duration.ofMillis(200);
    private static final Duration IN_LOG = Duration.ofSeconds(30);

    private final PrintStream err = System.err;

    @SuppressWarnings("SystemConsoleNull") // Java 17 has no other test. Java 22 to 24 then draw bars in a log too.
    private final boolean terminal = System.console() != null;

    private final List<String> notes = new CopyOnWriteArrayList<>();
    private String lastLogged = "";

    @Override
    public Stage stage(String name, long steps) {
        ProgressBarConsumer display = terminal
                ? new ConsoleProgressBarConsumer(err, WIDTH)
                : new DelegatingProgressBarConsumer(this::log, WIDTH);
        ProgressBar bar = new ProgressBarBuilder()
                .setTaskName(String.format(Locale.ROOT, "%-" + NAME_WIDTH + "s", name))
                .setInitialMax(steps)
                .setStyle(ProgressBarStyle.ASCII)
                .setConsumer(display)
                .hideEta()
                .setUpdateIntervalMillis((int) (terminal ? ON_TERMINAL : IN_LOG).toMillis())
                .build();
        return new Stage() {
            @Override
            public void advance(long done) {
                bar.stepBy(done);
            }

            @Override
            public void close() {
                if (steps == UNKNOWN) {
                    bar.maxHint(bar.getCurrent());
                }
                bar.close();
            }
        };
    }

    /** A bar is drawn twice as it closes. */
    private synchronized void log(String line) {
        if (!line.equals(lastLogged)) {
            err.println(line);
        }
        lastLogged = line;
    }

    @Override
    public void note(String line) {
        notes.add(line);
    }

    @Override
    public void announce(String text) {
        err.println(text);
    }

    @Override
    public void close() {
        notes.stream().distinct().forEach(note -> err.println("  " + note));
    }
}
