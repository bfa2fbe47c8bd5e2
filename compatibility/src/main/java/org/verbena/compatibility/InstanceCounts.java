package org.verbena.compatibility;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.verbena.store.model.ModelInput;
import org.verbena.store.model.ModelKind;
import org.verbena.store.model.ModelOutput;

/**
 * The entities of the data at the time of a build, counted by the set of classes they are stated to have. Nothing here
 * is closed under subclass, so a later change to the hierarchy still counts.
 */
public record InstanceCounts(List<Group> groups) {
    public static final InstanceCounts NONE = new InstanceCounts(List.of());

    public static final ModelKind<InstanceCounts> KIND =
            new ModelKind<>("instance-counts", InstanceCounts.class, InstanceCounts::write, InstanceCounts::read);

    /** The entities that have exactly these classes, and how many of them are subjects of each property. */
    public record Group(List<Node> types, int size, List<Use> uses) {}

    public record Use(Node property, int subjects) {}

    private void write(ModelOutput out) {
        Map<Node, Integer> positions = new HashMap<>();
        List<Node> terms = groups.stream()
                .flatMap(group -> Stream.concat(
                        group.types().stream(), group.uses().stream().map(Use::property)))
                .distinct()
                .toList();
        terms.forEach(term -> positions.put(term, positions.size()));
        out.writeList(terms, term -> out.writeString(term.getURI()));
        out.writeList(groups, group -> {
            out.writeInts(group.types().stream().mapToInt(positions::get).toArray());
            out.writeInt(group.size());
            out.writeList(group.uses(), use -> {
                out.writeInt(positions.getOrDefault(use.property(), -1));
                out.writeInt(use.subjects());
            });
        });
    }

    private static InstanceCounts read(ModelInput in) {
        List<Node> terms = in.readList(() -> NodeFactory.createURI(in.readString()));
        return new InstanceCounts(in.readList(() -> new Group(
                in.readList(() -> terms.get(in.readInt())),
                in.readInt(),
                in.readList(() -> new Use(terms.get(in.readInt()), in.readInt())))));
    }
}
