package org.verbena.spark;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.commons.io.function.IOFunction;
import org.apache.spark.SparkConf;
import org.apache.spark.serializer.KryoRegistrator;
import org.verbena.store.model.ModelFile;
import org.verbena.training.corpus.Document;
import org.verbena.training.mining.MinedCounts;

/** How values travel between executors. Spark's Kryo predates records, so it is told about each. */
public final class Serialization implements KryoRegistrator {
    static SparkConf configure(SparkConf settings) {
        return settings.set("spark.serializer", "org.apache.spark.serializer.KryoSerializer")
                .set("spark.kryo.registrator", Serialization.class.getName())
                .set("spark.kryo.referenceTracking", "false")
                .setIfMissing("spark.kryoserializer.buffer.max", "1g");
    }

    @Override
    public void registerClasses(Kryo kryo) {
        kryo.register(KeyedTriple.class, new Statements());
        kryo.register(Document.class, new Documents());
        kryo.register(MinedCounts.class, new Counts());
    }

    private static final class Statements extends Serializer<KeyedTriple> {
        @Override
        public void write(Kryo kryo, Output out, KeyedTriple statement) {
            out.writeString(statement.subject());
            out.writeString(statement.predicate());
            out.writeString(statement.object());
            out.writeString(statement.datatype());
            out.writeString(statement.language());
        }

        @Override
        public KeyedTriple read(Kryo kryo, Input in, Class<KeyedTriple> type) {
            return new KeyedTriple(in.readString(), in.readString(), in.readString(), in.readString(), in.readString());
        }
    }

    private static final class Documents extends Serializer<Document> {
        @Override
        public void write(Kryo kryo, Output out, Document document) {
            out.writeString(document.entity());
            out.writeString(document.title());
            out.writeString(document.source());
            out.writeString(document.text());
        }

        @Override
        public Document read(Kryo kryo, Input in, Class<Document> type) {
            return new Document(in.readString(), in.readString(), in.readString(), in.readString());
        }
    }

    /** Counts travel as their model file, checksum and all. */
    private static final class Counts extends Serializer<MinedCounts> {
        @Override
        public void write(Kryo kryo, Output out, MinedCounts counts) {
            byte[] bytes = withScratchFile(file -> {
                ModelFile.write(file, MinedCounts.KIND, Map.of(), counts);
                return Files.readAllBytes(file);
            });
            out.writeInt(bytes.length);
            out.writeBytes(bytes);
        }

        @Override
        public MinedCounts read(Kryo kryo, Input in, Class<MinedCounts> type) {
            byte[] bytes = in.readBytes(in.readInt());
            return withScratchFile(
                    file -> ModelFile.open(Files.write(file, bytes)).read(MinedCounts.KIND));
        }

        private static <T> T withScratchFile(IOFunction<Path, T> work) {
            try {
                Path file = Files.createTempFile("verbena-counts", ModelFile.EXTENSION);
                try {
                    return work.apply(file);
                } finally {
                    Files.delete(file);
                }
            } catch (IOException e) {
                throw new KryoException(e);
            }
        }
    }
}
