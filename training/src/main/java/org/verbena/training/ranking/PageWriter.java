package org.verbena.training.ranking;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.jena.graph.Node;
import org.verbena.core.lexicon.Candidate;
import org.verbena.core.lexicon.Candidate.Source;
import org.verbena.core.lexicon.Evidence;
import org.verbena.core.lexicon.Fit;
import org.verbena.core.lexicon.PhraseBook;
import org.verbena.core.lexicon.Sense;
import org.verbena.english.name.NamePhrase;
import org.verbena.english.phrase.Articles;
import org.verbena.english.phrase.Frame;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.phrase.Usage;
import org.verbena.english.phrase.Usage.Article;
import org.verbena.english.phrase.Usage.Tense;
import org.verbena.english.phrase.Verbs;
import org.verbena.ontology.Ontology;
import org.verbena.training.evidence.PhraseEvidence;
import org.verbena.training.evidence.PhraseUse;
import org.verbena.training.evidence.PropertyProfile;
import org.verbena.training.evidence.PropertyUses;
import org.verbena.training.mining.PhraseCount;
import org.verbena.training.ranking.Ranking.Ranked;

/** Writes a property's page of the phrase book: its ranked candidates with their usage and evidence. */
public record PageWriter(PhraseEvidence phraseEvidence, Ranker ranker) {
    private static final int MIN_VOTES = 3;

    /** Beyond this many candidates, an unused property keeps only the candidates that the paper's variants need. */
    private static final int MAX_FOR_UNUSED = 60;

    public PhraseBook.Page of(PropertyProfile property, List<Signals> signals) {
        PropertyUses uses = phraseEvidence.uses(property.iri());
        Map<Phrase, NamePhrase> named = new HashMap<>();
        property.namePhrases().forEach(each -> named.putIfAbsent(each.phrase(), each));
        List<Candidate> candidates = new ArrayList<>();
        for (Ranked ranked : Ranking.of(signals, ranker)) {
            Optional<NamePhrase> name = Optional.ofNullable(named.get(ranked.phrase()));
            Set<Source> sources = sources(ranked, name, uses);
            if (property.triples() > 0
                    || candidates.size() < MAX_FOR_UNUSED
                    || !sources.isEmpty()
                    || ranked.fit() != Fit.NONE) {
                PhraseUse use = uses.of(ranked.phrase());
                Evidence evidence = evidence(ranked, use, candidates.size() < PhraseBook.LEADING);
                Usage usage = ranked.signals().usage().orElseGet(() -> usage(ranked.phrase(), use));
                candidates.add(new Candidate(
                        new Sense(
                                property.node(),
                                ranked.phrase(),
                                usage,
                                ranked.score(),
                                evidence,
                                ranked.fit(),
                                ranked.fitScore()),
                        sources,
                        ranked.signals().dot(),
                        phraseEvidence.about(ranked.phrase()).corpusCount(),
                        byClass(use.subjectTypes())));
            }
        }
        return new PhraseBook.Listed(candidates, subjectClasses(uses));
    }

    /** Whether a page was made from as many uses as the property has now. */
    boolean hasAllUses(PhraseBook.Page page, PropertyProfile property) {
        return page.subjectClasses().equals(subjectClasses(phraseEvidence.uses(property.iri())));
    }

    private Map<Node, Integer> subjectClasses(PropertyUses uses) {
        Map<String, Integer> subjectTypes = uses.subjectTypes();
        Map<Node, Integer> subjectClasses = new HashMap<>(byClass(subjectTypes));
        subjectClasses.put(
                Ontology.THING,
                subjectTypes.values().stream().mapToInt(Integer::intValue).sum());
        return subjectClasses;
    }

    private static Set<Source> sources(Ranked ranked, Optional<NamePhrase> name, PropertyUses uses) {
        Set<Source> sources = EnumSet.noneOf(Source.class);
        if (name.isPresent() && name.get().rule().isLiteral()) {
            sources.add(Source.NAME);
        }
        if (ranked.signals().lexical()) {
            sources.add(Source.LEXICAL);
        }
        if (uses.of(ranked.phrase()).count()
                        + uses.of(ranked.phrase().reversed()).count()
                > 0) {
            sources.add(Source.EXTENSIONAL);
        }
        return sources;
    }

    private Evidence evidence(Ranked ranked, PhraseUse use, boolean leading) {
        if (leading) {
            return new Evidence(use.count(), use.phraseCount().attestations(), ranker.reasons(ranked.signals()));
        }
        return use.count() == 0 ? Evidence.NONE : new Evidence(use.count(), List.of(), List.of());
    }

    private Map<Node, Integer> byClass(Map<String, Integer> byTypeSet) {
        return byTypeSet.isEmpty() ? Map.of() : phraseEvidence.classes().byClass(byTypeSet);
    }

    /** Takes the tense and article from the property's own sentences, else from the corpus, else from the usual rule. */
    private Usage usage(Phrase phrase, PhraseUse use) {
        List<PhraseCount> sources =
                List.of(use.phraseCount(), phraseEvidence.corpus().phraseCount(phrase));
        return new Usage(tense(phrase, sources), article(phrase, sources));
    }

    private static Tense tense(Phrase phrase, List<PhraseCount> sources) {
        if (phrase.frame() == Frame.NOUN_PP) {
            return Tense.PRESENT;
        }
        for (PhraseCount phraseCount : sources) {
            if (phraseCount.count(Tense.PAST) + phraseCount.count(Tense.PRESENT) >= MIN_VOTES) {
                return phraseCount.count(Tense.PAST) > phraseCount.count(Tense.PRESENT) ? Tense.PAST : Tense.PRESENT;
            }
        }
        return sources.get(1).count(Tense.PAST) > 0
                        || (phrase.frame().isVerbal() && Verbs.tense(phrase.head()) == Tense.PAST)
                ? Tense.PAST
                : Tense.PRESENT;
    }

    private static Article article(Phrase phrase, List<PhraseCount> sources) {
        boolean noun = phrase.frame() == Frame.NOUN_PP;
        for (PhraseCount phraseCount : sources) {
            if (phraseCount.count() >= (noun ? MIN_VOTES : 1)) {
                Article usual = Arrays.stream(Article.values())
                        .max(Comparator.comparingInt(phraseCount::count))
                        .orElseThrow();
                // Lists and titles drop the article that a sentence of its own needs.
                return noun && usual == Article.NONE ? Articles.usual(phrase.head(), phrase.marker()) : usual;
            }
        }
        return noun ? Articles.usual(phrase.head(), phrase.marker()) : Article.NONE;
    }
}
