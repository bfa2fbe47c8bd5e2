package org.verbena.compatibility.meaning;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.verbena.english.vectors.VectorColumns;

class VectorsTest {
    private final Random random = new Random(1);

    @Test
    void columnsGiveTheSameDotProductsToTheLastBit() {
        for (int width : List.of(1, 4, 7, 128)) {
            List<float[]> others = Stream.generate(() -> any(width)).limit(37).toList();
            float[] vector = any(width);
            float[] dots = VectorColumns.of(others).dots(vector, Vectors.RUNNING_SUMS);
            for (int i = 0; i < others.size(); i++) {
                assertEquals(Vectors.dot(vector, others.get(i)), dots[i]);
            }
        }
    }

    private float[] any(int width) {
        float[] vector = new float[width];
        for (int i = 0; i < width; i++) {
            vector[i] = (float) random.nextGaussian();
        }
        return vector;
    }
}
