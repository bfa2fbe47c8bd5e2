package org.verbena.core.lexicon;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.verbena.core.lexicon.Candidate.Source;
import org.verbena.core.lexicon.Evidence.Attestation;
import org.verbena.core.lexicon.Evidence.Reason;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Frame;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.phrase.Usage;
import org.verbena.store.dataset.UserData;
import org.verbena.store.model.ModelInput;
import org.verbena.store.model.ModelOutput;

/**
 * A phrase book in its model file: a header of two doubles, the pages, each decoded only when asked for, then the strings
 * that they share. In format 1 the candidates have no fit, and the header is the {@link CutOff} that gives them one.
 */
final class PhraseBookFormat {
    private static final Frame[] FRAMES = Frame.values();
    private static final Direction[] DIRECTIONS = Direction.values();
    private static final Usage.Tense[] TENSES = Usage.Tense.values();
    private static final Usage.Article[] ARTICLES = Usage.Article.values();
    private static final Source[] SOURCES = Source.values();
    private static final Fit[] FITS = Fit.values();

    /** The header of a file whose candidates have a fit. No cut-off is negative. */
    private static final CutOff HAS_FITS = new CutOff(-1, -1);

    private PhraseBookFormat() {}

    static void write(PhraseBook book, ModelOutput out) {
        Writer writer = new Writer(out, new LinkedHashMap<>());
        out.writeDouble(HAS_FITS.floor());
        out.writeDouble(HAS_FITS.shareOfBest());
        out.writeBlock(() -> out.writeList(book.properties(), property -> {
            PhraseBook.Page page = book.page(property);
            out.writeString(property.getURI());
            out.writeBlock(() -> writer.counts(page.subjectClasses()));
            out.writeBlock(() -> out.writeList(page.all(), writer::candidate));
        }));
        out.writeList(writer.strings().keySet(), out::writeString);
    }

    static PhraseBook read(ModelInput in) {
        CutOff cutOff = new CutOff(in.readDouble(), in.readDouble());
        ModelInput stored = in.readBlock();
        List<String> strings = in.readList(in::readString);
        Map<Node, StoredPage> pages = new HashMap<>();
        stored.readList(() -> new StoredPage(
                        NodeFactory.createURI(stored.readString()),
                        stored.readBlock(),
                        stored.readBlock(),
                        strings,
                        cutOff))
                .forEach(page -> pages.put(page.property(), page));
        return PhraseBook.of(pages);
    }

    private record Writer(ModelOutput out, Map<String, Integer> strings) {
        void candidate(Candidate candidate) {
            Sense sense = candidate.sense();
            out.writeEnum(sense.phrase().frame());
            shared(sense.phrase().head());
            shared(sense.phrase().marker());
            out.writeEnum(sense.phrase().direction());
            out.writeEnum(sense.usage().tense());
            out.writeEnum(sense.usage().article());
            out.writeDouble(sense.score());
            evidence(sense.evidence());
            out.writeEnum(sense.fit());
            out.writeDouble(sense.fitScore());
            for (Source source : SOURCES) {
                out.writeBoolean(candidate.sources().contains(source));
            }
            out.writeFloat(candidate.dot());
            out.writeInt(candidate.corpusFrequency());
            counts(candidate.subjectClasses());
        }

        void counts(Map<Node, Integer> counts) {
            out.writeList(counts.keySet().stream().sorted(UserData.NODE_ORDER).toList(), type -> {
                shared(type.getURI());
                out.writeInt(counts.getOrDefault(type, 0));
            });
        }

        private void evidence(Evidence evidence) {
            out.writeInt(evidence.frequency());
            out.writeList(evidence.attestations(), attestation -> attestation.write(out));
            out.writeList(evidence.reasons(), reason -> {
                shared(reason.signals());
                out.writeFloat((float) reason.weight());
            });
        }

        private void shared(String text) {
            out.writeInt(strings.computeIfAbsent(text, each -> strings.size()));
        }
    }

    private record StoredPage(
            Node property, ModelInput classes, ModelInput candidates, List<String> strings, CutOff cutOff)
            implements PhraseBook.Page {
        @Override
        public List<Candidate> leading() {
            return first(PhraseBook.LEADING);
        }

        @Override
        public List<Candidate> all() {
            return first(Integer.MAX_VALUE);
        }

        @Override
        public Map<Node, Integer> subjectClasses() {
            return counts(classes.copy());
        }

        private List<Candidate> first(int most) {
            ModelInput in = candidates.copy();
            List<Candidate> read = IntStream.range(0, Math.min(most, in.readInt()))
                    .mapToObj(each -> candidate(in))
                    .toList();
            return cutOff.equals(HAS_FITS) ? read : cutOff.apply(read);
        }

        private Candidate candidate(ModelInput in) {
            Phrase phrase = new Phrase(in.readEnum(FRAMES), shared(in), shared(in), in.readEnum(DIRECTIONS));
            Usage usage = new Usage(in.readEnum(TENSES), in.readEnum(ARTICLES));
            Sense sense = new Sense(property, phrase, usage, in.readDouble(), evidence(in));
            if (cutOff.equals(HAS_FITS)) {
                sense = sense.withFit(in.readEnum(FITS), in.readDouble());
            }
            Set<Source> sources = EnumSet.noneOf(Source.class);
            for (Source source : SOURCES) {
                if (in.readBoolean()) {
                    sources.add(source);
                }
            }
            return new Candidate(sense, sources, in.readFloat(), in.readInt(), counts(in));
        }

        private Evidence evidence(ModelInput in) {
            return new Evidence(
                    in.readInt(),
                    in.readList(() -> Attestation.read(in)),
                    in.readList(() -> new Reason(shared(in), in.readFloat())));
        }

        private Map<Node, Integer> counts(ModelInput in) {
            Map<Node, Integer> counts = new HashMap<>();
            for (int left = in.readInt(); left > 0; left--) {
                counts.put(NodeFactory.createURI(shared(in)), in.readInt());
            }
            return counts;
        }

        private String shared(ModelInput in) {
            return strings.get(in.readInt());
        }
    }
}
