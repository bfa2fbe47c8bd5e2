package org.verbena.functions.call;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An argument such as {@code "select:freq-q3"}, which picks one constant of an enum. The first is the default. */
final class Option<E extends Enum<E>> {
    private final String prefix;
    private final Map<String, E> choices = new LinkedHashMap<>();
    private final E standard;

    Option(String name, Class<E> type) {
        this.prefix = name + ":";
        this.standard = type.getEnumConstants()[0];
        for (E choice : type.getEnumConstants()) {
            choices.put(prefix + choice.name().toLowerCase(Locale.ROOT).replace('_', '-'), choice);
        }
    }

    E standard() {
        return standard;
    }

    /** Null if the text is not about this option. */
    @Nullable
    E choice(String text) {
        E choice = choices.get(text);
        if (choice == null && text.startsWith(prefix)) {
            throw new UnusableArgument("the option \"" + text + "\" is none of " + String.join(", ", choices.keySet()));
        }
        return choice;
    }
}
