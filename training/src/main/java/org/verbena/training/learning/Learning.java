package org.verbena.training.learning;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.sparql.core.DatasetGraph;
import org.jspecify.annotations.Nullable;
import org.verbena.core.Progress;
import org.verbena.core.VerbenaException;
import org.verbena.core.curation.Curation;
import org.verbena.core.dataset.Snapshot;
import org.verbena.core.lexicon.PhraseBook;
import org.verbena.core.model.Generation;
import org.verbena.core.model.GenerationWriter;
import org.verbena.core.ontology.Ontology;
import org.verbena.core.ontology.UserData;
import org.verbena.core.vectors.WordVectors;
import org.verbena.training.compatibility.CompatibilityTraining;
import org.verbena.training.compatibility.SubjectVerb;
import org.verbena.training.embedding.JointEmbedding;
import org.verbena.training.embedding.Regimen;
import org.verbena.training.evidence.Findings;
import org.verbena.training.mining.DatasetFacts;
import org.verbena.training.mining.FactIndex;
import org.verbena.training.mining.FactStatistics;
import org.verbena.training.mining.MinedCounts;
import org.verbena.training.ranking.PhraseRanking;
import org.verbena.training.vectors.DefaultVectors;

/** Learns a generation's models from a dataset and text. */
public final class Learning {
    private Learning() {}

    /** Called inside a transaction, which only the calling thread reads through. The caller finishes the writer. */
    public static void run(
            DatasetGraph dataset,
            Settings settings,
            Path cacheFolder,
            @Nullable Generation previous,
            GenerationWriter models,
            Progress progress) {
        String state = Digests.of(models.manifest().getOrDefault("rdf", ""), Digests.ofCode());
        BuildCache cache = new BuildCache(cacheFolder, state, settings.full());
        Ontology ontology = new Ontology(new UserData(dataset));

        WordVectors vectors = DefaultVectors.load(progress);
        models.put(WordVectors.KIND, vectors);

        DatasetFacts data = new DatasetFacts(ontology, progress);
        FactIndex facts = cache.get(FactIndex.KIND, "dataset", data::index);
        MinedCounts counts = new TextMining(settings, cache, progress).run(data, facts);
        Findings findings = new Findings(ontology, FactStatistics.of(facts), counts, vectors);

        JointEmbedding embedding = JointEmbedding.train(
                EmbeddingExamples.of(ontology, facts, findings, settings.seed()),
                Regimen.MINED,
                vectors,
                settings.vectors(),
                settings.paraphrases(),
                settings.seed(),
                settings.threads(),
                progress);
        models.put(JointEmbedding.KIND, embedding);
        CompatibilityTraining.run(
                ontology, subjectVerbs(counts), settings.compatibility(), vectors, settings.seed(), models, progress);

        PhraseRanking ranking = new PhraseRanking(findings, embedding::score, settings.threads());
        models.put(PhraseBook.KIND, ranking.book(new Curation(dataset).all(), progress));
        cache.sweep();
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
        Findings findings = new Findings(snapshot.ontology(), FactStatistics.of(facts.get(0)), counts, vectors);
        return new PhraseRanking(findings, snapshot.models().get(JointEmbedding.KIND)::score, threads);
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
