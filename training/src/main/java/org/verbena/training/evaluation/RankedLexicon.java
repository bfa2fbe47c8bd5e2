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
public record RankedLexicon(Map<String, List<StemmedPhrase>> byProperty) {
    /** Reads lemon, or a table of property IRI, phrase and direction whose phrases are taken as they stand. */
    public static RankedLexicon read(Path file) {
        RankedLexicon listing = new RankedLexicon(new LinkedHashMap<>());
        String name = Compression.plainName(file).toLowerCase(Locale.ROOT);
        if (name.endsWith(".tsv") || name.endsWith(".txt")) {
            listing.readTable(file);
        } else {
            LexiconReader.read(file)
                    .senses()
                    .forEach(sense -> listing.add(sense.property().getURI(), StemmedPhrase.of(sense.phrase())));
        }
        if (listing.byProperty().isEmpty()) {
            throw new VerbenaException(
                    file + " holds no phrases. A table's rows are: property IRI, phrase, direction.");
        }
        return listing;
    }

    public List<StemmedPhrase> of(String property) {
        return byProperty.getOrDefault(property, List.of());
    }

    /** Another lexicon's phrases for this one's properties. */
    public RankedLexicon answeredBy(Function<String, List<StemmedPhrase>> phrases) {
        Map<String, List<StemmedPhrase>> found = new LinkedHashMap<>();
        byProperty.keySet().forEach(property -> found.put(property, phrases.apply(property)));
        return new RankedLexicon(found);
    }

    RankedLexicon only(List<String> properties) {
        Map<String, List<StemmedPhrase>> kept = new LinkedHashMap<>(byProperty);
        kept.keySet().retainAll(properties);
        return new RankedLexicon(kept);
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
                add(cells[0], StemmedPhrase.of(cells[1], Direction.valueOf(direction)));
            }
        }
    }

    private void add(String property, StemmedPhrase entry) {
        byProperty.computeIfAbsent(property, each -> new ArrayList<>()).add(entry);
    }
}
