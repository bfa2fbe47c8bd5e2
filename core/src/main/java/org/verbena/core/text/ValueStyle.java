package org.verbena.core.text;

import org.jspecify.annotations.Nullable;
import org.verbena.english.name.ValueRole;
import org.verbena.english.value.Unit;

/**
 * What a property tells about its values.
 *
 * @param unit that of numbers which bring none
 */
record ValueStyle(ValueRole role, @Nullable Unit unit) {
    /** For a value on its own. */
    static final ValueStyle NONE = new ValueStyle(ValueRole.UNKNOWN, null);
}
