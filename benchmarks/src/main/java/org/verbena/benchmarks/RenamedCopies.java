package org.verbena.benchmarks;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.system.StreamRDF;
import org.apache.jena.riot.system.StreamRDFLib;
import org.verbena.core.english.PartOfSpeech;
import org.verbena.core.english.Prepositions;
import org.verbena.core.english.WordNet;
import org.verbena.core.ontology.Ontology;
import org.verbena.core.ontology.TermNames;

/** Copies of a dataset's entities under new IRIs. Their names change too, alike in labels and text: London, Londona. */
final class RenamedCopies {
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
        return IntStream.range(0, copies)
                .mapToObj(copy -> write(Character.toString('a' + copy), workspace.file("copy" + copy + ".nt.gz")))
                .toList();
    }

    private Path write(String suffix, Path file) {
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
            StreamRDF writer = StreamRDFLib.writer(out);
            writer.start();
            ontology.data().forEach(Node.ANY, Node.ANY, Node.ANY, triple -> {
                if (isEntity(triple.getSubject())) {
                    writer.triple(Triple.create(
                            renamed(triple.getSubject(), suffix),
                            triple.getPredicate(),
                            renamed(triple.getObject(), suffix)));
                }
            });
            writer.finish();
            return file;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Node renamed(Node node, String suffix) {
        if (isEntity(node)) {
            return NodeFactory.createURI(node.getURI() + "_" + suffix);
        }
        if (!TermNames.isEnglish(node) || node.getLiteralLanguage().isEmpty()) {
            return node;
        }
        String text = CAPITALISED
                .matcher(node.getLiteralLexicalForm())
                .replaceAll(word -> names.computeIfAbsent(word.group(), RenamedCopies::isName) ? "$0" + suffix : "$0");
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
