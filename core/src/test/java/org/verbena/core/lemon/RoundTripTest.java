package org.verbena.core.lemon;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;
import org.apache.commons.io.file.PathUtils;
import org.apache.jena.graph.Node;
import org.verbena.core.curation.LexiconImport;
import org.verbena.core.decision.Curation;
import org.verbena.core.decision.Decision;
import org.verbena.core.lexicon.Evidence;
import org.verbena.core.lexicon.Sense;
import org.verbena.english.clause.Templates;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Frame;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.phrase.Usage;

class RoundTripTest {
    private Path folder;

    @BeforeProperty
    void makeFolder() throws IOException {
        folder = Files.createTempDirectory("round-trip");
    }

    @AfterProperty
    void deleteFolder() throws IOException {
        PathUtils.deleteDirectory(folder);
    }

    /** Into a store that knows none of the phrases, so that all must come from the file. */
    @Property(tries = 30, seed = "20")
    void exportThenImportKeepsEveryPhraseAndDirection(
            @ForAll("senses") List<Sense> senses, @ForAll Dialect dialect, @ForAll Format format) throws IOException {
        TestLexicon source = new TestLexicon(folder, senses);
        String dump = source.dump(dialect, format);
        TestLexicon target = new TestLexicon(folder, List.of());

        target.importing("dump." + format.extension(), dump.getBytes(UTF_8), LexiconImport.Options.DEFAULT);

        List<Decision> imported = target.read(snapshot -> Curation.of(snapshot).all());
        assertThat(imported.stream().map(each -> key(each.property(), each.phrase())))
                .containsAll(senses.stream()
                        .map(each -> key(each.property(), each.phrase()))
                        .toList());
        assertThat(imported).allMatch(decision -> decision.verdict() == Decision.Verdict.ACCEPTED);
        assertThat(target.dump(dialect, Format.TSV)
                        .replaceAll("\t[^\t]*\n", "\n")
                        .lines())
                .containsAll(source.dump(dialect, Format.TSV)
                        .replaceAll("\t[^\t]*\n", "\n")
                        .lines()
                        .toList());
        if (format != Format.TSV && format != Format.CSV) {
            assertThat(imported.stream().map(each -> each.phrase() + Templates.of(each.phrase(), each.usage())))
                    .containsAll(senses.stream()
                            .map(each -> each.phrase() + Templates.of(each.phrase(), each.usage()))
                            .toList());
        }
    }

    @Property(tries = 1000, seed = "21")
    void aCitationFormIsReadAsItIsWritten(@ForAll("phrases") Phrase phrase) {
        Phrase read = CitationForms.read(phrase.text(), phrase.direction())
                .orElseThrow()
                .phrase();
        assertThat(read.text()).isEqualTo(phrase.text());
        assertThat(read.direction()).isEqualTo(phrase.direction());
    }

    @Provide
    Arbitrary<List<Sense>> senses() {
        Arbitrary<Usage> usages = Combinators.combine(
                        Arbitraries.of(Usage.Tense.class), Arbitraries.of(Usage.Article.class))
                .as(Usage::new);
        return Combinators.combine(
                        Arbitraries.of("capital", "founder", "venue").map(TestLexicon::term), phrases(), usages)
                .as((property, phrase, usage) -> new Sense(property, phrase, usage, 0.75, Evidence.NONE))
                .list()
                .ofMinSize(1)
                .ofMaxSize(12)
                .uniqueElements(sense -> key(sense.property(), sense.phrase()));
    }

    @Provide
    Arbitrary<Phrase> phrases() {
        Arbitrary<Direction> directions = Arbitraries.of(Direction.class);
        Arbitrary<String> markers = Arbitraries.of("in", "of", "by", "to", "past", "out of");
        Arbitrary<String> verbs =
                Arbitraries.of("found", "die", "lay", "write", "take place", "grow up", "bear", "co-own");
        Arbitrary<String> others = Arbitraries.oneOf(
                Arbitraries.of(
                        "capital",
                        "located",
                        "born",
                        "IATA code",
                        "Dewey number",
                        "=1+1",
                        "<a href='x'>",
                        "café",
                        "首都"),
                Arbitraries.strings()
                        .withChars("xyZ9é-'\"&<\\#%=@.")
                        .ofMinLength(1)
                        .ofMaxLength(6));
        return Arbitraries.oneOf(
                Combinators.combine(verbs, directions)
                        .as((verb, direction) -> new Phrase(Frame.TRANSITIVE, verb, "", direction)),
                Combinators.combine(Arbitraries.just(Frame.INTRANSITIVE_PP), verbs, markers, directions)
                        .as(Phrase::new),
                Combinators.combine(Arbitraries.of(Frame.NOUN_PP, Frame.ADJECTIVE_PP), others, markers, directions)
                        .as(Phrase::new),
                Combinators.combine(Arbitraries.of("called", "long", "known as well"), directions)
                        .as((head, direction) -> new Phrase(Frame.ADJECTIVE_PP, head, "", direction)));
    }

    private static String key(Node property, Phrase phrase) {
        return property + " " + phrase.text() + " " + phrase.direction();
    }
}
