package org.verbena.training.learning;

import java.util.List;
import java.util.Set;
import org.verbena.store.model.ModelInput;
import org.verbena.store.model.ModelKind;
import org.verbena.store.model.ModelOutput;

/**
 * What a generation was learned from, so that the next build can tell how much of it still holds.
 *
 * @param settings a digest of the RDF, the code, the seed and every input but the text
 * @param texts a digest of each text
 * @param trainedSentences how much text there was when the embedding and the networks were trained
 * @param decisions a digest of the curation that the ranker learned from
 */
record BuildFingerprint(String settings, List<String> texts, long trainedSentences, String decisions) {
    static final ModelKind<BuildFingerprint> KIND =
            new ModelKind<>("basis", BuildFingerprint.class, BuildFingerprint::write, BuildFingerprint::read);

    /** With less text than this, learning afresh is quick, and a few sentences may matter. */
    private static final long LARGE_CORPUS = 100_000;

    private static final double MAX_GROWTH = 1.05;

    /** Whether the inputs are an earlier build's, apart from curation and a little more text. */
    boolean isCloseTo(BuildFingerprint earlier) {
        boolean littleMore = earlier.trainedSentences >= LARGE_CORPUS
                && trainedSentences <= MAX_GROWTH * earlier.trainedSentences
                && Set.copyOf(texts).containsAll(earlier.texts);
        return settings.equals(earlier.settings) && (littleMore || texts.equals(earlier.texts));
    }

    /** The fingerprint of a generation that has these inputs but keeps an earlier one's trained models. */
    BuildFingerprint trainedAs(BuildFingerprint earlier) {
        return new BuildFingerprint(settings, texts, earlier.trainedSentences, decisions);
    }

    private void write(ModelOutput out) {
        out.writeString(settings);
        out.writeList(texts, out::writeString);
        out.writeLong(trainedSentences);
        out.writeString(decisions);
    }

    private static BuildFingerprint read(ModelInput in) {
        return new BuildFingerprint(in.readString(), in.readList(in::readString), in.readLong(), in.readString());
    }
}
