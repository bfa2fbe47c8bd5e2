package org.verbena.spark;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphFactory;
import org.apache.spark.api.java.JavaRDD;
import org.verbena.ontology.Conventions;
import org.verbena.ontology.Ontology;
import org.verbena.store.SchemaProperties;
import org.verbena.store.dataset.UserData;

/**
 * Restates triples under the standard conventions. An executor sees too few of them to tell, for example, which property
 * is a Wikibase's "instance of", so the driver tells that once for all.
 */
final class StandardForm {
    private StandardForm() {}

    static JavaRDD<KeyedTriple> of(JavaRDD<KeyedTriple> statements, SchemaProperties named) {
        List<KeyedTriple> evidence = statements
                .keyBy(KeyedTriple::predicate)
                .reduceByKey((one, other) -> one)
                .values()
                .union(statements.filter(each -> Conventions.isEvidence(each.triple())))
                .collect();
        DatasetGraph dataset = DatasetGraphFactory.create();
        evidence.forEach(each -> dataset.getDefaultGraph().add(each.triple()));
        Ontology ontology = new Ontology(new UserData(dataset), named);
        ontology.requireInUse(named);
        Conventions conventions = ontology.conventions();
        if (conventions.equals(Conventions.STANDARD)) {
            return statements;
        }
        // Only plain values can travel to the executors.
        Set<String> types =
                new HashSet<>(conventions.types().stream().map(Node::getURI).toList());
        Set<String> bookkeeping = new HashSet<>(conventions.bookkeeping());
        String standardType = Conventions.STANDARD.types().get(0).getURI();
        return statements
                .filter(each -> types.contains(each.predicate())
                        ? !Conventions.isAmong(NodeFactory.createURI(each.object()), bookkeeping)
                        : !isBookkeeping(NodeFactory.createURI(each.predicate()), bookkeeping))
                .map(each -> types.contains(each.predicate()) ? each.withPredicate(standardType) : each);
    }

    private static boolean isBookkeeping(Node predicate, Set<String> bookkeeping) {
        return Conventions.isAmong(predicate, bookkeeping) && !Conventions.STANDARD.givesNames(predicate);
    }
}
