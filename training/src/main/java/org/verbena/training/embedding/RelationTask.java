package org.verbena.training.embedding;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.phrase.Wording;
import org.verbena.english.thesaurus.GeneralRelation;

/**
 * Trains on relations whose wordings are known: those of the thesaurus, which stand in for the paper's paraphrases, and
 * the named properties. A relation's name or wording should score higher with one of its wordings than with that wording
 * reversed, a narrower one, or another relation's.
 */
final class RelationTask implements Task {
    private static final int REPEATS = 2;
    private static final double REVERSED_SHARE = 0.2;
    private static final double NARROWER_SHARE = 0.1;

    /** The thesaurus goes field by field, so relations this close in it are the hardest to tell apart. */
    private static final int NEARBY = 30;

    private final Symbols symbols;
    private final Map<Phrase, Said> known = new HashMap<>();
    private final List<Relation> relations = new ArrayList<>();
    private final List<Example> examples = new ArrayList<>();

    private RelationTask(Symbols symbols) {
        this.symbols = symbols;
    }

    static RelationTask of(EmbeddingData data, Symbols symbols, PropertyRows properties) {
        RelationTask task = new RelationTask(symbols);
        for (GeneralRelation relation : data.thesaurus()) {
            List<int[]> anchors = new ArrayList<>();
            relation.names().forEach(name -> anchors.add(symbols.nameBag(name)));
            relation.same().forEach(wording -> anchors.add(task.said(wording).rows()));
            task.add(anchors, relation.same(), relation.narrower());
        }
        properties
                .nodes()
                .forEach(property -> task.add(
                        List.of(properties.bag(properties.number(property))),
                        data.wordings().getOrDefault(property, List.of()),
                        List.of()));
        return task;
    }

    private void add(List<int[]> anchors, List<Wording> same, List<Wording> narrower) {
        if (same.isEmpty()) {
            return;
        }
        List<Said> phrases = same.stream().map(this::said).toList();
        for (int[] anchor : anchors) {
            phrases.forEach(phrase -> examples.add(new Example(anchor, phrase, relations.size())));
        }
        relations.add(new Relation(
                phrases,
                same.stream().map(Wording::phrase).collect(Collectors.toSet()),
                narrower.stream().map(this::said).toList()));
    }

    private Said said(Wording wording) {
        return known.computeIfAbsent(
                wording.phrase(), phrase -> new Said(phrase, symbols.bag(phrase), symbols.bag(phrase.reversed())));
    }

    @Override
    public int size() {
        return REPEATS * examples.size();
    }

    @Override
    public @Nullable Contrast draw(int number, SplittableRandom random) {
        Example example = examples.get(number % examples.size());
        Relation relation = relations.get(example.relation());
        int[] better = example.said().rows();
        double kind = random.nextDouble();
        if (kind < REVERSED_SHARE
                && !relation.phrases().contains(example.said().phrase().reversed())) {
            return new Contrast(example.anchor(), better, example.said().reversedRows());
        } else if (kind > 1 - NARROWER_SHARE && !relation.narrower().isEmpty()) {
            return new Contrast(
                    example.anchor(), better, any(relation.narrower(), random).rows());
        }
        int other = random.nextBoolean()
                ? Math.floorMod(example.relation() + random.nextInt(-NEARBY, NEARBY + 1), relations.size())
                : random.nextInt(relations.size());
        Said rival = any(relations.get(other).same(), random);
        return relation.phrases().contains(rival.phrase())
                ? null
                : new Contrast(example.anchor(), better, rival.rows());
    }

    private static Said any(List<Said> phrases, SplittableRandom random) {
        return phrases.get(random.nextInt(phrases.size()));
    }

    private record Said(Phrase phrase, int[] rows, int[] reversedRows) {}

    private record Relation(List<Said> same, Set<Phrase> phrases, List<Said> narrower) {}

    private record Example(int[] anchor, Said said, int relation) {}
}
