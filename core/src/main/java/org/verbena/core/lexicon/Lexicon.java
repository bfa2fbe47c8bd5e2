package org.verbena.core.lexicon;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.verbena.core.decision.Curation;
import org.verbena.core.decision.Decision;
import org.verbena.core.lexicon.Candidate.Source;
import org.verbena.core.lexicon.PhraseRequest.Candidates;
import org.verbena.core.lexicon.PhraseRequest.Fits;
import org.verbena.core.lexicon.PhraseRequest.Rank;
import org.verbena.core.lexicon.PhraseRequest.Select;
import org.verbena.core.phrase.NamePhrases;
import org.verbena.english.name.NamePhrase;
import org.verbena.english.phrase.Phrase;
import org.verbena.ontology.Ontology;
import org.verbena.store.Cancellation;
import org.verbena.store.dataset.Snapshot;
import org.verbena.store.dataset.UserData;

/** The phrases of one state of a dataset: what the build learned, as a person's decisions amend it. */
public final class Lexicon {
    private static final int CACHED_SENSES = 150_000;

    private final Snapshot snapshot;
    private final PhraseBook book;
    private final LoadingCache<CacheKey, List<Sense>> cache = Caffeine.newBuilder()
            .maximumWeight(CACHED_SENSES)
            .weigher((CacheKey key, List<Sense> senses) -> senses.size() + 1)
            .executor(Runnable::run)
            .build(this::compute);

    private Lexicon(Snapshot snapshot) {
        this.snapshot = snapshot;
        this.book = snapshot.models().get(PhraseBook.KIND);
    }

    public static Lexicon of(Snapshot snapshot) {
        return snapshot.derived(Lexicon.class, Lexicon::new);
    }

    /** The data's properties, and any other that a person gave phrases. */
    public List<Node> properties() {
        return Stream.concat(Ontology.of(snapshot).properties().stream(), Curation.of(snapshot).properties().stream())
                .distinct()
                .sorted(UserData.NODE_ORDER)
                .toList();
    }

    /** A property's phrases, best first. {@link PhraseRequest#DEFAULT} gives those of the lexicon graph. */
    public List<Sense> lexicalise(Node property, PhraseRequest request) {
        Cancellation.check();
        return Ontology.isTerm(property) ? cache.get(new CacheKey(property, request)) : List.of();
    }

    /**
     * The phrases that are true of a subject with these classes, best first: the default list, and narrower phrases that
     * hold for one of the classes. Empty for a property that has neither a name nor a likely phrase.
     */
    public List<Sense> safePhrases(Node property, Collection<Node> subjectClasses) {
        if (subjectClasses.isEmpty()) {
            return lexicalise(property, PhraseRequest.DEFAULT);
        }
        Set<Phrase> seen = new HashSet<>();
        return subjectClasses.stream()
                .sorted(UserData.NODE_ORDER)
                .flatMap(type -> lexicalise(property, PhraseRequest.DEFAULT.forClass(type)).stream())
                .sorted(Comparator.comparingDouble(Sense::score).reversed())
                .filter(sense -> seen.add(sense.phrase()))
                .toList();
    }

    private List<Sense> compute(CacheKey key) {
        Node property = key.property();
        PhraseRequest request = key.request();
        List<Decision> decisions = Curation.of(snapshot).decisions(property);
        List<Candidate> candidates = candidates(property, request, decisions.size());
        Stream<Sense> learned = Selection.of(candidates, request).stream();
        // Accepted phrases join only the default ranking. The paper's variants just lose the rejected ones.
        boolean curated = request.candidates() == Candidates.ALL
                && request.rank() == Rank.LEARNED
                && request.fits().admit(Fit.SAME);
        List<Decision> binding = decisions.stream()
                .filter(decision -> curated || decision.verdict() == Decision.Verdict.REJECTED)
                .toList();
        Stream<Sense> accepted = binding.stream()
                .filter(decision -> decision.verdict() == Decision.Verdict.ACCEPTED)
                .map(this::accepted);
        return Stream.concat(
                        accepted,
                        learned.filter(sense -> binding.stream().noneMatch(each -> each.covers(sense.phrase()))))
                .limit(request.limit().orElse(Integer.MAX_VALUE))
                .toList();
    }

    private List<Candidate> candidates(Node property, PhraseRequest request, int decisions) {
        PhraseBook.Page page = book.page(property);
        boolean leadingSuffice = request.subjectClass() == null
                && request.candidates() == Candidates.ALL
                && request.rank() == Rank.LEARNED
                && request.select() == Select.AUTO
                && (request.fits() == Fits.SAME
                        || (request.fits() == Fits.AUTO
                                && request.limit().orElse(0) <= PhraseBook.LEADING - decisions));
        List<Candidate> candidates = leadingSuffice ? page.leading() : page.all();
        if (candidates.isEmpty()) {
            candidates = CutOff.EVEN_ODDS.apply(NamePhrases.of(Ontology.of(snapshot), property).stream()
                    .map(named -> fromName(property, named))
                    .toList());
        }
        Node type = request.subjectClass();
        return type == null
                ? candidates
                : ClassPhrases.of(candidates, page.subjectClasses(), type, Ontology.of(snapshot));
    }

    private static Candidate fromName(Node property, NamePhrase named) {
        Sense sense = new Sense(property, named.phrase(), named.usage(), named.prior(), Evidence.NONE);
        return named.rule().isLiteral() ? Candidate.of(sense, Source.NAME) : Candidate.of(sense);
    }

    private Sense accepted(Decision decision) {
        Evidence evidence = book.page(decision.property()).all().stream()
                .map(Candidate::sense)
                .filter(sense -> decision.covers(sense.phrase()))
                .map(Sense::evidence)
                .findFirst()
                .orElse(Evidence.NONE);
        return new Sense(decision.property(), decision.phrase(), decision.usage(), 1, evidence);
    }

    private record CacheKey(Node property, PhraseRequest request) {}
}
