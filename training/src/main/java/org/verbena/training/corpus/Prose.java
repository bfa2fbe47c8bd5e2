package org.verbena.training.corpus;

import java.util.List;
import org.apache.commons.lang3.StringUtils;

/**
 * The running text of a file that has markup or layout.
 *
 * @param titles what the file calls itself, the likeliest first
 * @param blocks its paragraphs, list items and table cells, none of which continues another's sentence
 */
record Prose(List<String> titles, List<String> blocks) {
    /** Soft hyphens and the like, which would split a word. */
    private static final String INVISIBLE = "\u00AD\u200B\u2060\uFEFF";

    /** A paragraph in which only the forced line breaks that end a sentence are left. */
    static String unwrapped(String paragraph) {
        String visible = StringUtils.replaceChars(paragraph, INVISIBLE, "").replace('\u2011', '-');
        StringBuilder joined = new StringBuilder();
        String previous = "";
        for (String raw : StringUtils.split(visible, '\n')) {
            String line = StringUtils.normalizeSpace(raw);
            joined.append(TextFormat.isWrapped(previous, line) ? ' ' : '\n').append(line);
            previous = line;
        }
        return joined.toString().strip();
    }
}
