package org.verbena.training.evaluation;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.verbena.core.decision.Decision;
import org.verbena.core.decision.TermKind;
import org.verbena.core.lemon.LexiconReader;
import org.verbena.core.lemon.ReadLexicon.Proposal;
import org.verbena.english.phrase.Direction;
import org.verbena.store.VerbenaException;
import org.verbena.store.input.TableFile;
import org.verbena.store.input.TableFile.Origin;
import org.verbena.store.input.TableFile.Row;

/** A lexicon as it is scored: each property's phrases, best first. */
public record RankedLexicon(Map<String, List<StemmedPhrase>> byProperty) {
    /** Reads lemon, or a table of property IRI, phrase and direction whose phrases are taken as they stand. */
    public static RankedLexicon read(Path file) {
        RankedLexicon listing = new RankedLexicon(new LinkedHashMap<>());
        if (TableFile.hasTableName(file.toString())) {
            TableFile.read(file, Origin.CORPUS, listing::add);
        } else {
            LexiconReader.read(file).proposals().stream()
                    .filter(proposal -> proposal.kind() == TermKind.PROPERTY)
                    .map(Proposal::decision)
                    .filter(Decision::isAccepted)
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

    /** A header or a title has no IRI. */
    static boolean isAboutProperty(Row row) {
        return row.cell(0).matches("[A-Za-z][\\w+.-]*:\\S.*");
    }

    private void add(Row row) {
        if (!isAboutProperty(row)) {
            return;
        }
        String direction = row.cell(1).isEmpty() ? "" : row.cell(2).toUpperCase(Locale.ROOT);
        if (!direction.equals("FORWARD") && !direction.equals("INVERSE")) {
            throw row.fault("expected a property IRI, a phrase, and forward or inverse, with tabs between");
        }
        add(row.cell(0), StemmedPhrase.of(row.cell(1), Direction.valueOf(direction)));
    }

    private void add(String property, StemmedPhrase entry) {
        byProperty.computeIfAbsent(property, each -> new ArrayList<>()).add(entry);
    }
}
