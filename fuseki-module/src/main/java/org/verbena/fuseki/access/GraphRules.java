package org.verbena.fuseki.access;

import java.util.Collection;
import java.util.List;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.fuseki.access.AuthorizationService;
import org.apache.jena.fuseki.access.DataAccessCtl;
import org.apache.jena.fuseki.access.DatasetGraphAccessControl;
import org.apache.jena.fuseki.access.SecurityContext;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphWrapper;
import org.apache.jena.system.Txn;
import org.jspecify.annotations.Nullable;

/** Graph-level access control. The models are learned from every graph, so they are only for those who see them all. */
final class GraphRules {
    private GraphRules() {}

    static boolean showEverything(DatasetGraph dataset, @Nullable String user) {
        AuthorizationService rules = rules(dataset);
        if (rules == null) {
            return true;
        }
        SecurityContext view = user == null ? null : rules.get(user);
        if (view == null) {
            return false;
        }
        if (view.equals(SecurityContext.ALL)) {
            return true;
        }
        Collection<Node> visible = view.visibleGraphs();
        List<Node> graphs = Txn.calculateRead(dataset, () -> Iter.toList(dataset.listGraphNodes()));
        boolean seesDefault = view.visableDefaultGraph()
                || Txn.calculateRead(dataset, () -> dataset.getDefaultGraph().isEmpty());
        return seesDefault && visible.containsAll(graphs);
    }

    private static @Nullable AuthorizationService rules(DatasetGraph dataset) {
        if (dataset instanceof DatasetGraphAccessControl controlled) {
            return controlled.getAuthService();
        }
        if (dataset.getContext().get(DataAccessCtl.symAuthorizationService) instanceof AuthorizationService rules) {
            return rules;
        }
        return dataset instanceof DatasetGraphWrapper wrapper ? rules(wrapper.getWrapped()) : null;
    }
}
