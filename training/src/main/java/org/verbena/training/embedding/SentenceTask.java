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
    private static final int REPEATS_WITHOUT_ENTITIES = 4;

    private static final Mention NO_MENTION = new Mention(new int[0], new int[0]);

    private final Symbols symbols;
    private final PropertyRows properties;
    private final TrainingOptions options;
    private final Map<Node, Mention> mentions = new HashMap<>();
    private final List<Triple> triples = new ArrayList<>();
    private final List<int[]> sentences = new ArrayList<>();

    private SentenceTask(TrainingOptions options, Symbols symbols, PropertyRows properties) {
        this.symbols = symbols;
        this.properties = properties;
        this.options = options;
    }

    static SentenceTask of(EmbeddingData data, TrainingOptions options, Symbols symbols, PropertyRows properties) {
        SentenceTask task = new SentenceTask(options, symbols, properties);
        task.generate(data);
        return task;
    }

    private void generate(EmbeddingData data) {
        List<List<List<Template>>> wordings = properties.nodes().stream()
                .map(property -> data.wordings().getOrDefault(property, List.of()).stream()
                        .map(this::templates)
                        .toList())
                .toList();
        int[] turns = new int[wordings.size()];
        for (Fact fact : data.facts()) {
            int property = properties.number(fact.property());
            List<List<Template>> choices = wordings.get(property);
            if (!choices.isEmpty()) {
                add(triple(fact), choices.get(turns[property]++ % choices.size()));
            }
        }
        for (int property = 0; property < wordings.size(); property++) {
            Triple bare = new Triple(NO_MENTION, property, NO_MENTION, new int[] {property});
            for (int round = 0; round < REPEATS_WITHOUT_ENTITIES; round++) {
                wordings.get(property).forEach(templates -> add(bare, templates));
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
        if (options == TrainingOptions.MINED && random.nextInt(2 * GeneratedSentences.PER_TRIPLE) == 0) {
            return withOtherObject(example, triple, random);
        }
        for (int draw = 0; draw < MAX_DRAWS; draw++) {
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

    private List<Template> templates(Wording wording) {
        return GeneratedSentences.of(wording).stream()
                .map(sentence -> new Template(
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

    private void add(Triple triple, List<Template> templates) {
        triples.add(triple);
        for (Template template : templates) {
            int[] subject = (template.namesSubject() ? triple.subject() : NO_MENTION).words();
            int[] object = (template.namesObject() ? triple.object() : NO_MENTION).words();
            sentences.add(Symbols.union(Symbols.union(template.words(), subject), object));
        }
    }

    private record Mention(int[] row, int[] words) {}

    private record Template(int[] words, boolean namesSubject, boolean namesObject) {}

    private record Triple(Mention subject, int property, Mention object, int[] trueProperties) {}
}
