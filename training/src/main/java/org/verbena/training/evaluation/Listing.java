package org.verbena.training.evaluation;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;
import org.verbena.core.lemon.LexiconReader;
import org.verbena.english.phrase.Direction;
import org.verbena.store.VerbenaException;
import org.verbena.store.input.Compression;
import org.verbena.store.input.TextLines;

/** A lexicon as it is scored: each property's phrases, best first. */
public record Listing(Map<String, List<Entry>> byProperty) {
    /** Reads lemon, or a table of property IRI, phrase and direction whose phrases are taken as they stand. */
    public static Listing read(Path file) {
        Listing listing = new Listing(new LinkedHashMap<>());
        String name = Compression.plainName(file).toLowerCase(Locale.ROOT);
        if (name.endsWith(".tsv") || name.endsWith(".txt")) {
            listing.readTable(file);
        } else {
            LexiconReader.read(file)
                    .senses()
                    .forEach(sense -> listing.add(sense.property().getURI(), Entry.of(sense.phrase())));
        }
        if (listing.byProperty().isEmpty()) {
            throw new VerbenaException(
                    file + " holds no phrases. A table's rows are: property IRI, phrase, direction.");
        }
        return listing;
    }

    public List<Entry> of(String property) {
        return byProperty.getOrDefault(property, List.of());
    }

    /** Another lexicon's phrases for this one's properties. */
    public Listing answeredBy(Function<String, List<Entry>> phrases) {
        Map<String, List<Entry>> found = new LinkedHashMap<>();
        byProperty.keySet().forEach(property -> found.put(property, phrases.apply(property)));
        return new Listing(found);
    }

    Listing only(List<String> properties) {
        Map<String, List<Entry>> kept = new LinkedHashMap<>(byProperty);
        kept.keySet().retainAll(properties);
        return new Listing(kept);
    }

    private void readTable(Path file) {
        try (TextLines lines = new TextLines(file)) {
            for (String line = lines.first(); line != null; line = lines.nextFilled()) {
                String[] cells = Arrays.stream(line.split("\t"))
                        .map(cell -> StringUtils.unwrap(cell.strip(), '"').strip())
                        .toArray(String[]::new);
                // A header or a title has no IRI.
                if (cells.length == 0 || !cells[0].matches("[A-Za-z][\\w+.-]*:\\S.*")) {
                    continue;
                }
                String direction = cells.length < 3 || cells[1].isEmpty() ? "" : cells[2].toUpperCase(Locale.ROOT);
                if (!direction.equals("FORWARD") && !direction.equals("INVERSE")) {
                    throw lines.fault("expected a property IRI, a phrase, and forward or inverse, with tabs between");
                }
                add(cells[0], Entry.of(cells[1], Direction.valueOf(direction)));
            }
        }
    }

    private void add(String property, Entry entry) {
        byProperty.computeIfAbsent(property, each -> new ArrayList<>()).add(entry);
    }
}
