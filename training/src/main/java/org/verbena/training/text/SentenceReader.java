package org.verbena.training.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import opennlp.tools.sentdetect.SentenceDetectorME;
import opennlp.tools.tokenize.TokenizerME;
import opennlp.tools.util.Span;
import org.apache.commons.lang3.StringUtils;

/** Turns text into tagged sentences. For one thread. */
public final class SentenceReader {
    /** Longer "sentences" are tables and lists, and are left out. */
    public static final int LONGEST_SENTENCE = 1500;

    private static final int MOST_REMEMBERED = 150_000;
    private static final int LONGEST_WORD = 80;
    private static final String TYPOGRAPHIC = "\u2018\u2019\u201C\u201D\u00A0\u2009\u202F";
    private static final String PLAIN = "''\"\"   ";

    private final SentenceDetectorME splitter = new SentenceDetectorME(OpenNlpModels.SENTENCES);
    private final TokenizerME tokenizer = new TokenizerME(OpenNlpModels.TOKENS);
    // OpenNLP's tokenizer looks no further than the spaces around a piece, so its answer can be remembered.
    private final Map<String, Word[]> pieces = new HashMap<>();
    private final Word[] words = new Word[LONGEST_SENTENCE];
    private final int[] starts = new int[LONGEST_SENTENCE];

    /** The sentences of a text, in which a line break ends a sentence. */
    public List<String> split(String text) {
        List<String> sentences = new ArrayList<>();
        for (String line : StringUtils.split(text, "\r\n")) {
            for (Span span : splitter.sentPosDetect(line)) {
                sentences.add(line.substring(span.getStart(), span.getEnd()));
            }
        }
        return sentences;
    }

    /** Tags a sentence of at most {@link #LONGEST_SENTENCE} characters. */
    public Sentence tag(String sentence) {
        int count = 0;
        int at = 0;
        while (at < sentence.length()) {
            int end = at;
            while (end < sentence.length() && !isSpace(sentence.charAt(end))) {
                end++;
            }
            if (end > at) {
                for (Word word : wordsOf(sentence.substring(at, end))) {
                    words[count] = word;
                    starts[count++] = at;
                    at += word.text().length();
                }
            }
            at = end + 1;
        }
        Word[] found = Arrays.copyOf(words, count);
        return new Sentence(sentence, found, Arrays.copyOf(starts, count), OpenNlpModels.TAGGER.tag(found));
    }

    private Word[] wordsOf(String piece) {
        Word[] known = pieces.get(piece);
        if (known == null) {
            if (pieces.size() >= MOST_REMEMBERED) {
                pieces.clear();
            }
            known = tokens(piece).stream().map(token -> word(token, piece)).toArray(Word[]::new);
            pieces.put(piece, known);
        }
        return known;
    }

    /** "London," shares its first word with "London". */
    private Word word(String token, String piece) {
        if (token.length() < piece.length() && StringUtils.isAlphanumeric(token)) {
            return wordsOf(token)[0];
        }
        return new Word(token, OpenNlpModels.TAGGER.cues(token));
    }

    private List<String> tokens(String piece) {
        // The model splits accented words at random, and surrogate pairs in two.
        if (StringUtils.isAlphanumeric(piece) || piece.length() > LONGEST_WORD) {
            return List.of(piece);
        }
        String plain = StringUtils.replaceChars(piece, TYPOGRAPHIC, PLAIN);
        List<String> tokens = new ArrayList<>();
        int from = 0;
        int to = plain.length();
        // It also tends to leave quotes and brackets attached, so the marks that never belong to a word go first.
        while (from < to && "\"([".indexOf(plain.charAt(from)) >= 0) {
            tokens.add(plain.substring(from, ++from));
        }
        int opening = tokens.size();
        while (from < to && isClosing(plain, to - 1)) {
            tokens.add(opening, plain.substring(to - 1, to--));
        }
        tokens.addAll(opening, inner(plain.substring(from, to)));
        return tokens;
    }

    private List<String> inner(String piece) {
        if (StringUtils.isAlphanumeric(piece)) {
            return List.of(piece);
        }
        List<String> tokens = new ArrayList<>();
        int from = 0;
        for (Span span : tokenizer.tokenizePos(piece)) {
            int end = span.getEnd();
            if (end < piece.length() && !splitsAWord(piece, end)) {
                tokens.add(piece.substring(from, end));
                from = end;
            }
        }
        if (from < piece.length()) {
            tokens.add(piece.substring(from));
        }
        return tokens;
    }

    private static boolean isClosing(String piece, int at) {
        return "\")],;:".indexOf(piece.charAt(at)) >= 0
                || (piece.charAt(at) == '.' && at > 0 && "\")]".indexOf(piece.charAt(at - 1)) >= 0);
    }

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
