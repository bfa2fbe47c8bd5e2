package org.verbena.core.curation;

import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.jena.graph.Node;
import org.verbena.core.decision.Decision;
import org.verbena.core.decision.Decision.Verdict;
import org.verbena.core.lemon.KnownPhrases;
import org.verbena.core.lemon.LexiconReader;
import org.verbena.core.lemon.ReadLexicon;
import org.verbena.core.lemon.StrictIris;
import org.verbena.core.lexicon.Lexicon;
import org.verbena.core.lexicon.PhraseBook;
import org.verbena.core.lexicon.PhraseRequest;
import org.verbena.core.lexicon.Sense;
import org.verbena.english.phrase.Wording;
import org.verbena.ontology.Ontology;
import org.verbena.store.VerbenaException;
import org.verbena.store.dataset.LexicalData;
import org.verbena.store.dataset.Snapshot;

/** Accepts the phrases of a lexicon file. The file is read in full before one transaction writes them all. */
public final class LexiconImport {
    private LexiconImport() {}

    /** Fails as {@link #run} would, without a store. */
    public static void check(Path file) {
        usable(LexiconReader.read(file), file.toString());
    }

    /**
     * Called outside a transaction.
     *
     * @param name what the user calls the file; it gives the syntax and compression, and stands in messages
     */
    public static ImportReport run(LexicalData data, Path file, String name) {
        ReadLexicon read = data.dataset()
                .calculateRead(() -> usable(LexiconReader.read(file, name, known(data.snapshot())), name));
        Set<Node> inData =
                data.dataset().calculateRead(() -> Ontology.of(data.snapshot()).properties());
        // A dump percent-encodes a malformed IRI, so map the encoded form back to the one in the data.
        Map<Node, Node> malformed = inData.stream()
                .filter(property -> !inData.contains(StrictIris.mended(property)))
                .collect(Collectors.toMap(StrictIris::mended, property -> property, (first, other) -> first));
        List<Decision> decisions = read.senses().stream()
                .map(sense -> new Decision(
                        malformed.getOrDefault(sense.property(), sense.property()),
                        sense.phrase(),
                        sense.usage(),
                        Verdict.ACCEPTED))
                .toList();
        Map<Decision, Optional<Verdict>> before = new Curator(data).decideAll(decisions);
        Set<Node> properties = decisions.stream().map(Decision::property).collect(Collectors.toSet());
        return new ImportReport(
                name,
                before.size(),
                properties.size(),
                Collections.frequency(before.values(), Optional.of(Verdict.ACCEPTED)),
                Collections.frequency(before.values(), Optional.of(Verdict.REJECTED)),
                (int) properties.stream().filter(each -> !inData.contains(each)).count(),
                read.skipped());
    }

    private static ReadLexicon usable(ReadLexicon read, String name) {
        if (read.senses().isEmpty()) {
            throw new VerbenaException(
                    read.skipped().isEmpty()
                            ? name + " holds no lemon entry with a sense, and no row with a phrase."
                            : name + " holds no phrase that can be used.\n"
                                    + ImportReport.describe(read.skipped()).strip());
        }
        return read;
    }

    private static KnownPhrases known(Snapshot snapshot) {
        Map<Node, List<Sense>> stored = new HashMap<>();
        return (property, text, direction) -> stored
                .computeIfAbsent(
                        property,
                        each -> Ontology.of(snapshot).properties().contains(each)
                                ? Lexicon.of(snapshot).lexicalise(each, PhraseRequest.best(PhraseBook.LEADING))
                                : List.of())
                .stream()
                .filter(sense -> sense.phrase().direction() == direction
                        && sense.phrase().text().equals(text))
                .map(sense -> new Wording(sense.phrase(), sense.usage()))
                .findFirst();
    }
}
