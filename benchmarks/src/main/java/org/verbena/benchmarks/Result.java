package org.verbena.benchmarks;

import java.math.BigDecimal;
import java.math.MathContext;
import java.text.NumberFormat;
import java.util.Locale;

/** One line of the table: our figure, its baseline's in the same unit, and what their ratio should be. */
record Result(String work, double ours, String baseline, double theirs, String unit, Target target) {
    static final String HEADER = """
            | Work | Verbena | Baseline | Its figure | Ratio | Target | Met |
            |---|--:|---|--:|--:|---|---|""";

    String markdown() {
        double ratio = ours / theirs;
        return "| %s | %s %s | %s | %s %s | %s | %s | %s |"
                .formatted(
                        work,
                        rounded(ours),
                        unit,
                        baseline,
                        rounded(theirs),
                        unit,
                        rounded(ratio),
                        target.text(),
                        target.verdict(ratio));
    }

    /** Three significant digits. */
    private static String rounded(double value) {
        NumberFormat format = NumberFormat.getInstance(Locale.ENGLISH);
        format.setMaximumFractionDigits(6);
        return format.format(Double.isFinite(value) ? BigDecimal.valueOf(value).round(new MathContext(3)) : value);
    }

    /** The range that a ratio should be in. */
    record Target(String text, double lowest, double highest) {
        static final Target NONE = new Target("", 0, 0);

        static Target atMost(double ratio) {
            return new Target("at most " + rounded(ratio), 0, ratio);
        }

        static Target atLeast(double ratio) {
            return new Target("at least " + rounded(ratio), ratio, Double.POSITIVE_INFINITY);
        }

        String verdict(double ratio) {
            if (text.isEmpty()) {
                return "";
            }
            return ratio >= lowest && ratio <= highest ? "yes" : "**no**";
        }
    }
}
