package org.verbena.training.interpretation;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.riot.system.StreamRDFLib;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphFactory;
import org.verbena.english.PartOfSpeech;
import org.verbena.english.WordNet;
import org.verbena.english.Words;
import org.verbena.ontology.Ontology;
import org.verbena.store.VerbenaException;
import org.verbena.store.dataset.UserData;
import org.verbena.store.input.RdfFiles;
import org.verbena.store.input.TableFile;

/** A question or a phrase, with the properties that it is known to mean. */
public record GoldText(String text, Set<Node> properties, Part part) {
    /** One text in so many is kept back, and one property in so many with all its texts. */
    private static final int TEXT_PERIOD = 5;

    private static final int PROPERTY_PERIOD = 8;
    /** Aliases are kept back only by property, so more properties are. */
    private static final int ALIAS_PROPERTY_PERIOD = 4;

    private static final int NAME_PERIOD = 2;
    private static final int NONSENSE_TEXTS = 160;
    private static final List<String> NONSENSE_FRAMES =
            List.of("%s", "%s of", "%s %s", "What is the %s of a %s?", "Who is the %s?");

    public enum Part {
        FITTED,
        /** Kept back from fitting. */
        NEW_TEXT,
        /** Kept back, as is every text of one of its properties. */
        NEW_PROPERTY
    }

    /** Reads a table of texts and their properties' IRIs, or RDF that gives aliases to the ontology's properties. */
    public static List<GoldText> read(Path file, Ontology ontology) {
        return RdfFiles.hasRdfName(file) ? aliases(file, ontology) : questions(file);
    }

    /**
     * Texts that need no labelling, and that gold files lack. Some properties' own names, which mean them; and random
     * dictionary words, which are taken to mean nothing and teach the model to give no rows.
     */
    public static List<GoldText> madeUp(Ontology ontology) {
        Stream<GoldText> names = ontology.data().predicates().stream()
                .filter(ontology.properties()::contains)
                .filter(property -> !anyDrawn(Set.of(property), ALIAS_PROPERTY_PERIOD))
                .flatMap(property -> ontology.name(property).stream()
                        .filter(name -> isDrawn(name, NAME_PERIOD))
                        .map(name -> new GoldText(name, Set.of(property), Part.FITTED)));
        List<String> nouns = WordNet.get().lemmas(PartOfSpeech.NOUN).stream()
                .filter(noun -> noun.matches("[a-z]{4,}"))
                .toList();
        Random random = new Random(ontology.properties().size());
        Stream<GoldText> nonsense = IntStream.range(0, NONSENSE_TEXTS)
                .mapToObj(i -> new GoldText(
                        NONSENSE_FRAMES
                                .get(i % NONSENSE_FRAMES.size())
                                .formatted(
                                        nouns.get(random.nextInt(nouns.size())),
                                        nouns.get(random.nextInt(nouns.size()))),
                        Set.of(),
                        i % 4 == 0 ? Part.NEW_TEXT : Part.FITTED));
        return Stream.concat(names, nonsense).toList();
    }

    private static List<GoldText> questions(Path file) {
        List<GoldText> texts = new ArrayList<>();
        TableFile.read(file, TableFile.Origin.CORPUS, row -> {
            String text = row.cell(0);
            Set<Node> properties = Words.split(row.cell(1)).stream()
                    .map(NodeFactory::createURI)
                    .collect(Collectors.toSet());
            if (text.isBlank() || properties.isEmpty()) {
                throw row.fault("a row needs a text, then the IRIs of its properties with spaces between them");
            }
            Part part = anyDrawn(properties, PROPERTY_PERIOD)
                    ? Part.NEW_PROPERTY
                    : isDrawn(text, TEXT_PERIOD) ? Part.NEW_TEXT : Part.FITTED;
            texts.add(new GoldText(text, properties, part));
        });
        return texts;
    }

    private static List<GoldText> aliases(Path file, Ontology ontology) {
        DatasetGraph dataset = DatasetGraphFactory.create();
        RdfFiles.read(file, StreamRDFLib.dataset(dataset));
        Ontology aliases = new Ontology(new UserData(dataset));
        Map<String, Set<Node>> byAlias = new TreeMap<>();
        for (Node property : ontology.properties()) {
            for (String alias : aliases.aliases(property)) {
                if (ontology.aliases(property).contains(alias)) {
                    throw new VerbenaException("The store already has the alias \"" + alias + "\" of " + property
                            + ", so it would only be looked up. Use a store that was built without " + file + ".");
                }
                byAlias.computeIfAbsent(alias, each -> new HashSet<>()).add(property);
            }
        }
        return byAlias.entrySet().stream()
                .map(each -> new GoldText(
                        each.getKey(),
                        each.getValue(),
                        anyDrawn(each.getValue(), ALIAS_PROPERTY_PERIOD) ? Part.NEW_PROPERTY : Part.FITTED))
                .toList();
    }

    private static boolean anyDrawn(Set<Node> properties, int period) {
        return properties.stream().anyMatch(property -> isDrawn(property.getURI(), period));
    }

    /** By a hash, so that the split is the same in every run and for every store. */
    static boolean isDrawn(String key, int period) {
        return Byte.toUnsignedInt(DigestUtils.sha256(key)[0]) % period == 0;
    }
}
