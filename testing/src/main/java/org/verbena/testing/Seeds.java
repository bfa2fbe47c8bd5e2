package org.verbena.testing;

import java.util.Optional;
import java.util.Random;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/**
 * Seeds the random tests. By default each has a fixed seed, so a run repeats. {@code -Dverbena.seed=fresh} draws a new
 * one and prints it, and {@code -Dverbena.seed=NUMBER} repeats such a run. jqwik loads this class as a service.
 */
public final class Seeds implements AroundPropertyHook {
    private static final Optional<Long> CHOSEN = chosen(System.getProperty("verbena.seed", ""));

    /** For a test that draws its own numbers. */
    public static Random random() {
        return new Random(CHOSEN.orElse(1L));
    }

    @Override
    public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property) {
        String fixed = context.attributes().seed().orElse("1");
        context.attributes().setSeed(CHOSEN.map(String::valueOf).orElse(fixed));
        return property.execute();
    }

    @Override
    public PropagationMode propagateTo() {
        return PropagationMode.ALL_DESCENDANTS;
    }

    private static Optional<Long> chosen(String setting) {
        if (setting.isEmpty()) {
            return Optional.empty();
        }
        long seed = setting.equals("fresh") ? new Random().nextLong() : Long.parseLong(setting);
        System.out.println("Random tests run with -Dverbena.seed=" + seed);
        return Optional.of(seed);
    }
}
