package org.verbena.training.compatibility.evaluation;

import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
import org.verbena.compatibility.Model;

/** A table of figures as plain text. */
final class TextTable {
    private static final int LABEL_WIDTH = 36;
    private static final int CELL_WIDTH = 10;

    private final StringBuilder text = new StringBuilder();

    TextTable(String title, List<String> headings) {
        text.append(title).append('\n');
        row("", headings);
    }

    /** A double has three decimals, or is a dash where it is undefined. */
    TextTable row(String label, List<?> cells) {
        text.append(StringUtils.rightPad(label, LABEL_WIDTH));
        cells.forEach(cell -> text.append(StringUtils.leftPad(format(cell), CELL_WIDTH)));
        text.append('\n');
        return this;
    }

    static String heading(Model model) {
        return model.name().toLowerCase(Locale.ROOT);
    }

    String text() {
        return text + "\n";
    }

    private static String format(Object cell) {
        if (cell instanceof Double figure) {
            return figure.isNaN() ? "-" : String.format(Locale.ROOT, "%.3f", figure);
        }
        return cell.toString();
    }
}
