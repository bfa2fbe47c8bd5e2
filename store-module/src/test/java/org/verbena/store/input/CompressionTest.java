package org.verbena.store.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.verbena.store.VerbenaException;

class CompressionTest {
    @ParameterizedTest
    @ValueSource(strings = {"gz", "bzip2"})
    void readsEveryStreamAndDropsTheByteOrderMark(String format) throws IOException {
        byte[] streams = ArrayUtils.addAll(compress(format, "\uFEFFone "), compress(format, "two"));
        assertThat(read(streams)).isEqualTo("one two");
    }

    @ParameterizedTest
    @ValueSource(strings = {"gz", "bzip2"})
    void anArchiveCutAnywhereIsAnError(String format) throws IOException {
        byte[] first = compress(format, "Some text that is long enough to be cut. ".repeat(40));
        byte[] whole = ArrayUtils.addAll(first, first);
        for (int length = 3; length < whole.length; length++) {
            byte[] cut = Arrays.copyOf(whole, length);
            if (length != first.length) {
                assertThatThrownBy(() -> read(cut), "cut at %d", length)
                        .isInstanceOf(VerbenaException.class)
                        .hasMessageContainingAll("dump", "truncated");
            }
        }
    }

    @Test
    void namesAnArchiveThatItCannotRead() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry("glove.txt"));
        }
        assertThatThrownBy(() -> read(bytes.toByteArray())).hasMessageContainingAll("zip archive", "Unpack");
    }

    @Test
    void namesAMissingFile() {
        assertThatThrownBy(() -> Compression.open(Path.of("absent.gz"))).hasMessage("absent.gz does not exist.");
    }

    private static String read(byte[] bytes) throws IOException {
        try (InputStream in = Compression.open(new ByteArrayInputStream(bytes), "dump")) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    static byte[] compress(String format, String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new CompressorStreamFactory().createCompressorOutputStream(format, bytes)) {
            out.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }
}
