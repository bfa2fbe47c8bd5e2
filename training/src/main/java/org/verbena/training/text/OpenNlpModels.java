package org.verbena.training.text;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import opennlp.tools.postag.POSModel;
import opennlp.tools.sentdetect.SentenceModel;
import opennlp.tools.tokenize.TokenizerModel;
import org.apache.commons.io.function.IOFunction;

/** OpenNLP's English 1.5 models, whose Penn tags tell a participle from a past tense. Loaded on first use. */
final class OpenNlpModels {
    static final SentenceModel SENTENCES = load("/en-sent.bin", SentenceModel::new);
    static final TokenizerModel TOKENS = load("/en-token.bin", TokenizerModel::new);
    static final POSModel TAGS = load("/en-pos-maxent.bin", POSModel::new);
    static final Tagger TAGGER = new Tagger(TAGS);

    private OpenNlpModels() {}

    private static <T> T load(String resource, IOFunction<InputStream, T> reader) {
        try (InputStream in = Objects.requireNonNull(OpenNlpModels.class.getResourceAsStream(resource), resource)) {
            return reader.apply(new BufferedInputStream(in));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
