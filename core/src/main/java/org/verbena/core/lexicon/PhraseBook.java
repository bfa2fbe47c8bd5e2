package org.verbena.core.lexicon;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.apache.jena.graph.Node;
import org.verbena.store.dataset.UserData;
import org.verbena.store.model.ModelKind;

/** Every candidate phrase of every property that a build saw, best first. */
public final class PhraseBook {
    public static final ModelKind<PhraseBook> KIND =
            new ModelKind<>("phrases", PhraseBook.class, PhraseBookFormat::write, PhraseBookFormat::read);

    /** How many of a property's best candidates keep their evidence. They hold the default list, and are read without the rest. */
    public static final int LEADING = 25;

    private final Map<Node, Page> pages = new LinkedHashMap<>();

    /** A book of the given candidates, best first, whose default lists end at a probability of 0.5. */
    public PhraseBook(Map<Node, List<Candidate>> candidates) {
        this(
                candidates.keySet(),
                property -> new Listed(CutOff.EVEN_ODDS.apply(candidates.getOrDefault(property, List.of())), Map.of()));
    }

    private PhraseBook(Set<Node> properties, Function<Node, Page> pageOf) {
        properties.stream().sorted(UserData.NODE_ORDER).forEach(each -> pages.put(each, pageOf.apply(each)));
    }

    public static PhraseBook of(Map<Node, ? extends Page> pages) {
        return new PhraseBook(pages.keySet(), pages::get);
    }

    public Set<Node> properties() {
        return Collections.unmodifiableSet(pages.keySet());
    }

    /** A property's page; an empty one if the build did not see it. */
    public Page page(Node property) {
        return pages.getOrDefault(property, Listed.EMPTY);
    }

    /** One property's candidates. */
    public interface Page {
        /** The first {@link #LEADING} candidates. */
        List<Candidate> leading();

        List<Candidate> all();

        /** The property's mentions in the text, by the class of their subject. The total is under owl:Thing. */
        Map<Node, Integer> subjectClasses();
    }

    /** A page held in memory. */
    public record Listed(List<Candidate> all, Map<Node, Integer> subjectClasses) implements Page {
        static final Listed EMPTY = new Listed(List.of(), Map.of());

        @Override
        public List<Candidate> leading() {
            return all.subList(0, Math.min(LEADING, all.size()));
        }
    }
}
