package org.verbena.benchmarks;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.zip.Deflater;
import org.apache.commons.compress.compressors.gzip.GzipCompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipParameters;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.system.StreamRDF;
import org.apache.jena.riot.system.StreamRDFLib;
import org.verbena.english.PartOfSpeech;
import org.verbena.english.Prepositions;
import org.verbena.english.WordNet;
import org.verbena.ontology.Ontology;
import org.verbena.ontology.TermNames;
import org.verbena.store.tdb.TripleScan;

/** Copies of a dataset's entities under new IRIs. Their names change too, alike in labels and text: London, Londona. */
final class RenamedCopies {
    /** Stands where each copy has its own letter. */
    private static final String MARK = "\0";

    private static final Pattern CAPITALISED = Pattern.compile("\\b\\p{Lu}\\p{Ll}{3,}\\b");
    private static final Set<String> NOT_NAMES = Set.of("""
            january february april june july august september october november december \
            they their this that these those there when while although however""".split(" "));

    private final Ontology ontology;
    private final Map<String, Boolean> names = new HashMap<>();

    RenamedCopies(Ontology ontology) {
        this.ontology = ontology;
    }

    List<Path> write(int copies, Workspace workspace) {
        List<Triple> marked = new ArrayList<>();
        TripleScan scan =
                new TripleScan(ontology.data().dataset(), ontology.data().namedGraphs());
        for (Node predicate : ontology.data().predicates()) {
            scan.forEach(predicate, triple -> {
                if (isEntity(triple.getSubject())) {
                    marked.add(Triple.create(marked(triple.getSubject()), predicate, marked(triple.getObject())));
                }
            });
        }
        return IntStream.range(0, copies)
                .parallel()
                .mapToObj(
                        copy -> write(marked, Character.toString('a' + copy), workspace.file("copy" + copy + ".nt.gz")))
                .toList();
    }

    private static Path write(List<Triple> marked, String suffix, Path file) {
        GzipParameters quick = new GzipParameters();
        quick.setCompressionLevel(Deflater.BEST_SPEED);
        quick.setBufferSize(1 << 16);
        try (OutputStream out = new GzipCompressorOutputStream(Files.newOutputStream(file), quick)) {
            StreamRDF writer = StreamRDFLib.writer(out);
            writer.start();
            marked.forEach(triple -> writer.triple(Triple.create(
                    renamed(triple.getSubject(), suffix), triple.getPredicate(), renamed(triple.getObject(), suffix))));
            writer.finish();
            return file;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Node renamed(Node node, String suffix) {
        if (node.isURI()) {
            return NodeFactory.createURI(node.getURI().replace(MARK, suffix));
        }
        return node.isLiteral() && node.getLiteralLexicalForm().contains(MARK)
                ? NodeFactory.createLiteralLang(
                        node.getLiteralLexicalForm().replace(MARK, suffix), node.getLiteralLanguage())
                : node;
    }

    private Node marked(Node node) {
        if (isEntity(node)) {
            return NodeFactory.createURI(node.getURI() + "_" + MARK);
        }
        if (!TermNames.isEnglish(node) || node.getLiteralLanguage().isEmpty()) {
            return node;
        }
        String text = CAPITALISED
                .matcher(node.getLiteralLexicalForm())
                .replaceAll(word -> names.computeIfAbsent(word.group(), RenamedCopies::isName) ? "$0" + MARK : "$0");
        return NodeFactory.createLiteralLang(text, node.getLiteralLanguage());
    }

    private boolean isEntity(Node node) {
        return Ontology.isTerm(node)
                && !ontology.classes().contains(node)
                && !ontology.properties().contains(node);
    }

    /** A sentence's first word keeps its grammar. */
    private static boolean isName(String capitalised) {
        String word = capitalised.toLowerCase(Locale.ROOT);
        WordNet wordNet = WordNet.get();
        return !NOT_NAMES.contains(word)
                && !Prepositions.contains(word)
                && !wordNet.has(wordNet.lemma(word, PartOfSpeech.VERB), PartOfSpeech.VERB);
    }
}
