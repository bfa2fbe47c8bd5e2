package org.verbena.training.corpus;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.verbena.english.PartOfSpeech;
import org.verbena.english.Prepositions;
import org.verbena.english.WordNet;
import org.verbena.english.Words;
import org.verbena.training.corpus.PdfLines.Face;
import org.verbena.training.corpus.PdfLines.Line;

/** Joins a PDF's lines into paragraphs. The file marks none, so size, spacing and wording decide. */
final class PdfProse {
    /** Of the body's size, from which a line is a heading. */
    private static final float HEADING_SIZE = 1.15f;

    /** Of the usual distance between lines, from which a new paragraph starts. */
    private static final float PARAGRAPH_GAP = 1.3f;

    /** Of its neighbours' width, from which a line reaches the margin. */
    private static final float FULL_WIDTH = 0.75f;

    private static final int SHORTEST_FULL_LINE = 25;

    /** How many lines at the top and at the foot of a page may be its header and footer. */
    private static final int MARGIN_LINES = 2;

    private static final Set<String> NEVER_LAST =
            Words.setOf("a an the and or is was are were has had its his her their");
    private static final Set<String> HYPHENATED_PREFIXES = Words.setOf("co ex non vice self");
    private static final Pattern PAGE_NUMBER =
            Pattern.compile("(?i)[-\u2013 ]*(page )?\\d+( ?(of|/) ?\\d+)?[-\u2013 ]*");
    private static final Pattern DIGITS = Pattern.compile("\\d+");
    private static final String BULLETS = "\u2022\u25E6\u25AA\u25CF\uF0B7";
    private static final String HYPHENS = "-\u2010\u00AD";

    private PdfProse() {}

    static Prose of(PdfLines pdf) {
        float bodySize = commonest(pdf.lines(), line -> Math.round(2 * line.size())) / 2f;
        Face bodyFace = commonest(pdf.lines(), Line::face);
        List<Line> lines = withoutMargins(pdf.lines());
        float spacing = spacing(lines);
        List<String> blocks = new ArrayList<>();
        StringBuilder block = new StringBuilder();
        for (int at = 0; at < lines.size(); at++) {
            Line line = lines.get(at);
            boolean heading = line.size() > HEADING_SIZE * bodySize;
            boolean code = line.face() == Face.MONOSPACED && bodyFace != Face.MONOSPACED;
            if (block.length() > 0 && (heading || code || !continues(lines, at, spacing))) {
                blocks.add(block.toString());
                block.setLength(0);
            }
            if (!heading && !code) {
                append(block, StringUtils.stripStart(line.text(), BULLETS + " "));
            }
        }
        blocks.add(block.toString());
        Line first = pdf.lines().get(0);
        boolean titled = first.size() > HEADING_SIZE * bodySize || first.face() != bodyFace;
        return new Prose(List.of(pdf.title(), titled ? first.text() : ""), blocks);
    }

    /** The value that most of the characters have. */
    private static <T extends Comparable<T>> T commonest(List<Line> lines, Function<Line, T> property) {
        return lines.stream()
                .collect(Collectors.groupingBy(
                        property, Collectors.summingInt(line -> line.text().length())))
                .entrySet()
                .stream()
                .max(Map.Entry.<T, Integer>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .orElseThrow()
                .getKey();
    }

    /** Leaves out page numbers and recurring headers, which would cut a sentence that runs on to the next page. */
    private static List<Line> withoutMargins(List<Line> lines) {
        Map<String, Set<Integer>> pages = IntStream.range(0, lines.size())
                .filter(at -> isInMargin(lines, at))
                .mapToObj(lines::get)
                .collect(
                        Collectors.groupingBy(PdfProse::marginKey, Collectors.mapping(Line::page, Collectors.toSet())));
        return IntStream.range(0, lines.size())
                .filter(at -> !isInMargin(lines, at)
                        || !(PAGE_NUMBER.matcher(lines.get(at).text()).matches()
                                || pages.getOrDefault(marginKey(lines.get(at)), Set.of())
                                                .size()
                                        > 1))
                .mapToObj(lines::get)
                .toList();
    }

    /** Whether a line is among its page's first or last, and is set apart from the text. */
    private static boolean isInMargin(List<Line> lines, int at) {
        Line line = lines.get(at);
        boolean outer = at < MARGIN_LINES
                || at + MARGIN_LINES >= lines.size()
                || lines.get(at - MARGIN_LINES).page() != line.page()
                || lines.get(at + MARGIN_LINES).page() != line.page();
        return outer && isApart(lines, at - 1, line) && isApart(lines, at + 1, line);
    }

    private static boolean isApart(List<Line> lines, int other, Line line) {
        if (other < 0 || other >= lines.size() || lines.get(other).page() != line.page()) {
            return true;
        }
        float distance = Math.abs(lines.get(other).y() - line.y());
        return distance > 2 * line.size() || line.cell();
    }

    private static String marginKey(Line line) {
        return Math.round(line.y()) + " " + DIGITS.matcher(line.text()).replaceAll("");
    }

    /** The distance between the lines of a paragraph, in font sizes: the lower quartile of all distances. */
    private static float spacing(List<Line> lines) {
        double[] distances = IntStream.range(1, lines.size())
                .mapToDouble(at -> distance(lines.get(at - 1), lines.get(at)))
                .filter(distance -> distance > 0.9)
                .sorted()
                .toArray();
        return distances.length == 0 ? 1 : (float) distances[distances.length / 4];
    }

    /** Zero across pages, and negative at the top of a new column. */
    private static float distance(Line above, Line below) {
        return above.page() == below.page() ? (below.y() - above.y()) / below.size() : 0;
    }

    private static boolean continues(List<Line> lines, int at, float spacing) {
        Line previous = lines.get(at - 1);
        Line line = lines.get(at);
        if (previous.cell()
                || line.cell()
                || Math.max(previous.size(), line.size()) > HEADING_SIZE * Math.min(previous.size(), line.size())
                || BULLETS.indexOf(line.text().charAt(0)) >= 0
                || distance(previous, line) > PARAGRAPH_GAP * spacing) {
            return false;
        }
        if (Character.isLowerCase(line.text().charAt(0)) || isUnfinished(previous.text())) {
            return true;
        }
        float margin = Math.max(line.width(), at > 1 ? lines.get(at - 2).width() : 0);
        return previous.face() == line.face()
                && previous.size() < line.size() + 0.5
                && previous.text().length() >= SHORTEST_FULL_LINE
                && previous.width() >= FULL_WIDTH * margin;
    }

    private static boolean isUnfinished(String line) {
        String last = line.substring(line.lastIndexOf(' ') + 1);
        return last.endsWith(",") || endsInHyphen(last) || Prepositions.contains(last) || NEVER_LAST.contains(last);
    }

    private static boolean endsInHyphen(CharSequence text) {
        int end = text.length();
        return end > 1 && HYPHENS.indexOf(text.charAt(end - 1)) >= 0 && Character.isLetter(text.charAt(end - 2));
    }

    private static void append(StringBuilder block, String line) {
        if (endsInHyphen(block) && !line.isEmpty()) {
            boolean soft = block.charAt(block.length() - 1) == '\u00AD';
            block.setLength(block.length() - 1);
            int start = block.length();
            while (start > 0 && Character.isLetter(block.charAt(start - 1))) {
                start--;
            }
            if (!soft && isCompound(block.substring(start), line.split("\\P{L}", 2)[0])) {
                block.append('-');
            }
        } else if (block.length() > 0) {
            block.append(' ');
        }
        block.append(line);
    }

    /** Whether a hyphen at a line's end is the word's own, as in "well-known" but not "found-ed". */
    private static boolean isCompound(String before, String after) {
        if (after.isEmpty() || !Character.isLowerCase(after.charAt(0))) {
            return true;
        }
        return !isWord(before + after)
                && isWord(after)
                && (HYPHENATED_PREFIXES.contains(before)
                        || (before.length() > 2 && after.length() > 3 && isWord(before)));
    }

    private static boolean isWord(String word) {
        return Prepositions.contains(word)
                || Arrays.stream(PartOfSpeech.values())
                        .anyMatch(part -> WordNet.get().has(WordNet.get().lemma(word, part), part));
    }
}
