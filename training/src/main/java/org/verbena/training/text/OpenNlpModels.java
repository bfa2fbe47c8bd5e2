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

/** Apache OpenNLP's English models, which were trained on Universal Dependencies. Loaded on first use. */
public final class OpenNlpModels {
    static final SentenceModel SENTENCES = load("/opennlp-en-ud-ewt-sentence-1.3-2.5.4.bin", SentenceModel::new);
    public static final TokenizerModel TOKENS = load("/opennlp-en-ud-ewt-tokens-1.3-2.5.4.bin", TokenizerModel::new);
    public static final POSModel TAGS = load("/opennlp-en-ud-ewt-pos-1.3-2.5.4.bin", POSModel::new);
    static final Tagger TAGGER = Tagger.of(TAGS);

    private OpenNlpModels() {}

    private static <T> T load(String resource, IOFunction<InputStream, T> reader) {
        try (InputStream in = Objects.requireNonNull(OpenNlpModels.class.getResourceAsStream(resource), resource)) {
            return reader.apply(new BufferedInputStream(in));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
