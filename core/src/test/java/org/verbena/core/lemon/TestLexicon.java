package org.verbena.core.lemon;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.verbena.english.phrase.Direction.FORWARD;
import static org.verbena.english.phrase.Direction.INVERSE;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFLanguages;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.riot.system.ErrorHandlerFactory;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.tdb2.DatabaseMgr;
import org.verbena.core.curation.Curator;
import org.verbena.core.curation.ImportReport;
import org.verbena.core.curation.LexiconImport;
import org.verbena.core.lexicon.Candidate;
import org.verbena.core.lexicon.Evidence;
import org.verbena.core.lexicon.Evidence.Attestation;
import org.verbena.core.lexicon.Evidence.Span;
import org.verbena.core.lexicon.Lexicon;
import org.verbena.core.lexicon.PhraseBook;
import org.verbena.core.lexicon.PhraseRequest;
import org.verbena.core.lexicon.PhraseRequest.Fits;
import org.verbena.core.lexicon.Sense;
import org.verbena.english.clause.Templates;
import org.verbena.english.phrase.Frame;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.phrase.Usage;
import org.verbena.english.phrase.Usage.Article;
import org.verbena.english.phrase.Usage.Tense;
import org.verbena.store.Lex;
import org.verbena.store.Progress;
import org.verbena.store.dataset.LexicalData;
import org.verbena.store.dataset.Snapshot;
import org.verbena.store.model.Generation;
import org.verbena.store.model.GenerationWriter;

/** A TDB2 dataset with a published lexicon of given senses. */
public final class TestLexicon {
    public static final String EX = "http://example.org/";
    public static final Node DEATH_PLACE = term("deathPlace");
    public static final Node CAPITAL = term("capital");
    public static final Node FOUNDER = term("founder");
    public static final Node VENUE = term("venue");
    public static final Usage PAST = new Usage(Tense.PAST, Article.DEFINITE);
    public static final Phrase DIE_IN = new Phrase(Frame.INTRANSITIVE_PP, "die", "in", FORWARD);
    public static final Phrase BURIED_AT = new Phrase(Frame.ADJECTIVE_PP, "buried", "at", FORWARD);
    public static final Phrase CAPITAL_OF = new Phrase(Frame.NOUN_PP, "capital", "of", INVERSE);
    public static final Phrase FOUNDED_BY = new Phrase(Frame.PASSIVE, "found", "", FORWARD);

    private static final Evidence TWO_SENTENCES = new Evidence(
            12,
            List.of(
                    new Attestation("Ada <b>died</b> in \"London\" & more.", EX + "Ada", Span.IMPLIED, Span.IMPLIED),
                    new Attestation(
                            "Kurt\u0001died\r\nin\uFFFFPrinceton ]]> \uD83D\uDE00",
                            "my notes.txt",
                            Span.IMPLIED,
                            Span.IMPLIED)),
            List.of());

    /** Every frame, an entry that two properties share, and a phrase below the cut. */
    public static final List<Sense> SAMPLE = List.of(
            new Sense(DEATH_PLACE, DIE_IN, PAST, 0.9, TWO_SENTENCES),
            new Sense(DEATH_PLACE, BURIED_AT, PAST, 0.00012345678901234, Evidence.NONE),
            sense(CAPITAL, CAPITAL_OF, 1),
            new Sense(FOUNDER, FOUNDED_BY, PAST, 2.0 / 3, Evidence.NONE),
            sense(term("founded"), FOUNDED_BY.reversed(), 0.7),
            sense(VENUE, new Phrase(Frame.INTRANSITIVE_PP, "take place", "in", FORWARD), 0.8),
            sense(VENUE, new Phrase(Frame.ADJECTIVE_PP, "located", "in", FORWARD), 0.6),
            sense(term("nickname"), new Phrase(Frame.ADJECTIVE_PP, "called", "", FORWARD), 0.6));

    private static final String ONTOLOGY = """
            PREFIX : <http://example.org/>
            PREFIX owl: <http://www.w3.org/2002/07/owl#>
            PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
            :Person a owl:Class . :City a owl:Class .
            :deathPlace a owl:ObjectProperty ; rdfs:domain :Person ; rdfs:range :City .
            :capital a owl:ObjectProperty . :founder a owl:ObjectProperty . :founded a owl:ObjectProperty .
            :venue a owl:ObjectProperty, owl:Class . :nickname a owl:DatatypeProperty .
            """;

    private final LexicalData data;
    private final Path folder;
    private int builds;

    public TestLexicon(Path parent, List<Sense> senses) {
        this(parent, senses, Map.of());
    }

    public TestLexicon(Path parent, List<Sense> senses, Map<String, String> manifest) {
        try {
            this.folder = Files.createTempDirectory(parent, "models");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        this.data = new LexicalData(DatabaseMgr.createDatasetGraph(), folder);
        dataset().executeWrite(() -> RDFParser.fromString(ONTOLOGY, Lang.TURTLE).parse(dataset()));
        build(senses, manifest);
    }

    public static Node term(String name) {
        return NodeFactory.createURI(EX + name);
    }

    public static Sense sense(Node property, Phrase phrase, double score) {
        return new Sense(property, phrase, Usage.PLAIN, score, Evidence.NONE);
    }

    public void build(List<Sense> senses, Map<String, String> manifest) {
        Path generation = folder.resolve("g" + ++builds);
        generation.toFile().mkdirs();
        GenerationWriter writer = new GenerationWriter(generation, manifest);
        writer.put(
                PhraseBook.KIND,
                new PhraseBook(senses.stream()
                        .map(sense -> Candidate.of(sense, Candidate.Source.EXTENSIONAL))
                        .collect(Collectors.groupingBy(
                                candidate -> candidate.sense().property()))));
        Generation models = writer.finish();
        dataset().executeWrite(() -> LexiconGraph.publish(new Snapshot(dataset(), models), Progress.SILENT));
    }

    public LexicalData data() {
        return data;
    }

    public DatasetGraph dataset() {
        return data.dataset();
    }

    public Curator curator() {
        return new Curator(data);
    }

    public <T> T read(Function<Snapshot, T> reading) {
        return dataset().calculateRead(() -> reading.apply(data.snapshot()));
    }

    public List<Sense> senses(Node property) {
        return read(snapshot -> Lexicon.of(snapshot).lexicalise(property, PhraseRequest.DEFAULT));
    }

    public List<String> templates(Node property) {
        return senses(property).stream()
                .map(sense -> Templates.of(sense.phrase(), sense.usage()))
                .toList();
    }

    /** Imports a file in which "EX:" stands for the namespace. */
    public ImportReport importing(String name, String text, LexiconImport.Options options) {
        return importing(name, text.replace("EX:", EX).getBytes(UTF_8), options);
    }

    public ImportReport importing(String name, byte[] bytes, LexiconImport.Options options) {
        return LexiconImport.run(
                data, List.of(new LexiconFile(name, false, () -> new ByteArrayInputStream(bytes))), options);
    }

    public Set<Triple> graph(Node name) {
        return dataset()
                .calculateRead(() -> dataset().stream(name, Node.ANY, Node.ANY, Node.ANY)
                        .map(Quad::asTriple)
                        .collect(Collectors.toSet()));
    }

    /** The lexicon graph, but for the triple that names the generation. */
    public Set<Triple> published() {
        return graph(Lex.LEXICON_GRAPH).stream()
                .filter(triple -> !triple.getPredicate().equals(Lex.GENERATION))
                .collect(Collectors.toSet());
    }

    public String dump(Dialect dialect, Format format, OptionalInt top) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        dataset().executeRead(() -> LexiconDump.write(data.snapshot(), dialect, format, top, Fits.AUTO, out));
        return out.toString(UTF_8);
    }

    public String dump(Dialect dialect, Format format) {
        return dump(dialect, format, OptionalInt.empty());
    }

    /** A dump, read by a parser that stops at a warning. */
    public Graph parsed(Dialect dialect, Format format) {
        return RDFParser.fromString(dump(dialect, format), RDFLanguages.contentTypeToLang(format.mediaType()))
                .checking(true)
                .errorHandler(ErrorHandlerFactory.errorHandlerStrictNoLogging)
                .toGraph();
    }

    public Set<Triple> dumped() {
        return parsed(Dialect.ONTOLEX, Format.NT).find().toSet();
    }
}
