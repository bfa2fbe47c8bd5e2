package org.verbena.english.thesaurus;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.EnumUtils;
import org.verbena.english.Kind;
import org.verbena.english.Words;
import org.verbena.english.phrase.Wording;

/** Reads {@code thesaurus.txt}, whose first lines give its format. */
public final class Thesaurus {
    /** Many lines share a template. */
    private final Map<String, Optional<Wording>> wordings = new HashMap<>();

    private Thesaurus() {}

    /** The relations that ship with Verbena, read on first use. */
    public static List<GeneralRelation> bundled() {
        return Bundled.RELATIONS;
    }

    /** A template that no phrase can say word for word is passed over, and so is a line that is left with none. */
    public static List<GeneralRelation> parse(String text) {
        return text.lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(new Thesaurus()::relation)
                .filter(relation -> !relation.same().isEmpty())
                .toList();
    }

    private GeneralRelation relation(String line) {
        String[] columns = line.split("::|>", -1);
        if (columns.length != 5) {
            throw new IllegalArgumentException("Not names :: templates :: templates :: kinds > kinds: " + line);
        }
        Set<ValueKind> values = EnumSet.noneOf(ValueKind.class);
        List<String> objects = new ArrayList<>();
        for (String word : Words.split(columns[4].strip())) {
            Optional.ofNullable(EnumUtils.getEnumIgnoreCase(ValueKind.class, word))
                    .ifPresentOrElse(values::add, () -> objects.add(word));
        }
        return new GeneralRelation(
                items(columns[0], ";"),
                wordings(columns[1]),
                wordings(columns[2]),
                Kind.parse(columns[3].strip()),
                objects.isEmpty() ? Set.of() : Kind.parse(Words.join(objects)),
                values);
    }

    private List<Wording> wordings(String column) {
        return items(column, "\\|").stream()
                .map(template -> template.replaceAll("\\bS\\b", "{s}").replaceAll("\\bO\\b", "{o}"))
                .flatMap(template -> wordings.computeIfAbsent(template, ExactWording::of).stream())
                .toList();
    }

    private static List<String> items(String column, String separator) {
        return Arrays.stream(column.split(separator))
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
    }

    private static final class Bundled {
        static final List<GeneralRelation> RELATIONS = read();

        private static List<GeneralRelation> read() {
            try (InputStream in = Objects.requireNonNull(Thesaurus.class.getResourceAsStream("thesaurus.txt"))) {
                return parse(new String(in.readAllBytes(), UTF_8));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
