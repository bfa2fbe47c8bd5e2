package org.verbena.store.input;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.apache.commons.csv.CSVFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.verbena.store.input.TableFile.Origin;
import org.verbena.store.input.TableFile.Row;

class TableFileTest {
    @Provide
    Arbitrary<List<List<String>>> tables() {
        return Arbitraries.of("a", "é 😀", "1,5", "say \"so\"", "\"", "two\nlines", "b #c")
                .list()
                .ofSize(3)
                .list()
                .ofMinSize(1)
                .ofMaxSize(4);
    }

    @Provide
    Arbitrary<Character> delimiters() {
        return Arbitraries.of('\t', ';', ',');
    }

    @Property(seed = "1", tries = 300)
    void aTableComesBackAsASpreadsheetSavedIt(
            @ForAll("tables") List<List<String>> table, @ForAll("delimiters") char delimiter, @ForAll boolean wide) {
        CSVFormat excel = CSVFormat.EXCEL.builder().setDelimiter(delimiter).get();
        StringBuilder text = new StringBuilder("\uFEFF");
        table.forEach(row -> text.append(excel.format(row.toArray())).append("\r\n"));
        assertThat(read(text.toString().getBytes(wide ? UTF_16LE : UTF_8), Origin.SPREADSHEET))
                .extracting(Row::cells)
                .isEqualTo(table);
    }

    @Test
    void eachRowKnowsTheLineOnWhichItStarts() {
        String text = "\nsep=;\n# \"a remark\na;\"two\n\n# lines\"\n;\n\"# saved, again\";\n" + "b;c\n".repeat(9000);
        assertThat(read(text.getBytes(UTF_8), Origin.SPREADSHEET))
                .extracting(Row::line)
                .hasSize(9001)
                .startsWith(4L, 9L)
                .endsWith(9008L);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "p|\"half of|forward\np|consort of|forward\np|mate\" of|forward\n",
                "p|\"half of|forward\np|mate of\"|forward\n",
                "p|\"half of|forward\np|mate of|forward\n",
                "p|\"better\" half of|forward\n"
            })
    void aStrayQuotationMarkIsAnErrorWithItsLine(String rows) {
        for (String delimiter : List.of("\t", ",", ";")) {
            byte[] table = ("p|pal of|forward\n" + rows).replace("|", delimiter).getBytes(UTF_8);
            assertThatThrownBy(() -> read(table, Origin.SPREADSHEET))
                    .hasMessageStartingWith("table, line 2: a cell starts with a quotation mark");
        }
    }

    @Test
    void inACorpusQuotationMarksAndHashesAreText() {
        assertThat(read("\"a\t# b\n#\tc\"\n\"d \"\"e\"\"\"\t\"f\" or \"g\"".getBytes(UTF_8), Origin.CORPUS))
                .extracting(Row::cells)
                .containsExactly(List.of("\"a", "# b"), List.of("#", "c\""), List.of("d \"e\"", "\"f\" or \"g\""));
    }

    private static List<Row> read(byte[] bytes, Origin origin) {
        List<Row> rows = new ArrayList<>();
        TableFile.read(Compression.open(new ByteArrayInputStream(bytes), "table"), "table", origin, rows::add);
        return rows;
    }
}
