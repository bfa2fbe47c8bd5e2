package org.verbena.training.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.verbena.core.embedding.JointEmbedding;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Frame;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.phrase.Usage;
import org.verbena.english.phrase.Wording;
import org.verbena.english.thesaurus.GeneralRelation;
import org.verbena.english.thesaurus.Thesaurus;
import org.verbena.english.vectors.WordVectors;
import org.verbena.store.Progress;
import org.verbena.store.model.ModelFile;
import org.verbena.training.embedding.EmbeddingData.Entity;
import org.verbena.training.embedding.EmbeddingData.Fact;
import org.verbena.training.embedding.EmbeddingData.Mined;
import org.verbena.training.vectors.DefaultVectors;

class JointEmbeddingTest {
    private static final WordVectors NO_VECTORS = WordVectors.from(Map.of());
    private static final Node GROWN = node("grownIn");
    private static final Node SOLD = node("soldIn");
    private static final Node UNUSED = node("paintedIn");
    private static final Map<Node, List<Wording>> NAMES = Map.of(
            GROWN, List.of(wording("grown")), SOLD, List.of(wording("sold")), UNUSED, List.of(wording("painted")));

    @TempDir
    Path folder;

    @Test
    void saysATripleInSixWays() {
        assertThat(GeneratedSentences.of(wording("located")))
                .containsExactly(
                        "{s} is located in {o}",
                        "the {s} should be located in {o}",
                        "it is located in {o}",
                        "{s} located in {o}",
                        "{s} which is located in {o}",
                        "{o} in which {s} is located")
                .hasSize(GeneratedSentences.PER_TRIPLE);
    }

    @ParameterizedTest
    @EnumSource
    void eachPropertyPrefersItsOwnWordsAndTheirNeighbours(TrainingOptions options) {
        JointEmbedding embedding = EmbeddingTraining.train(
                data(), options, DefaultVectors.load(Progress.SILENT), null, List.of(), 1, 1, Progress.SILENT);
        assertThat(embedding.score(GROWN, phrase("grown in"))).isGreaterThan(embedding.score(GROWN, phrase("sold in")));
        assertThat(embedding.score(SOLD, phrase("purchased in")))
                .isGreaterThan(embedding.score(SOLD, phrase("growing in")));
        assertThat(embedding.score(UNUSED, phrase("painted in")))
                .isGreaterThan(embedding.score(UNUSED, phrase("grown in")));
        assertThat(embedding.score(node("unseen"), phrase("grown in"))).isZero();
    }

    @Test
    void theThesaurusTeachesAPropertyItsPhrasesAndTheirDirection() {
        List<GeneralRelation> thesaurus = Thesaurus.parse("""
                grower :: S is tended by O | O is the keeper of S :: :: plant > person
                seller :: S is hawked by O | O is the vendor of S :: :: goods > person
                """.repeat(50));
        EmbeddingData data =
                new EmbeddingData(List.of(), Map.of(GROWN, "grower", SOLD, "seller"), NAMES, List.of(), thesaurus);
        JointEmbedding embedding = EmbeddingTraining.train(
                data, TrainingOptions.MINED, NO_VECTORS, null, List.of(), 1, 1, Progress.SILENT);
        Phrase keeper = new Phrase(Frame.NOUN_PP, "keeper", "of", Direction.INVERSE);

        assertThat(embedding.score(GROWN, keeper))
                .isGreaterThan(embedding.score(SOLD, keeper) + .5)
                .isGreaterThan(embedding.score(GROWN, keeper.reversed()) + .5);
    }

    @Test
    void aMinedPhraseGoesToThePropertyItIsTypicalOf() {
        JointEmbedding embedding = train(TrainingOptions.MINED, null, List.of(), 1, 1);
        // It is the commonest phrase of both properties.
        assertThat(embedding.score(GROWN, phrase("harvested in")))
                .isGreaterThan(embedding.score(SOLD, phrase("harvested in")));
        assertThat(embedding.score(SOLD, phrase("hawked in")))
                .isGreaterThan(embedding.score(GROWN, phrase("hawked in")) + .5);
    }

    @ParameterizedTest
    @EnumSource
    void onlyTheSeedChangesTheResult(TrainingOptions options) {
        double score = train(options, null, List.of(), 1, 1).score(SOLD, phrase("sold in"));
        assertThat(train(options, null, List.of(), 1, 5).score(SOLD, phrase("sold in")))
                .isEqualTo(score);
        assertThat(train(options, null, List.of(), 2, 1).score(SOLD, phrase("sold in")))
                .isNotEqualTo(score);
    }

    @Test
    void paraphrasesTeachWordsThatNothingElseHolds() throws IOException {
        String pairs = IntStream.range(0, 50)
                .mapToObj(i -> "blick w%d\tgrown\nflorp w%d\tsold\n".formatted(i, i))
                .collect(Collectors.joining());
        Path file = Files.writeString(folder.resolve("pairs.tsv"), pairs);
        assertPrefersTheMadeUpWords(train(TrainingOptions.PAPER, null, List.of(file), 1, 1));
    }

    @Test
    void theUsersVectorsSeedTheWords() throws IOException {
        Path file = Files.writeString(folder.resolve("glove.txt"), "grown 1 0\nblick 1 0\nsold 0 1\nflorp 0 1\n");
        assertPrefersTheMadeUpWords(train(TrainingOptions.PAPER, file, List.of(), 1, 1));
    }

    @Test
    void scoresTheSameFromAModelFile() throws IOException {
        Path glove = Files.writeString(folder.resolve("glove.txt"), "grown 1 0\nblick 1 1\nsold 0 1\n");
        JointEmbedding trained = EmbeddingTraining.train(
                data(),
                TrainingOptions.MINED,
                DefaultVectors.load(Progress.SILENT),
                glove,
                List.of(),
                1,
                1,
                Progress.SILENT);
        Path file = folder.resolve(JointEmbedding.KIND.fileName());
        ModelFile.write(file, JointEmbedding.KIND, Map.of(), trained);
        JointEmbedding read = ModelFile.open(file).read(JointEmbedding.KIND);
        for (String phrase : List.of("sold in", "blick", "auctioneer")) {
            assertThat(read.score(SOLD, phrase(phrase))).isNotZero().isEqualTo(trained.score(SOLD, phrase(phrase)));
        }
    }

    @Test
    void aPropertyThatIsAlsoTrueIsNeverANegative() {
        Fact both = new Fact(entity("crop", 1), GROWN, entity("land", 1), List.of(SOLD));
        EmbeddingData data = new EmbeddingData(List.of(both), Map.of(), NAMES, List.of(), List.of());
        Symbols symbols = new Symbols();
        SentenceTask task = SentenceTask.of(data, TrainingOptions.PAPER, symbols, new PropertyRows(data, symbols));
        SplittableRandom random = new SplittableRandom(1);
        assertThat(IntStream.range(0, 100).mapToObj(i -> task.draw(0, random)).filter(Objects::nonNull))
                .map(contrast -> contrast.worse()[0])
                .containsOnly(symbols.row(UNUSED));
    }

    @ParameterizedTest
    @EnumSource
    void trainsOnNothingAndOnASingleProperty(TrainingOptions options) {
        Map<Node, List<Wording>> names = new HashMap<>();
        for (int properties = 0; properties < 2; properties++) {
            EmbeddingData data = new EmbeddingData(List.of(), Map.of(), names, List.of(), List.of());
            assertThat(EmbeddingTraining.train(data, options, NO_VECTORS, null, List.of(), 1, 2, Progress.SILENT)
                            .score(GROWN, phrase("grown in")))
                    .isFinite();
            names.put(GROWN, NAMES.get(GROWN));
        }
    }

    private static void assertPrefersTheMadeUpWords(JointEmbedding embedding) {
        assertThat(embedding.score(GROWN, phrase("blick"))).isGreaterThan(embedding.score(GROWN, phrase("florp")) + .2);
        assertThat(embedding.score(SOLD, phrase("florp"))).isGreaterThan(embedding.score(SOLD, phrase("blick")) + .2);
    }

    private static JointEmbedding train(
            TrainingOptions options, Path vectors, List<Path> paraphrases, long seed, int threads) {
        return EmbeddingTraining.train(
                data(), options, NO_VECTORS, vectors, paraphrases, seed, threads, Progress.SILENT);
    }

    /** Enough facts for more than one batch. */
    private static EmbeddingData data() {
        List<Fact> facts = new ArrayList<>();
        for (int i = 0; i < 2000; i++) {
            facts.add(new Fact(entity("crop", i / 2), i % 2 == 0 ? GROWN : SOLD, entity("land", i % 101), List.of()));
        }
        List<Mined> mined = List.of(
                new Mined(GROWN, wording("harvested").phrase(), 900),
                new Mined(GROWN, wording("planted").phrase(), 100),
                new Mined(SOLD, wording("harvested").phrase(), 300),
                new Mined(SOLD, wording("hawked").phrase(), 250),
                new Mined(SOLD, wording("traded").phrase(), 250));
        return new EmbeddingData(facts, Map.of(), NAMES, mined, List.of());
    }

    private static Entity entity(String kind, int number) {
        return new Entity(node(kind + number), kind + number, List.of(kind));
    }

    private static Phrase phrase(String text) {
        return new Phrase(
                Frame.ADJECTIVE_PP, text.replace(" in", ""), text.endsWith(" in") ? "in" : "", Direction.FORWARD);
    }

    private static Wording wording(String participle) {
        return new Wording(new Phrase(Frame.ADJECTIVE_PP, participle, "in", Direction.FORWARD), Usage.PLAIN);
    }

    private static Node node(String name) {
        return NodeFactory.createURI("http://example.org/" + name);
    }
}
