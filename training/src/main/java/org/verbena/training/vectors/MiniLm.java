package org.verbena.training.vectors;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import ai.onnxruntime.OrtSession;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import opennlp.tools.tokenize.WordpieceTokenizer;
import org.apache.commons.io.IOUtils;

/** The bundled sentence encoder, all-MiniLM-L6-v2. Each call runs on its caller's thread, and several may run at once. */
final class MiniLm implements AutoCloseable {
    private static final String RESOURCE = "/all-minilm-l6-v2";

    private final Map<String, Long> ids;
    private final WordpieceTokenizer tokenizer;
    private final OrtEnvironment environment;
    private final OrtSession session;

    private MiniLm(Map<String, Long> ids, OrtEnvironment environment, OrtSession session) {
        this.ids = ids;
        this.tokenizer = new WordpieceTokenizer(ids.keySet());
        this.environment = environment;
        this.session = session;
    }

    static MiniLm open() throws IOException, OrtException {
        Map<String, Long> ids = new LinkedHashMap<>();
        JsonParser.parseString(IOUtils.resourceToString(RESOURCE + "-tokenizer.json", StandardCharsets.UTF_8))
                .getAsJsonObject()
                .getAsJsonObject("model")
                .getAsJsonObject("vocab")
                .asMap()
                .forEach((piece, id) -> ids.put(piece, id.getAsLong()));
        OrtEnvironment environment = OrtEnvironment.getEnvironment(OrtLoggingLevel.ORT_LOGGING_LEVEL_ERROR);
        environment.setTelemetry(false);
        try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
            options.setIntraOpNumThreads(1);
            byte[] model = IOUtils.resourceToByteArray(RESOURCE + ".onnx");
            return new MiniLm(ids, environment, environment.createSession(model, options));
        }
    }

    Set<String> pieces() {
        return ids.keySet();
    }

    /** The encoder's input for a word or a single piece. */
    long[] tokens(String word) {
        String[] tokens = ids.containsKey(word) ? new String[] {"[CLS]", word, "[SEP]"} : tokenizer.tokenize(word);
        return Arrays.stream(tokens)
                .mapToLong(token -> Objects.requireNonNull(ids.get(token)))
                .toArray();
    }

    /** The unit vectors of inputs that are all of one length, so that none needs padding. */
    List<float[]> encode(long[][] inputs) {
        int length = inputs[0].length;
        long[][] ones = new long[inputs.length][length];
        Arrays.stream(ones).forEach(row -> Arrays.fill(row, 1));
        try (OnnxTensor tokens = OnnxTensor.createTensor(environment, inputs);
                OnnxTensor mask = OnnxTensor.createTensor(environment, ones);
                OnnxTensor types = OnnxTensor.createTensor(environment, new long[inputs.length][length]);
                OrtSession.Result result =
                        session.run(Map.of("input_ids", tokens, "attention_mask", mask, "token_type_ids", types))) {
            return meanOverTokens(((OnnxTensor) result.get(0)).getFloatBuffer(), inputs.length, length);
        } catch (OrtException e) {
            throw new IllegalStateException("The word encoder failed", e);
        }
    }

    private static List<float[]> meanOverTokens(FloatBuffer states, int inputs, int length) {
        int width = states.remaining() / (inputs * length);
        List<float[]> vectors = new ArrayList<>();
        for (int input = 0; input < inputs; input++) {
            float[] sum = new float[width];
            for (int i = 0; i < length * width; i++) {
                sum[i % width] += states.get();
            }
            vectors.add(Floats.withLength(1, sum));
        }
        return vectors;
    }

    @Override
    public void close() throws OrtException {
        session.close();
    }
}
