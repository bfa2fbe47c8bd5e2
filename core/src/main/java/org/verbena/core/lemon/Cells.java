package org.verbena.core.lemon;

import java.util.regex.Pattern;

/** Keeps a TSV cell from being taken for a formula or a quotation, by the apostrophe that spreadsheets use for text. */
final class Cells {
    private static final Pattern RISKY = Pattern.compile("[\\s\\p{Z}]*[=+\\-@＝＋－＠\"']");

    private Cells() {}

    static String asText(String value) {
        String line = LemonLiterals.writable(value);
        return RISKY.matcher(line).lookingAt() ? "'" + line : line;
    }

    static String value(String cell) {
        return cell.startsWith("'") && RISKY.matcher(cell.substring(1)).lookingAt() ? cell.substring(1) : cell;
    }
}
