package org.verbena.store.disk;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.jena.atlas.lib.IRILib;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.riot.system.StreamRDFLib;
import org.apache.jena.sparql.graph.GraphFactory;
import org.apache.jena.system.G;
import org.jspecify.annotations.Nullable;
import org.verbena.store.Lex;
import org.verbena.store.LexTerm;
import org.verbena.store.SchemaProperties;
import org.verbena.store.VerbenaException;
import org.verbena.store.input.RdfFiles;
import org.verbena.store.tdb.Tdb;

/**
 * The TDB2 database and models folder that a {@code lex:Dataset} in an assembler file names.
 *
 * @param wrapped whether something else, such as a text index, stands between the two
 */
public record ConfiguredDataset(Path file, Path database, Path models, boolean wrapped, SchemaProperties schema) {
    private static final Node MODELS = LexTerm.MODELS.node();
    private static final Node DATASET = LexTerm.DATASET.node();
    private static final Node LOCATION = Tdb.locationProperty();

    /** Reads the dataset whose IRI ends in the given name, or the only one. */
    public static ConfiguredDataset read(Path file, @Nullable String name) {
        Graph config = GraphFactory.createDefaultGraph();
        RdfFiles.readConfiguration(file, StreamRDFLib.graph(config));
        Node dataset = choose(file, G.nodesOfTypeAsList(config, LexTerm.DATASET_CLASS.node()), name);
        Node inner = only(file, config, dataset, DATASET);
        Node models = only(file, config, dataset, MODELS);
        if (G.countPO(config, MODELS, models) > 1) {
            throw new VerbenaException(file + " gives two datasets the same lex:models. Give each its own folder.");
        }
        Node tdb2 = tdb2Beneath(file, config, inner);
        Node location = only(file, config, tdb2, LOCATION);
        Path database = location.isLiteral() ? Path.of(location.getLiteralLexicalForm()) : path(file, location);
        if (!Files.isDirectory(database)) {
            throw new VerbenaException(
                    "%s puts its database at %s, which does not exist. Correct tdb2:location, or make the folder."
                            .formatted(file, database.toAbsolutePath()));
        }
        return new ConfiguredDataset(
                file,
                database,
                path(file, models),
                !tdb2.equals(inner),
                SchemaProperties.ofConfiguration(config, dataset));
    }

    private static Node choose(Path file, List<Node> datasets, @Nullable String name) {
        if (datasets.isEmpty()) {
            throw new VerbenaException(file + " has no lex:Dataset. Add one around your TDB2 dataset, and serve that:\n"
                    + "  PREFIX lex: <" + Lex.NS + ">\n"
                    + "  <#words> a lex:Dataset ; lex:dataset <#yourTdb2Dataset> ; lex:models <models> .");
        }
        List<Node> named = datasets.stream()
                .filter(dataset -> name == null || shortName(dataset).equals(name))
                .toList();
        if (named.size() != 1) {
            throw new VerbenaException("Choose a dataset of " + file + " with --dataset: "
                    + datasets.stream()
                            .map(ConfiguredDataset::shortName)
                            .sorted()
                            .toList());
        }
        return named.get(0);
    }

    private static String shortName(Node dataset) {
        return dataset.isURI() ? dataset.getURI().replaceFirst(".*[#/:]", "") : "(unnamed)";
    }

    private static Node tdb2Beneath(Path file, Graph config, Node dataset) {
        Set<Node> seen = new HashSet<>();
        Deque<Node> open = new ArrayDeque<>(List.of(dataset));
        while (!open.isEmpty()) {
            Node node = open.remove();
            if (config.contains(node, LOCATION, Node.ANY)) {
                return node;
            }
            G.listSP(config, node, Node.ANY).stream().filter(seen::add).forEach(open::add);
        }
        throw new VerbenaException("The lex:dataset in " + file + " is not a TDB2 dataset with a tdb2:location.");
    }

    private static Node only(Path file, Graph config, Node subject, Node property) {
        List<Node> values = G.listSP(config, subject, property);
        if (values.size() != 1) {
            throw new VerbenaException(
                    "In %s, the dataset needs one <%s>, and has %d.".formatted(file, property, values.size()));
        }
        return values.get(0);
    }

    private static Path path(Path file, Node iri) {
        if (!iri.isURI() || !iri.getURI().startsWith("file:")) {
            throw new VerbenaException("In " + file + ", write the path " + iri + " as an IRI, such as <models>.");
        }
        return Path.of(IRILib.IRIToFilename(iri.getURI()));
    }
}
