package org.verbena.compatibility.signals;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.jena.graph.Node;
import org.jspecify.annotations.Nullable;
import org.verbena.compatibility.meaning.NounReader;
import org.verbena.compatibility.network.Networks;
import org.verbena.english.vectors.WordVectors;
import org.verbena.ontology.Ontology;

/** Works out what the models need of each term of one ontology. Thread-safe; used inside a transaction. */
public final class Profiles {
    private final ConceptProfiles concepts;
    private final Supplier<RelationProfiles> makeRelations;
    private @Nullable RelationProfiles relations;

    public Profiles(Ontology ontology, WordVectors vectors, Networks networks) {
        NounReader nouns = new NounReader(vectors);
        ConceptProfiles made = new ConceptProfiles(ontology, vectors, nouns, networks);
        this.concepts = made;
        this.makeRelations = () -> new RelationProfiles(ontology, vectors, nouns, networks.drcomp(), made);
    }

    /** Empty if neither the class nor an ancestor has a usable name. */
    public Optional<Concept> concept(Node type) {
        return concepts.of(type);
    }

    /**
     * Empty if neither the property nor an ancestor has a usable name.
     *
     * @param seenSubjects the classes that the data usually gives its subjects
     */
    public Optional<Relation> relation(Node property, List<Node> seenSubjects) {
        return relations().of(property, seenSubjects);
    }

    /** Made on first use, as it reads every property's name. */
    private synchronized RelationProfiles relations() {
        if (relations == null) {
            relations = makeRelations.get();
        }
        return relations;
    }
}
