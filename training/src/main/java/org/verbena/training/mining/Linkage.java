package org.verbena.training.mining;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.verbena.english.phrase.Direction;
import org.verbena.store.model.ModelInput;
import org.verbena.store.model.ModelOutput;

/**
 * All the properties that join one entity to another. A phrase between the two may word any of them, so phrases are
 * counted by linkage and shared out later.
 */
public final class Linkage {
    private static final Comparator<Link> ORDER =
            Comparator.comparing(Link::property).thenComparing(Link::direction);

    private final List<Link> links;
    private final String name;
    private @Nullable Linkage reversed;

    /** A property, forward if the first entity is its subject. */
    public record Link(String property, Direction direction) {}

    public Linkage(Collection<Link> links) {
        this.links = links.stream().distinct().sorted(ORDER).toList();
        this.name = this.links.toString();
    }

    public List<Link> links() {
        return links;
    }

    Linkage with(Link link) {
        return new Linkage(Stream.concat(links.stream(), Stream.of(link)).toList());
    }

    Linkage reversed() {
        Linkage known = reversed;
        if (known == null) {
            known = new Linkage(links.stream()
                    .map(link -> new Link(link.property(), link.direction().reversed()))
                    .toList());
            reversed = known;
        }
        return known;
    }

    void write(ModelOutput out) {
        out.writeList(links, link -> {
            out.writeString(link.property());
            out.writeEnum(link.direction());
        });
    }

    static Linkage read(ModelInput in) {
        return new Linkage(in.readList(() -> new Link(in.readString(), in.readEnum(Direction.values()))));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Linkage linkage && name.equals(linkage.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
