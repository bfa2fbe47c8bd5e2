package org.verbena.fuseki;

import jakarta.servlet.ServletContext;
import jakarta.servlet.ServletRegistration;
import org.apache.jena.fuseki.Fuseki;
import org.apache.jena.fuseki.ctl.ActionCompact;
import org.apache.jena.fuseki.servlets.HttpAction;
import org.apache.jena.sparql.core.DatasetGraph;
import org.verbena.store.Progress;
import org.verbena.store.tdb.Compaction;
import org.verbena.store.tdb.Compaction.OldFolder;

/** {@code /$/compact}: Verbena's {@link Compaction} for a {@code lex:Dataset}'s database, and Fuseki's for any other. */
final class CompactAction extends ActionCompact {
    private static final long serialVersionUID = 1L;

    /**
     * Takes the place of Fuseki's action, if the server has one. Servlets cannot be replaced, but a filter that is mapped
     * to a servlet's name runs after all that are mapped to paths, so the server's access rules still come first.
     */
    static void replaceStockIn(ServletContext server) {
        CompactAction action = new CompactAction();
        for (ServletRegistration servlet : server.getServletRegistrations().values()) {
            if (ActionCompact.class.getName().equals(servlet.getClassName())) {
                server.addFilter(
                                "Verbena for " + servlet.getName(),
                                (request, response, chain) -> action.service(request, response))
                        .addMappingForServletNames(null, true, servlet.getName());
            }
        }
    }

    @Override
    protected Runnable createRunnable(HttpAction action) {
        // This also refuses a request that names no TDB2 dataset.
        Runnable stock = super.createRunnable(action);
        DatasetGraph dataset = getItemDataset(action);
        if (!Compaction.appliesTo(dataset)) {
            return stock;
        }
        String deleteOld = action.getRequestParameter("deleteOld");
        OldFolder oldFolder =
                "".equals(deleteOld) || Boolean.parseBoolean(deleteOld) ? OldFolder.DELETE : OldFolder.KEEP;
        String name = getItemDatasetName(action);
        return () -> {
            try {
                Compaction.run(dataset, oldFolder, Progress.SILENT);
                Fuseki.compactLog.info("Compacted {}", name);
            } catch (RuntimeException | Error e) {
                Fuseki.compactLog.warn("Cannot compact {}", name, e);
                throw e;
            }
        };
    }
}
