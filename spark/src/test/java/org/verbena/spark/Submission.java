package org.verbena.spark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.apache.spark.launcher.JavaModuleOptions;

/** One run of spark-submit with the packaged jar, on a cluster of two executor processes that listens on loopback. */
final class Submission implements AutoCloseable {
    private static final Path TARGET = Path.of(System.getProperty("verbena.root"), "spark", "target");
    private static final int PATIENCE_MINUTES = 10;

    private final Path log;
    private final Process driver;

    Submission(Path folder, Object... arguments) throws IOException {
        Path home = TARGET.resolve("spark-home");
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of(JavaModuleOptions.defaultModuleOptionArray()));
        command.addAll(List.of("-Xmx1g", "-XX:TieredStopAtLevel=1", "-cp", home.resolve("jars") + "/*"));
        command.addAll(List.of("org.apache.spark.deploy.SparkSubmit", "--master", "local-cluster[2,1,1024]"));
        for (String setting : List.of(
                "spark.ui.enabled=false",
                "spark.driver.host=127.0.0.1",
                "spark.driver.bindAddress=127.0.0.1",
                "spark.scheduler.minRegisteredResourcesRatio=1",
                "spark.locality.wait=0",
                "spark.executor.extraJavaOptions=-XX:TieredStopAtLevel=1",
                "spark.local.dir=" + folder)) {
            command.addAll(List.of("--conf", setting));
        }
        command.add(TARGET.resolve("verbena-spark.jar").toString());
        Arrays.stream(arguments).map(Object::toString).forEach(command::add);
        log = Files.createTempFile(folder, "driver", ".log");
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
        builder.environment()
                .putAll(Map.of(
                        "SPARK_HOME", home.toString(),
                        "SPARK_SCALA_VERSION", "2.13",
                        "SPARK_LOCAL_IP", "127.0.0.1",
                        "SPARK_LOCAL_HOSTNAME", "127.0.0.1"));
        driver = builder.start();
    }

    String output() throws IOException {
        return Files.readString(log);
    }

    void awaitOutput(String text) throws IOException, InterruptedException {
        long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(PATIENCE_MINUTES);
        while (!output().contains(text)) {
            if (driver.waitFor(100, TimeUnit.MILLISECONDS) || System.nanoTime() > deadline) {
                throw new AssertionError("Spark never said '" + text + "':\n" + output());
            }
        }
    }

    /** The workers run inside the driver's process, so its children are the executors. */
    List<ProcessHandle> executors() {
        return driver.children()
                .filter(child -> child.info().command().orElse("").endsWith("java"))
                .toList();
    }

    int exitCode() throws IOException, InterruptedException {
        if (!driver.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES)) {
            throw new AssertionError("Spark did not finish:\n" + output());
        }
        return driver.exitValue();
    }

    @Override
    public void close() {
        List<ProcessHandle> children = driver.descendants().toList();
        driver.destroyForcibly();
        children.forEach(ProcessHandle::destroyForcibly);
    }
}
