package org.verbena.training.text;

/** A tagged sentence. {@code starts} holds where each word begins in the text. */
public record TaggedSentence(String text, Token[] words, int[] starts, Tag[] tags) {
    public int end(int token) {
        return starts[token] + words[token].text().length();
    }
}
