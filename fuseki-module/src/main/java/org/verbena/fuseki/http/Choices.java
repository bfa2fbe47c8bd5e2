package org.verbena.fuseki.http;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.verbena.store.VerbenaException;

/** Reads an enum's constant from its lower-case name in a request. */
public final class Choices {
    private Choices() {}

    public static <E extends Enum<E>> E of(Class<E> type, String field, @Nullable String text) {
        return Arrays.stream(type.getEnumConstants())
                .filter(choice -> choice.name().equalsIgnoreCase(text))
                .findFirst()
                .orElseThrow(() -> new VerbenaException("'" + field + "' must be one of "
                        + Arrays.stream(type.getEnumConstants())
                                .map(choice -> choice.name().toLowerCase(Locale.ROOT))
                                .collect(Collectors.joining(", "))
                        + "."));
    }
}
