package org.verbena.training.embedding;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.jena.graph.Node;
import org.jspecify.annotations.Nullable;
import org.verbena.english.phrase.Wording;
import org.verbena.training.embedding.EmbeddingData.Entity;
import org.verbena.training.embedding.EmbeddingData.Fact;

/**
 * The paper's set T: a generated sentence should score higher with its triple than with a corrupted one. A triple is
 * the sum of three rows, so the two that the corruption leaves alone cancel out of the loss.
 */
final class SentenceTask implements Task {
    /** How often a property's wordings are shown without entities, so that a rare or unused property is learned too. */
    private static final int BARE_ROUNDS = 4;

    private static final Mention NOBODY = new Mention(new int[0], new int[0]);

    private final Symbols symbols;
    private final PropertyRows properties;
    private final TrainingOptions regimen;
    private final Map<Node, Mention> mentions = new HashMap<>();
    private final List<Triple> triples = new ArrayList<>();
    private final List<int[]> sentences = new ArrayList<>();

    SentenceTask(EmbeddingData data, TrainingOptions regimen, Symbols symbols, PropertyRows properties) {
        this.symbols = symbols;
        this.properties = properties;
        this.regimen = regimen;
        List<List<List<Frame>>> wordings = properties.nodes().stream()
                .map(property -> data.names().getOrDefault(property, List.of()).stream()
                        .map(this::frames)
                        .toList())
                .toList();
        int[] turns = new int[wordings.size()];
        for (Fact fact : data.facts()) {
            int property = properties.number(fact.property());
            List<List<Frame>> choices = wordings.get(property);
            if (!choices.isEmpty()) {
                add(triple(fact), choices.get(turns[property]++ % choices.size()));
            }
        }
        for (int property = 0; property < wordings.size(); property++) {
            Triple bare = new Triple(NOBODY, property, NOBODY, new int[] {property});
            for (int round = 0; round < BARE_ROUNDS; round++) {
                wordings.get(property).forEach(frames -> add(bare, frames));
            }
        }
    }

    @Override
    public int size() {
        return sentences.size();
    }

    @Override
    public @Nullable Contrast draw(int example, SplittableRandom random) {
        Triple triple = triples.get(example / GeneratedSentences.PER_TRIPLE);
        if (regimen == TrainingOptions.MINED && random.nextInt(2 * GeneratedSentences.PER_TRIPLE) == 0) {
            return withOtherObject(example, triple, random);
        }
        for (int draw = 0; draw < DRAWS; draw++) {
            int rival = properties.any(random);
            if (!ArrayUtils.contains(triple.trueProperties(), rival)) {
                return new Contrast(sentences.get(example), properties.bag(triple.property()), properties.bag(rival));
            }
        }
        return null;
    }

    /** The only negative that moves the entities' rows. */
    private @Nullable Contrast withOtherObject(int example, Triple triple, SplittableRandom random) {
        int[] object = triple.object().row();
        int[] rival = triples.get(random.nextInt(triples.size())).object().row();
        return object.length == 0 || rival.length == 0 || object[0] == rival[0]
                ? null
                : new Contrast(sentences.get(example), object, rival);
    }

    private List<Frame> frames(Wording wording) {
        return GeneratedSentences.of(wording).stream()
                .map(sentence -> new Frame(
                        symbols.bag(sentence.replace("{s}", "").replace("{o}", "")),
                        sentence.contains("{s}"),
                        sentence.contains("{o}")))
                .toList();
    }

    private Triple triple(Fact fact) {
        int[] trueProperties = Stream.concat(Stream.of(fact.property()), fact.otherProperties().stream())
                .mapToInt(properties::number)
                .toArray();
        return new Triple(mention(fact.subject()), trueProperties[0], mention(fact.object()), trueProperties);
    }

    private Mention mention(Entity entity) {
        return mentions.computeIfAbsent(
                entity.node(), node -> new Mention(new int[] {symbols.row(node)}, symbols.bag(entity.label())));
    }

    private void add(Triple triple, List<Frame> frames) {
        triples.add(triple);
        for (Frame frame : frames) {
            int[] subject = (frame.namesSubject() ? triple.subject() : NOBODY).words();
            int[] object = (frame.namesObject() ? triple.object() : NOBODY).words();
            sentences.add(Symbols.union(Symbols.union(frame.words(), subject), object));
        }
    }

    private record Mention(int[] row, int[] words) {}

    private record Frame(int[] words, boolean namesSubject, boolean namesObject) {}

    private record Triple(Mention subject, int property, Mention object, int[] trueProperties) {}
}
