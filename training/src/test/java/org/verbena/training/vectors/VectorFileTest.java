package org.verbena.training.vectors;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.verbena.store.VerbenaException;

class VectorFileTest {
    private static final List<String> WORDS = List.of("1990", "café", ".\u00a0.", "𠮷", "3.5", ",");

    @Property(tries = 60, seed = "1")
    void everyFormatGivesTheSameVectors(@ForAll @IntRange(min = 2, max = 300) int width, @ForAll long seed)
            throws IOException {
        Map<String, float[]> vectors = vectors(width, seed);
        String header = WORDS.size() + " " + width + "\n";
        for (byte[] content : List.of(
                text(vectors, "\n").getBytes(UTF_8),
                ("\uFEFF" + text(vectors, "\r\n") + "\r\n").getBytes(UTF_8),
                (header + text(vectors, " \n")).getBytes(UTF_8),
                binary(header, vectors, "\n"),
                binary(header, vectors, ""))) {
            assertThat(read(content)).containsExactlyEntriesOf(vectors);
        }
    }

    @Test
    void aWordThatIsCutWithinACharacterIsSkipped() throws IOException {
        String rows = "caf\u00c3 0.3 0.4 \nthe 0.1 0.2 \nna\u00c3 0.5 0.6 \n";
        assertThat(read(rows.getBytes(ISO_8859_1))).containsOnlyKeys("the");
        assertThat(read(("3 2\n" + rows).getBytes(ISO_8859_1))).containsOnlyKeys("the");
    }

    @Test
    void aWordMayHoldSpaces() throws IOException {
        assertThat(read("a 1 2\nat name 3 4\n".getBytes(UTF_8))).containsEntry("at name", new float[] {3, 4});
    }

    @Test
    void aTruncatedBinaryFileIsAnError() {
        byte[] whole = binary("6 20\n", vectors(20, 1), "\n");
        assertThatThrownBy(() -> read(Arrays.copyOf(whole, whole.length - 9)))
                .hasMessageContaining("promises 6 vectors, and it holds 5");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a 0.1 0.2 0.3~b 0.1 0.2 | line 2: expected a word and 3 numbers, and found 2",
                "a 0.1 0.2~b 0.1 0.2 0.3 | line 2: expected a word and 2 numbers, and found 3",
                "a 0.1 0.2~b 0.1 NaN | line 2: 'NaN' is not a number",
                "a 0,1 0,2 | points for decimals",
                "3 2~a 0.1 0.2~ | promises 3 vectors, and it holds 1",
                "1 999999999~a | from 2 to 4096",
                "<html>Not found | HTML page",
                "~ | holds no vectors"
            })
    void namesTheCauseOfAFault(String content, String message) {
        assertThatThrownBy(() -> read(content.replace('~', '\n').getBytes(UTF_8)))
                .isInstanceOf(VerbenaException.class)
                .hasMessageContaining(message);
    }

    private static Map<String, float[]> vectors(int width, long seed) {
        Random random = new Random(seed);
        Map<String, float[]> vectors = new LinkedHashMap<>();
        WORDS.forEach(
                word -> vectors.put(word, Floats.of(random.doubles(width, -1, 1).toArray())));
        return vectors;
    }

    private static String text(Map<String, float[]> vectors, String lineEnd) {
        StringBuilder text = new StringBuilder();
        vectors.forEach((word, vector) -> text.append(IntStream.range(0, vector.length)
                .mapToObj(i -> Float.toString(vector[i]))
                .collect(Collectors.joining(" ", word + " ", lineEnd))));
        return text.toString();
    }

    private static byte[] binary(String header, Map<String, float[]> vectors, String rowEnd) {
        ByteBuffer bytes = ByteBuffer.allocate(1 << 14).order(ByteOrder.LITTLE_ENDIAN);
        bytes.put(header.getBytes(UTF_8));
        vectors.forEach((word, vector) -> {
            bytes.put((word + " ").getBytes(UTF_8));
            for (float value : vector) {
                bytes.putFloat(value);
            }
            bytes.put(rowEnd.getBytes(UTF_8));
        });
        return Arrays.copyOf(bytes.array(), bytes.position());
    }

    private static Map<String, float[]> read(byte[] content) throws IOException {
        Path file = Files.write(Files.createTempFile("vectors", ""), content);
        try {
            Map<String, float[]> vectors = new LinkedHashMap<>();
            VectorFile.read(file, word -> true, vectors::put);
            return vectors;
        } finally {
            Files.delete(file);
        }
    }
}
