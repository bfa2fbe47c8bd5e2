package org.verbena.training.embedding;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArraySet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.jena.graph.Node;
import org.verbena.core.embedding.JointEmbedding;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.vectors.WordVectors;

/** Numbers the rows of the embedding in order of first use: words are the paper's W, entities and properties its K. */
final class Symbols {
    /** Longer texts are cut, as a literal can be a whole page. */
    private static final int MAX_WORDS = 40;

    private final Map<String, Integer> words = new LinkedHashMap<>();
    private final Map<String, Integer> nameWords = new LinkedHashMap<>();
    private final Map<Node, Integer> terms = new HashMap<>();

    int size() {
        return words.size() + nameWords.size() + terms.size();
    }

    int row(Node term) {
        return terms.computeIfAbsent(term, unseen -> size());
    }

    /** The rows of a text's words, each once: the paper's binary vector. */
    int[] bag(String text) {
        IntArraySet rows = new IntArraySet();
        for (String word : WordVectors.words(text)) {
            if (rows.size() < MAX_WORDS) {
                rows.add((int) words.computeIfAbsent(word, unseen -> size()));
            }
        }
        return rows.toIntArray();
    }

    int[] bag(Phrase phrase) {
        return JointEmbedding.symbols(phrase).stream()
                .mapToInt(symbol -> words.computeIfAbsent(symbol, unseen -> size()))
                .toArray();
    }

    /** A word has another row in a name than in a phrase: the name "owner" is said "owned by", but "owner of" is not. */
    int[] nameBag(String name) {
        return WordVectors.words(name).stream()
                .distinct()
                .limit(MAX_WORDS)
                .mapToInt(word -> nameWords.computeIfAbsent(word, unseen -> size()))
                .toArray();
    }

    static int[] union(int[] first, int[] second) {
        IntArrayList rows = new IntArrayList(first.length + second.length);
        rows.addElements(0, first);
        for (int row : second) {
            if (!rows.contains(row)) {
                rows.add(row);
            }
        }
        return rows.toIntArray();
    }

    Map<String, Integer> nameWords() {
        return Collections.unmodifiableMap(nameWords);
    }

    /** The rows of words, and of the other symbols of phrases. */
    Map<String, Integer> words() {
        return Collections.unmodifiableMap(words);
    }
}
