package org.verbena.training.learning;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.sparql.core.DatasetGraph;
import org.jspecify.annotations.Nullable;
import org.verbena.core.decision.Curation;
import org.verbena.core.decision.Decision;
import org.verbena.core.lexicon.PhraseBook;
import org.verbena.english.vectors.WordVectors;
import org.verbena.ontology.Ontology;
import org.verbena.store.Progress;
import org.verbena.store.VerbenaException;
import org.verbena.store.dataset.Snapshot;
import org.verbena.store.dataset.UserData;
import org.verbena.store.model.Generation;
import org.verbena.store.model.GenerationWriter;
import org.verbena.training.compatibility.CompatibilityTraining;
import org.verbena.training.compatibility.SubjectVerb;
import org.verbena.training.embedding.JointEmbedding;
import org.verbena.training.embedding.TrainingOptions;
import org.verbena.training.evidence.PhraseEvidence;
import org.verbena.training.mining.DatasetFacts;
import org.verbena.training.mining.FactIndex;
import org.verbena.training.mining.MinedCounts;
import org.verbena.training.ranking.PhraseRanking;
import org.verbena.training.vectors.DefaultVectors;

/** Learns a generation's models from a dataset and text. */
public final class Learning {
    private final Ontology ontology;
    private final Settings settings;
    private final GenerationWriter models;
    private final Progress progress;
    private final List<Decision> decisions;
    private final WordVectors vectors;
    private final FactIndex facts;
    private final MinedCounts counts;
    private final PhraseEvidence evidence;
    private final BuildFingerprint basis;

    private Learning(
            DatasetGraph dataset, Settings settings, Path cacheFolder, GenerationWriter models, Progress progress) {
        this.settings = settings;
        this.models = models;
        this.progress = progress;
        ontology = new Ontology(new UserData(dataset));
        decisions = new Curation(dataset).all();
        vectors = DefaultVectors.load(progress);

        String state = Digests.of(models.manifest().getOrDefault("rdf", ""), Digests.ofCode());
        BuildCache cache = new BuildCache(cacheFolder, state, settings.full());
        DatasetFacts data = new DatasetFacts(ontology, progress);
        facts = cache.get(FactIndex.KIND, "dataset", data::index);
        TextMining mining = new TextMining(settings, cache, progress);
        counts = mining.run(data, facts);
        cache.sweep();

        evidence = new PhraseEvidence(ontology, facts, counts, vectors);
        basis = new BuildFingerprint(
                Digests.of(state, settings.digest()),
                mining.texts(),
                counts.sentences(),
                Digests.of(decisions.toString()));
    }

    /** Called inside a transaction, which only the calling thread reads through. The caller finishes the writer. */
    public static void run(
            DatasetGraph dataset,
            Settings settings,
            Path cacheFolder,
            @Nullable Generation previous,
            GenerationWriter models,
            Progress progress) {
        Learning learning = new Learning(dataset, settings, cacheFolder, models, progress);
        if (previous != null
                && previous.has(BuildFingerprint.KIND)
                && !settings.full()
                && learning.basis.isCloseTo(previous.get(BuildFingerprint.KIND))) {
            learning.amend(previous);
        } else {
            learning.train();
        }
    }

    private void train() {
        JointEmbedding embedding = JointEmbedding.train(
                EmbeddingExamples.of(ontology, facts, evidence, settings.seed()),
                TrainingOptions.MINED,
                vectors,
                settings.vectors(),
                settings.paraphrases(),
                settings.seed(),
                settings.threads(),
                progress);
        CompatibilityTraining.run(
                ontology, subjectVerbs(counts), settings.compatibility(), vectors, settings.seed(), models, progress);
        models.put(WordVectors.KIND, vectors);
        models.put(JointEmbedding.KIND, embedding);
        models.put(PhraseBook.KIND, ranking(embedding).book(decisions, null, progress));
        models.put(BuildFingerprint.KIND, basis);
    }

    /** Keeps the trained models, and ranks again only what new text or curation bears on. */
    private void amend(Generation previous) {
        BuildFingerprint earlier = previous.get(BuildFingerprint.KIND);
        PhraseBook book = earlier.decisions().equals(basis.decisions()) ? previous.get(PhraseBook.KIND) : null;
        models.put(PhraseBook.KIND, ranking(previous.get(JointEmbedding.KIND)).book(decisions, book, progress));
        models.put(BuildFingerprint.KIND, basis.trainedAs(earlier));
        models.keepOthers(previous);
        if (earlier.trainedSentences() != basis.trainedSentences()) {
            progress.note("Little of the text is new, so the trained models were kept. --full trains them again.");
        }
    }

    private PhraseRanking ranking(JointEmbedding embedding) {
        return new PhraseRanking(evidence, embedding::score, settings.threads());
    }

    /** The ranking of a built store as its last build had it, for fitting the ranker. Called inside a transaction. */
    public static PhraseRanking recall(Snapshot snapshot, Path cacheFolder, int threads) {
        List<FactIndex> facts = BuildCache.all(cacheFolder, FactIndex.KIND);
        if (facts.size() != 1) {
            throw new VerbenaException(
                    "The store's mined counts are gone from " + cacheFolder + ". Run 'verbena build' on it.");
        }
        MinedCounts counts = new MinedCounts();
        BuildCache.all(cacheFolder, MinedCounts.KIND).forEach(counts::merge);
        WordVectors vectors = snapshot.models().get(WordVectors.KIND);
        PhraseEvidence evidence = new PhraseEvidence(Ontology.of(snapshot), facts.get(0), counts, vectors);
        return new PhraseRanking(evidence, snapshot.models().get(JointEmbedding.KIND)::score, threads);
    }

    private static List<SubjectVerb> subjectVerbs(MinedCounts counts) {
        Map<List<String>, Integer> pairs = new HashMap<>();
        counts.verbs()
                .forEach((said, count) -> FactIndex.typesIn(said.types())
                        .forEach(type -> pairs.merge(List.of(type, said.verb()), count, Integer::sum)));
        return pairs.entrySet().stream()
                .map(pair -> new SubjectVerb(
                        NodeFactory.createURI(pair.getKey().get(0)),
                        pair.getKey().get(1),
                        pair.getValue()))
                .sorted(Comparator.comparing((SubjectVerb pair) -> pair.type().getURI())
                        .thenComparing(SubjectVerb::verb))
                .toList();
    }
}
