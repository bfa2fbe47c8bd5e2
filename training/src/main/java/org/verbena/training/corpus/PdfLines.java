package org.verbena.training.corpus;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.output.ThresholdingOutputStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.fontbox.FontBoxFont;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSDocument;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObjectKey;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.filter.FilterFactory;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.apache.pdfbox.pdmodel.font.CIDFontMapping;
import org.apache.pdfbox.pdmodel.font.FontMapper;
import org.apache.pdfbox.pdmodel.font.FontMappers;
import org.apache.pdfbox.pdmodel.font.FontMapping;
import org.apache.pdfbox.pdmodel.font.PDCIDSystemInfo;
import org.apache.pdfbox.pdmodel.font.PDFontDescriptor;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.verbena.store.VerbenaException;

/** The printed lines of a PDF, in the order in which it draws them. */
record PdfLines(String title, List<Line> lines) {
    private static final int MAX_UNPACKED_MB = 256;
    private static final int MAX_CHARACTERS = 16_000_000;
    private static final int MAX_PAGE_CHARACTERS = 200_000;

    /** A gap of this many times the font's size parts two cells of a table. Justified text has smaller ones. */
    private static final float CELL_GAP = 1.8f;

    /** So does a gap of this many times the line's narrowest space, as justified text has even ones. */
    private static final float UNEVEN_GAP = 2.5f;

    /** Of the font's size. Narrower gaps are those between letters. */
    private static final float NARROWEST_SPACE = 0.2f;

    private static final Pattern BOLD = Pattern.compile("(?i)bold|black|medi|cmbx");
    private static final Pattern MONOSPACED = Pattern.compile("(?i)courier|mono(?!type)|consol|menlo|cmtt");

    static {
        FontMappers.set(new BundledFont());
    }

    /**
     * @param y its distance from the top of the page
     * @param cell whether other text stands beside it
     */
    record Line(String text, int page, float y, float width, float size, Face face, boolean cell) {}

    /** The look that all of a line has. */
    enum Face {
        PLAIN,
        BOLD,
        MONOSPACED
    }

    static PdfLines read(byte[] content) throws IOException {
        try (PDDocument pdf = Loader.loadPDF(content)) {
            checkUnpacked(pdf.getDocument());
            Collector collector = new Collector();
            collector.writeText(pdf, Writer.nullWriter());
            if (collector.lines.isEmpty()) {
                throw new VerbenaException("it holds no text. A scan needs text recognition first");
            }
            return new PdfLines(
                    StringUtils.defaultString(pdf.getDocumentInformation().getTitle()), collector.lines);
        } catch (InvalidPasswordException e) {
            throw new VerbenaException("it is encrypted. Save a copy without a password", e);
        } catch (NoClassDefFoundError e) {
            // PDFBox asks for Bouncy Castle when a file is encrypted for someone's certificate.
            throw new IOException(e);
        } catch (OutOfMemoryError e) {
            // PDFBox unpacks the file's index while loading, before it can be measured.
            throw new VerbenaException("it unpacks to more than fits in memory", e);
        }
    }

    /** PDFBox unpacks each stream whole and without a limit, so they are measured first. Images are never unpacked. */
    private static void checkUnpacked(COSDocument pdf) throws IOException {
        int left = MAX_UNPACKED_MB << 20;
        for (Map.Entry<COSObjectKey, Long> place :
                Map.copyOf(pdf.getXrefTable()).entrySet()) {
            // An object with a negative place lies within a stream, and is not one itself.
            if (place.getValue() > 0
                    && pdf.getObjectFromPool(place.getKey()).getObject() instanceof COSStream stream
                    && !COSName.IMAGE.equals(stream.getCOSName(COSName.SUBTYPE))) {
                left -= unpackedSize(stream, left);
            }
        }
    }

    private static int unpackedSize(COSStream stream, int limit) {
        List<COSName> filters = new PDStream(stream).getFilters();
        int size = 0;
        try (InputStream raw = stream.createRawInputStream()) {
            InputStream packed = raw;
            for (int i = 0; i < filters.size(); i++) {
                ByteArrayOutputStream unpacked = new ByteArrayOutputStream();
                boolean last = i == filters.size() - 1;
                ThresholdingOutputStream limited = new ThresholdingOutputStream(
                        limit,
                        full -> {
                            throw new VerbenaException(
                                    "it unpacks to more than the limit of " + MAX_UNPACKED_MB + " MB");
                        },
                        out -> last ? OutputStream.nullOutputStream() : unpacked);
                FilterFactory.INSTANCE.getFilter(filters.get(i)).decode(packed, limited, stream, i);
                size = (int) limited.getByteCount();
                packed = new ByteArrayInputStream(unpacked.toByteArray());
            }
        } catch (IOException damaged) {
            // The text may not need this stream. If it does, reading it fails.
        }
        return size;
    }

    /** Text that was drawn in one go, with its glyphs but for the spaces. */
    private record Run(String text, List<TextPosition> glyphs) {}

    private static final class Collector extends PDFTextStripper {
        private final List<Line> lines = new ArrayList<>();
        private final List<Run> runs = new ArrayList<>();
        private int characters;
        private int pageCharacters;

        @Override
        protected void processTextPosition(TextPosition glyph) {
            if (++characters > MAX_CHARACTERS || ++pageCharacters > MAX_PAGE_CHARACTERS) {
                throw new VerbenaException(String.format(
                        Locale.ROOT,
                        "it has more than the limit of %,d characters, or of %,d on a page",
                        MAX_CHARACTERS,
                        MAX_PAGE_CHARACTERS));
            }
            super.processTextPosition(glyph);
        }

        @Override
        protected void writeString(String run, List<TextPosition> positions) {
            List<TextPosition> inked = positions.stream()
                    .filter(glyph -> !glyph.getUnicode().isBlank())
                    .toList();
            if (!inked.isEmpty()) {
                runs.add(new Run(run, inked));
            }
        }

        @Override
        protected void writeLineSeparator() {
            List<TextPosition> all = glyphs(runs);
            double space = IntStream.range(1, all.size())
                    .mapToDouble(at -> gap(all.get(at - 1), all.get(at)))
                    .filter(gap -> gap > NARROWEST_SPACE)
                    .min()
                    .orElse(CELL_GAP);
            int start = 0;
            for (int end = 1; end <= runs.size(); end++) {
                if (end == runs.size() || partsCells(runs.get(end - 1), runs.get(end), space)) {
                    addLine(runs.subList(start, end), end - start < runs.size());
                    start = end;
                }
            }
            runs.clear();
        }

        @Override
        protected void endPage(PDPage page) {
            writeLineSeparator();
            pageCharacters = 0;
        }

        private static boolean partsCells(Run left, Run right, double space) {
            TextPosition last = left.glyphs().get(left.glyphs().size() - 1);
            float gap = gap(last, right.glyphs().get(0));
            // Typesetters widen the space after punctuation.
            return gap > CELL_GAP || (gap > UNEVEN_GAP * space && StringUtils.isAlphanumeric(last.getUnicode()));
        }

        private void addLine(List<Run> parts, boolean cell) {
            List<TextPosition> glyphs = glyphs(parts);
            String text =
                    StringUtils.normalizeSpace(parts.stream().map(Run::text).collect(Collectors.joining(" ")));
            TextPosition middle = glyphs.get(glyphs.size() / 2);
            float width = right(glyphs.get(glyphs.size() - 1)) - glyphs.get(0).getXDirAdj();
            Face face = allIn(glyphs, MONOSPACED) ? Face.MONOSPACED : allIn(glyphs, BOLD) ? Face.BOLD : Face.PLAIN;
            if (!text.isEmpty()) {
                lines.add(new Line(text, getCurrentPageNo(), middle.getYDirAdj(), width, size(middle), face, cell));
            }
        }

        private static List<TextPosition> glyphs(List<Run> parts) {
            return parts.stream().flatMap(run -> run.glyphs().stream()).toList();
        }

        private static boolean allIn(List<TextPosition> glyphs, Pattern fontName) {
            return glyphs.stream()
                    .map(glyph -> StringUtils.defaultString(glyph.getFont().getName()))
                    .distinct()
                    .allMatch(name -> fontName.matcher(name).find());
        }

        /** In font sizes. */
        private static float gap(TextPosition left, TextPosition next) {
            return (next.getXDirAdj() - right(left)) / size(left);
        }

        private static float right(TextPosition glyph) {
            return glyph.getXDirAdj() + glyph.getWidthDirAdj();
        }

        private static float size(TextPosition glyph) {
            return Math.abs(glyph.getYScale());
        }
    }

    /**
     * Stands in for every font that a file does not hold. By default PDFBox would scan the machine's fonts, and leave
     * a list of them in the user's home folder.
     */
    private static final class BundledFont implements FontMapper {
        private static final String RESOURCE = "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";

        /** A font keeps its place in its file, so threads cannot share one. */
        private static final ThreadLocal<TrueTypeFont> FONT = ThreadLocal.withInitial(BundledFont::load);

        @Override
        public FontMapping<TrueTypeFont> getTrueTypeFont(String name, PDFontDescriptor descriptor) {
            return new FontMapping<>(FONT.get(), false);
        }

        @Override
        public FontMapping<FontBoxFont> getFontBoxFont(String name, PDFontDescriptor descriptor) {
            return new FontMapping<>(FONT.get(), false);
        }

        @Override
        public CIDFontMapping getCIDFont(String name, PDFontDescriptor descriptor, PDCIDSystemInfo system) {
            return new CIDFontMapping(null, FONT.get(), false);
        }

        private static TrueTypeFont load() {
            try (InputStream in = Objects.requireNonNull(FontMapper.class.getResourceAsStream(RESOURCE), RESOURCE)) {
                return new TTFParser().parse(new RandomAccessReadBuffer(in));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
