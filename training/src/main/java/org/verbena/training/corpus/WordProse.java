package org.verbena.training.corpus;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apache.poi.xwpf.usermodel.IBodyElement;
import org.apache.poi.xwpf.usermodel.XWPFDocument;
import org.apache.poi.xwpf.usermodel.XWPFParagraph;
import org.apache.poi.xwpf.usermodel.XWPFRun;
import org.apache.poi.xwpf.usermodel.XWPFSDT;
import org.apache.poi.xwpf.usermodel.XWPFStyle;
import org.apache.poi.xwpf.usermodel.XWPFStyles;
import org.apache.poi.xwpf.usermodel.XWPFTable;

/** Takes the running text from the body of a .docx file, with its tracked changes accepted. */
final class WordProse {
    private static final Pattern TITLE_STYLE = Pattern.compile("(?i)title|heading ?1");
    private static final Pattern NOT_PROSE_STYLE =
            Pattern.compile("(?i)(sub)?title|heading ?\\d|toc.*|(source ?)?code|html ?preformatted");

    /** What POI writes for the mark of a note. */
    private static final Pattern NOTE_MARK = Pattern.compile("\\[(foot|end)noteRef:-?\\d+]");

    private final List<String> blocks = new ArrayList<>();
    private String heading = "";

    private WordProse() {}

    static Prose of(byte[] content) throws IOException {
        try (XWPFDocument word = new XWPFDocument(new ByteArrayInputStream(content))) {
            WordProse prose = new WordProse();
            word.getBodyElements().forEach(prose::add);
            String title = word.getProperties().getCoreProperties().getTitle();
            return new Prose(List.of(StringUtils.defaultString(title), prose.heading), prose.blocks);
        }
    }

    private void add(IBodyElement element) {
        if (element instanceof XWPFTable table) {
            table.getRows().stream()
                    .flatMap(row -> row.getTableCells().stream())
                    .flatMap(cell -> cell.getBodyElements().stream())
                    .forEach(this::add);
        } else if (element instanceof XWPFSDT control && control.getContent() != null) {
            // A table of contents is such a control too, and has a tab before each page number.
            control.getContent()
                    .getText()
                    .lines()
                    .filter(line -> !line.contains("\t"))
                    .forEach(this::addBlock);
        } else if (element instanceof XWPFParagraph paragraph) {
            String style = styleName(paragraph);
            String text = paragraph.getRuns().stream()
                    .filter(run -> run.getCTR().sizeOfDelTextArray() == 0 && !run.isVanish() && !run.isStrikeThrough())
                    .map(XWPFRun::text)
                    .collect(Collectors.joining());
            if (heading.isBlank() && TITLE_STYLE.matcher(style).matches()) {
                heading = text;
            } else if (!NOT_PROSE_STYLE.matcher(style).matches()) {
                addBlock(text);
            }
        }
    }

    /** Tabs lay out columns, so they part sentences. */
    private void addBlock(String text) {
        for (String column : StringUtils.split(NOTE_MARK.matcher(text).replaceAll(""), '\t')) {
            blocks.add(Prose.unwrapped(column));
        }
    }

    /** Word translates a style's id, but not its name. */
    private static String styleName(XWPFParagraph paragraph) {
        String id = StringUtils.defaultString(paragraph.getStyle());
        XWPFStyles styles = paragraph.getDocument().getStyles();
        XWPFStyle style = styles == null || id.isEmpty() ? null : styles.getStyle(id);
        return style == null || style.getName() == null ? id : style.getName();
    }
}
