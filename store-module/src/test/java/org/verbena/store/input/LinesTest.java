package org.verbena.store.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.io.input.NullInputStream;

class LinesTest {
    @Property(seed = "1")
    void linesAreSplitAsJavaSplitsThemHoweverTheBytesArrive(
            @ForAll @Chars({'a', 'é', '\n', '\r'}) String text, @ForAll @IntRange(min = 1, max = 5) int atATime)
            throws IOException {
        InputStream in = new ByteArrayInputStream(text.getBytes(UTF_8)) {
            @Override
            public synchronized int read(byte[] into, int offset, int length) {
                return super.read(into, offset, Math.min(length, atATime));
            }
        };
        Lines lines = new Lines(in, 1);
        List<String> found = new ArrayList<>();
        for (String line = lines.next(); line != null; line = lines.next()) {
            lines.textThrough(next -> !next.isEmpty());
            found.add(line);
        }
        assertThat(found).isEqualTo(text.lines().toList());
    }

    @Example
    void aLinePastTheLimitIsRefused() {
        assertThatThrownBy(() -> new TextLines(new NullInputStream(Long.MAX_VALUE), "big.txt").next())
                .hasMessage("big.txt, line 1: the line is longer than the limit of 16 MB.");
    }
}
