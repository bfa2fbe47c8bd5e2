package org.verbena.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs the command as a user does: in this process for speed, or as the packaged product. */
public final class Cli {
    public static final Path ROOT = Path.of(System.getProperty("verbena.root"));

    private static final Duration PATIENCE = Duration.ofMinutes(15);

    private Cli() {}

    public record Result(int exit, String out, String err) {
        public Result succeeded() {
            assertThat(exit).as(err).isZero();
            return this;
        }

        /** Checks for a failure that is a message with these parts, and no stack trace. */
        public Result failedWith(String... parts) {
            assertThat(exit).as(err).isNotZero();
            assertThat(err).contains(parts).doesNotContain("\tat ");
            return this;
        }
    }

    public static synchronized Result run(Object... arguments) {
        PrintStream realOut = System.out;
        PrintStream realErr = System.err;
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        System.setOut(new PrintStream(out, true, UTF_8));
        System.setErr(new PrintStream(err, true, UTF_8));
        try {
            int exit = Verbena.execute(Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
            return new Result(exit, out.toString(UTF_8), err.toString(UTF_8));
        } finally {
            System.setOut(realOut);
            System.setErr(realErr);
        }
    }

    /** Starts the packaged product, which only integration tests have. */
    public static Running start(Object... arguments) {
        return start(command(arguments));
    }

    public static Running start(ProcessBuilder command) {
        try {
            return new Running(command.start());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The packaged product's command, for a test to change its folder or environment. */
    public static ProcessBuilder command(Object... arguments) {
        Stream<Object> words = Stream.concat(Stream.of(ROOT.resolve("cli/src/dist/bin/verbena")), Stream.of(arguments));
        ProcessBuilder command = new ProcessBuilder(words.map(String::valueOf).toArray(String[]::new));
        command.environment()
                .putAll(Map.of(
                        "VERBENA_LIB", ROOT.resolve("cli/target/lib").toString(),
                        "JAVA_HOME", System.getProperty("java.home"),
                        "JAVA_OPTS", "-Xmx2g -XX:TieredStopAtLevel=1"));
        return command;
    }

    public static final class Running implements AutoCloseable {
        private final Process process;
        private final ByteArrayOutputStream out = new ByteArrayOutputStream();
        private final ByteArrayOutputStream err = new ByteArrayOutputStream();
        private final CompletableFuture<Void> drained;

        private Running(Process process) {
            this.process = process;
            this.drained =
                    CompletableFuture.allOf(drain(process.getInputStream(), out), drain(process.getErrorStream(), err));
        }

        public boolean isAlive() {
            return process.isAlive();
        }

        /** Waits until standard output or standard error holds a match. */
        public MatchResult awaitOutput(String regex) {
            Pattern pattern = Pattern.compile(regex);
            Instant deadline = Instant.now().plus(PATIENCE);
            while (true) {
                boolean over = drained.isDone() || Instant.now().isAfter(deadline);
                String output = out.toString(UTF_8) + err.toString(UTF_8);
                Matcher match = pattern.matcher(output);
                if (match.find()) {
                    return match.toMatchResult();
                }
                assertThat(over)
                        .as("Gave up waiting for %s in:%n%s", regex, output)
                        .isFalse();
                LockSupport.parkNanos(Duration.ofMillis(10).toNanos());
            }
        }

        public Result await() {
            process.onExit()
                    .thenCompose(ended -> drained)
                    .orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS)
                    .join();
            return new Result(process.exitValue(), out.toString(UTF_8), err.toString(UTF_8));
        }

        /** Ends the process as {@code kill -9} does. */
        public Result kill() {
            process.toHandle().destroyForcibly();
            return await();
        }

        /** Ends the process as {@code kill} does. */
        @Override
        public void close() {
            process.toHandle().destroy();
            await();
        }

        private static CompletableFuture<Void> drain(InputStream from, ByteArrayOutputStream to) {
            Runnable copy = () -> {
                try (from) {
                    from.transferTo(to);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            };
            return CompletableFuture.runAsync(copy, task -> new Thread(task).start());
        }
    }
}
