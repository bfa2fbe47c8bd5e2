package org.verbena.training.embedding;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** One source of the paper's set P: a phrase should score higher with its paraphrase than with another pair's. */
final class ParaphraseTask implements Task {
    private final Symbols symbols;
    private final Object2IntMap<String> numbers = new Object2IntOpenHashMap<>();
    private final List<int[]> phrases = new ArrayList<>();
    private final IntArrayList firsts = new IntArrayList();
    private final IntArrayList seconds = new IntArrayList();
    private final LongSet pairs = new LongOpenHashSet();

    ParaphraseTask(Symbols symbols) {
        this.symbols = symbols;
    }

    /** Adds a pair, unless it is known in either order or teaches nothing. */
    void add(String phrase, String paraphrase) {
        int first = number(phrase);
        int second = number(paraphrase);
        int[] firstWords = phrases.get(first);
        int[] secondWords = phrases.get(second);
        if (firstWords.length > 0
                && secondWords.length > 0
                && !Arrays.equals(firstWords, secondWords)
                && pairs.add(pair(first, second))) {
            firsts.add(first);
            seconds.add(second);
        }
    }

    @Override
    public int size() {
        return firsts.size();
    }

    @Override
    public @Nullable Contrast draw(int example, SplittableRandom random) {
        int first = firsts.getInt(example);
        for (int draw = 0; draw < MAX_DRAWS; draw++) {
            int rival = seconds.getInt(random.nextInt(seconds.size()));
            if (rival != first && !pairs.contains(pair(first, rival))) {
                return new Contrast(phrases.get(first), phrases.get(seconds.getInt(example)), phrases.get(rival));
            }
        }
        return null;
    }

    private int number(String phrase) {
        int number = numbers.getOrDefault(phrase, phrases.size());
        if (number == phrases.size()) {
            numbers.put(phrase, number);
            phrases.add(symbols.bag(phrase));
        }
        return number;
    }

    private static long pair(int a, int b) {
        return (long) Math.min(a, b) << Integer.SIZE | Math.max(a, b);
    }
}
