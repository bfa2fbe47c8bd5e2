package org.verbena.assembler;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.jena.assembler.Assembler;
import org.apache.jena.assembler.exceptions.AssemblerException;
import org.apache.jena.atlas.lib.IRILib;
import org.apache.jena.query.Dataset;
import org.apache.jena.rdf.model.RDFNode;
import org.apache.jena.rdf.model.Resource;
import org.apache.jena.rdf.model.Statement;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.assembler.AssemblerUtils;
import org.apache.jena.sparql.core.assembler.DatasetAssembler;
import org.apache.jena.system.Txn;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.verbena.functions.LexFunctions;
import org.verbena.store.Lex;
import org.verbena.store.SchemaProperties;
import org.verbena.store.VerbenaException;
import org.verbena.store.dataset.LexicalData;
import org.verbena.store.tdb.GuardedDatabase;
import org.verbena.store.tdb.Tdb;

/** {@code <#dataset> a lex:Dataset ; lex:dataset <#tdb2> ; lex:models <models> .} */
final class LexDatasetAssembler extends DatasetAssembler {
    private static final Logger LOG = LoggerFactory.getLogger(LexDatasetAssembler.class);

    @Override
    protected DatasetGraph createDataset(Assembler assembler, Resource root) {
        Path models = modelsFolder(root);
        SchemaProperties schema = schemaProperties(root);
        DatasetGraph base = GuardedDatabase.guard(base(assembler, root));
        LexicalData data = new LexicalData(base, models, schema);
        Txn.executeRead(base, () -> verify(data, root));
        DatasetGraph dataset = LexFunctions.attach(data);
        AssemblerUtils.mergeContext(root, dataset.getContext());
        return dataset;
    }

    private static Path modelsFolder(Resource root) {
        RDFNode value = only(root, "models");
        if (!value.isURIResource() || !value.asResource().getURI().startsWith("file:")) {
            throw new AssemblerException(
                    root, "lex:models must be a folder's IRI, such as <models> beside the config file, not " + value);
        }
        return Path.of(IRILib.IRIToFilename(value.asResource().getURI()));
    }

    private static SchemaProperties schemaProperties(Resource root) {
        try {
            return SchemaProperties.ofConfiguration(root.getModel().getGraph(), root.asNode());
        } catch (VerbenaException e) {
            throw new AssemblerException(root, e.getMessage());
        }
    }

    private static DatasetGraph base(Assembler assembler, Resource root) {
        RDFNode value = only(root, "dataset");
        if (value.isLiteral() || value.equals(root)) {
            throw new AssemblerException(root, "lex:dataset must name another dataset, not " + value);
        }
        refuseStrayLocation(value.asResource());
        if (assembler.open(value.asResource()) instanceof Dataset dataset) {
            return dataset.asDatasetGraph();
        }
        throw new AssemblerException(root, "lex:dataset must name a dataset, and " + value + " is not one");
    }

    /** TDB2 resolves a string against the working folder, and silently makes an empty database there. */
    private static void refuseStrayLocation(Resource base) {
        Statement location = base.getProperty(
                base.getModel().createProperty(Tdb.locationProperty().getURI()));
        if (location == null || !location.getObject().isLiteral()) {
            return;
        }
        Path folder = Path.of(location.getString());
        if (!folder.isAbsolute() && !Files.isDirectory(folder)) {
            throw new AssemblerException(
                    base,
                    "There is no database at " + folder.toAbsolutePath() + ". Write tdb2:location <" + folder
                            + ">, an IRI, to find it beside the config file.");
        }
    }

    /** A dataset that was never built may start, since it has to be opened to be built. */
    private static void verify(LexicalData data, Resource root) {
        if (LexicalData.generationId(data.dataset()).isEmpty()) {
            LOG.warn("{} has no models yet, so the lex: functions will fail. Run 'verbena build' on it.", root);
            return;
        }
        try {
            data.snapshot();
        } catch (VerbenaException e) {
            throw new AssemblerException(root, e.getMessage());
        }
    }

    private static RDFNode only(Resource root, String name) {
        List<Statement> values = root.listProperties(root.getModel().createProperty(Lex.NS, name))
                .toList();
        if (values.size() != 1) {
            throw new AssemblerException(root, "A lex:Dataset needs one lex:" + name + ", and has " + values.size());
        }
        return values.get(0).getObject();
    }
}
