package org.verbena.training.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import opennlp.tools.sentdetect.SentenceDetectorME;
import opennlp.tools.tokenize.TokenizerME;
import opennlp.tools.util.Span;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;

/** Turns text into tagged sentences. For one thread. */
public final class SentenceReader {
    /** Longer "sentences" are tables and lists, and are left out. */
    public static final int MAX_SENTENCE_LENGTH = 1500;

    private static final int CACHE_SIZE = 60_000;
    private static final int MAX_WORD_LENGTH = 80;

    /** Marks that never belong to a word. OpenNLP's tokenizer tends to leave them attached, so they go first. */
    private static final String OPENING = "\"([\u201C";

    private static final String CLOSING = "\")],;:\u201D";

    private static final String TYPOGRAPHIC = "\u2018\u2019\u201C\u201D";

    /** Endings that are tokens of their own, but that the model leaves on their words. */
    private static final Pattern CLITIC = Pattern.compile("(?<=.)('s|n't|(?<=s)')$");

    private static final String PLAIN = "''\"\"";

    private final SentenceDetectorME splitter = new SentenceDetectorME(OpenNlpModels.SENTENCES);
    private final TokenizerME tokenizer = new TokenizerME(OpenNlpModels.TOKENS);
    private final Token[] marks = new Token['\u201D' + 1];
    private final Token[] words = new Token[MAX_SENTENCE_LENGTH];
    private final int[] starts = new int[MAX_SENTENCE_LENGTH];
    private int count;

    // The tokenizer looks no further than the spaces around a piece, so its answer can be remembered. When the recent
    // pieces are too many they become the older ones, and those that recur are taken over from there.
    private Map<String, Token[]> recent = new HashMap<>();
    private Map<String, Token[]> older = new HashMap<>();

    public SentenceReader() {
        for (char mark : (OPENING + CLOSING + ".").toCharArray()) {
            marks[mark] = newWord(StringUtils.replaceChars(String.valueOf(mark), TYPOGRAPHIC, PLAIN));
        }
    }

    /** The sentences of a text, in which a line break ends a sentence. */
    public List<String> split(String text) {
        List<String> sentences = new ArrayList<>();
        for (String line : StringUtils.split(text, "\r\n")) {
            Span[] spans = splitter.sentPosDetect(line);
            int first = 0;
            for (int i = 0; i < spans.length; i++) {
                String last = line.substring(spans[i].getStart(), spans[i].getEnd());
                if (i + 1 == spans.length || endsSentence(last, line, spans[i + 1].getStart())) {
                    sentences.add(line.substring(spans[first].getStart(), spans[i].getEnd()));
                    first = i + 1;
                }
            }
        }
        return sentences;
    }

    /** Checks a break that the model made, as it also splits after the initial in "John F. Kennedy". */
    private static boolean endsSentence(String text, String line, int next) {
        String lastWord = StringUtils.stripStart(text.substring(text.lastIndexOf(' ') + 1), OPENING);
        return !Character.isLowerCase(line.charAt(next))
                && (!Abbreviations.contains(lastWord) || Abbreviations.isFollowedBySentence(lastWord, line, next));
    }

    /** Tags a sentence of at most {@link #MAX_SENTENCE_LENGTH} characters. */
    public TaggedSentence tag(String sentence) {
        count = 0;
        int at = 0;
        while (at < sentence.length()) {
            int end = at;
            while (end < sentence.length() && !isSpace(sentence.charAt(end))) {
                end++;
            }
            addPiece(sentence, at, end);
            at = end + 1;
        }
        Token[] found = Arrays.copyOf(words, count);
        Tag[] tags = UniversalTags.refine(found, OpenNlpModels.TAGGER.tag(found));
        return new TaggedSentence(sentence, found, Arrays.copyOf(starts, count), tags);
    }

    private void addPiece(String sentence, int start, int end) {
        int from = start;
        int to = end;
        while (from < to && OPENING.indexOf(sentence.charAt(from)) >= 0) {
            add(marks[sentence.charAt(from)], from++);
        }
        while (from < to && isClosing(sentence, to - 1)) {
            to--;
        }
        if (from < to) {
            for (Token word : wordsOf(sentence.substring(from, to))) {
                add(word, from);
                from += word.text().length();
            }
        }
        while (to < end) {
            add(marks[sentence.charAt(to)], to++);
        }
    }

    private void add(Token word, int start) {
        words[count] = word;
        starts[count++] = start;
    }

    private Token[] wordsOf(String piece) {
        Token[] known = recent.get(piece);
        if (known == null) {
            known = older.get(piece);
            known = known == null ? tokenise(piece) : known;
            if (recent.size() >= CACHE_SIZE) {
                older = recent;
                recent = new HashMap<>(2 * CACHE_SIZE);
            }
            recent.put(piece, known);
        }
        return known;
    }

    private Token[] tokenise(String piece) {
        if (isOneWord(piece) || piece.length() > MAX_WORD_LENGTH) {
            return new Token[] {newWord(piece)};
        }
        String plain = StringUtils.replaceChars(piece, TYPOGRAPHIC, PLAIN);
        Matcher clitic = CLITIC.matcher(plain);
        if (clitic.find()) {
            return ArrayUtils.add(wordsOf(plain.substring(0, clitic.start())), newWord(clitic.group()));
        }
        if (Abbreviations.contains(plain)) {
            return new Token[] {newWord(plain)};
        }
        List<Token> tokens = new ArrayList<>();
        int from = 0;
        for (Span span : tokenizer.tokenizePos(plain)) {
            if (span.getEnd() < plain.length() && !splitsAWord(plain, span.getEnd())) {
                tokens.add(token(plain.substring(from, span.getEnd())));
                from = span.getEnd();
            }
        }
        tokens.add(token(plain.substring(from)));
        return tokens.toArray(Token[]::new);
    }

    private Token token(String text) {
        return isOneWord(text) ? wordsOf(text)[0] : newWord(text);
    }

    private static Token newWord(String text) {
        return new Token(text, OpenNlpModels.TAGGER.cues(text));
    }

    /** Letters, digits and hyphens, or a number with its separators. */
    private static boolean isOneWord(String piece) {
        for (int i = 0; i < piece.length(); i++) {
            char character = piece.charAt(i);
            boolean inNumber = i > 0
                    && i + 1 < piece.length()
                    && Character.isDigit(piece.charAt(i - 1))
                    && Character.isDigit(piece.charAt(i + 1));
            if (!Character.isLetterOrDigit(character) && character != '-' && !inNumber) {
                return false;
            }
        }
        return true;
    }

    private static boolean isClosing(String sentence, int at) {
        boolean last = at == sentence.length() - 1;
        return sentence.charAt(at) == '.'
                ? last || (at > 0 && CLOSING.indexOf(sentence.charAt(at - 1)) >= 0)
                : CLOSING.indexOf(sentence.charAt(at)) >= 0;
    }

    /** The model splits accented words at random, and surrogate pairs in two. */
    private static boolean splitsAWord(String piece, int at) {
        return Character.isLowSurrogate(piece.charAt(at))
                || (Character.isLetter(piece.charAt(at - 1))
                        && Character.isLetter(piece.charAt(at))
                        && !piece.startsWith("n't", at));
    }

    private static boolean isSpace(char character) {
        return character <= ' ' || (character > '~' && Character.isSpaceChar(character));
    }
}
