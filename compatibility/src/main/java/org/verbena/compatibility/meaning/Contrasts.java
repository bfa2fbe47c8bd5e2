package org.verbena.compatibility.meaning;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.verbena.english.Words;

/**
 * Where the words of some names stand on scales of contrast, such as male and female, or a word and its "non".
 * Immutable.
 */
public final class Contrasts {
    private static final Map<String, Side> SIDES = read();
    private static final List<String> NEGATIONS = List.of("non", "not", "no");

    private final Map<String, BitSet> sides = new HashMap<>();

    /** From the words of a class's name and its ancestors'. */
    public Contrasts(List<List<String>> names) {
        for (List<String> words : names) {
            for (int i = 0; i < words.size(); i++) {
                boolean negated = i > 0 && NEGATIONS.contains(words.get(i - 1));
                take(new Side(words.get(i), negated ? 1 : 0));
                Side listed = SIDES.get(words.get(i));
                if (listed != null && !negated) {
                    take(listed);
                }
            }
        }
    }

    /** Whether the two stand on different sides of one scale. */
    public boolean oppose(Contrasts other) {
        for (Map.Entry<String, BitSet> scale : sides.entrySet()) {
            BitSet others = other.sides.get(scale.getKey());
            if (others != null && !others.intersects(scale.getValue())) {
                return true;
            }
        }
        return false;
    }

    private void take(Side side) {
        sides.computeIfAbsent(side.scale(), each -> new BitSet()).set(side.position());
    }

    private static Map<String, Side> read() {
        Map<String, Side> sides = new HashMap<>();
        for (String scale : WordList.lines("contrasts.txt")) {
            List<String> positions = Words.split(scale);
            for (int position = 0; position < positions.size(); position++) {
                for (String word : StringUtils.split(positions.get(position), '|')) {
                    sides.put(word, new Side(scale, position));
                }
            }
        }
        return Map.copyOf(sides);
    }

    private record Side(String scale, int position) {}
}
