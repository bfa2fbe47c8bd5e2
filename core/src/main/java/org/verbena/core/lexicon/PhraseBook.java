package org.verbena.core.lexicon;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.jena.graph.Node;
import org.verbena.store.dataset.UserData;
import org.verbena.store.model.ModelKind;

/** Every candidate phrase of every property that a build saw, best first. */
public final class PhraseBook {
    public static final ModelKind<PhraseBook> KIND =
            new ModelKind<>("phrases", PhraseBook.class, PhraseBookFormat::write, PhraseBookFormat::read);

    /** How many of a property's best candidates keep their evidence. They can be read without decoding the rest. */
    public static final int LEADING = 25;

    private static final CutOff DEFAULT_CUT_OFF = new CutOff(0.5, 0);

    private final Map<Node, Page> pages;
    private final CutOff cutOff;

    /** A book of the given candidates, best first, whose default lists end at a probability of 0.5. */
    public PhraseBook(Map<Node, List<Candidate>> candidates) {
        this(pagesOf(candidates), DEFAULT_CUT_OFF);
    }

    public PhraseBook(Map<Node, ? extends Page> pages, CutOff cutOff) {
        this.pages = new LinkedHashMap<>();
        pages.keySet().stream()
                .sorted(UserData.NODE_ORDER)
                .forEach(property -> this.pages.put(property, pages.get(property)));
        this.cutOff = cutOff;
    }

    public Set<Node> properties() {
        return Collections.unmodifiableSet(pages.keySet());
    }

    /** A property's page; an empty one if the build did not see it. */
    public Page page(Node property) {
        return pages.getOrDefault(property, Listed.EMPTY);
    }

    public CutOff cutOff() {
        return cutOff;
    }

    private static Map<Node, Page> pagesOf(Map<Node, List<Candidate>> candidates) {
        Map<Node, Page> pages = new LinkedHashMap<>();
        candidates.forEach((property, all) -> pages.put(property, new Listed(all, Map.of())));
        return pages;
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
