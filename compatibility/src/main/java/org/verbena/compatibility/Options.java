package org.verbena.compatibility;

/**
 * How a pair is judged.
 *
 * @param relation whether the second term is a relation even if the data has no such property, as with a plain string
 */
public record Options(Model model, boolean relation) {
    public static final Options DEFAULT = new Options(Model.COMBINED, false);
}
