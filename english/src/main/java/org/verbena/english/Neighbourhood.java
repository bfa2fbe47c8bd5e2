package org.verbena.english;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The words that WordNet links to a lemma. Callers choose which links to follow, and how much each counts. */
public record Neighbourhood(String lemma, PartOfSpeech partOfSpeech) {
    /** A general noun has hundreds of hyponyms, which say little about it. */
    private static final int MOST_HYPONYMS = 12;

    public enum Link {
        /** A word with the same meaning; the lemma is its own synonym. */
        SYNONYM,
        /** "publisher" for "publish". */
        DERIVATION,
        /** "spouse" for "wife". */
        HYPERNYM,
        /** "wife" for "spouse". */
        HYPONYM,
        /** An adjective of similar meaning. */
        SIMILAR,
        /** "long" for "length", and the reverse. */
        ATTRIBUTE,
        SYNONYM_OF_DERIVATION,
        /** Only from the synonym's most common sense. */
        DERIVATION_OF_SYNONYM
    }

    /**
     * A linked word.
     *
     * @param senseRank which sense of the lemma leads here; 0 is its most common
     * @param meaning the sense in which the linked word is meant
     */
    public record Neighbour(String word, Link link, int senseRank, Synset meaning) {
        /** Which of the linked word's own senses is meant: "go" can mean "die", but seldom does. */
        public int ownRank() {
            return meaning.rankFor(word);
        }
    }

    /** The neighbours of all the lemma's senses. */
    public Stream<Neighbour> follow(Link... links) {
        return follow(Integer.MAX_VALUE, links);
    }

    /** The neighbours of the lemma's first senses, by link and then by sense. A word may come more than once. */
    public Stream<Neighbour> follow(int senses, Link... links) {
        List<Synset> first =
                WordNet.get().senses(lemma, partOfSpeech).stream().limit(senses).toList();
        return Stream.of(links).flatMap(link -> neighbours(link, first));
    }

    private Stream<Neighbour> neighbours(Link link, List<Synset> senses) {
        return switch (link) {
            case SYNONYM -> linked(link, senses, List::of);
            case HYPERNYM -> linked(link, senses, Synset::hypernyms);
            case HYPONYM ->
                linked(
                        link,
                        senses,
                        sense -> sense.hyponyms().stream().limit(MOST_HYPONYMS).toList());
            case SIMILAR -> linked(link, senses, Synset::similar);
            case ATTRIBUTE -> linked(link, senses, Synset::attributes);
            case DERIVATION -> derivations(senses);
            case SYNONYM_OF_DERIVATION ->
                derivations(senses).flatMap(derived -> words(derived.meaning(), link, derived.senseRank()));
            case DERIVATION_OF_SYNONYM ->
                linked(link, senses, List::of)
                        .flatMap(synonym -> new Neighbourhood(synonym.word(), partOfSpeech)
                                .follow(1, Link.DERIVATION)
                                .map(derived ->
                                        new Neighbour(derived.word(), link, synonym.senseRank(), derived.meaning())));
        };
    }

    private static Stream<Neighbour> linked(Link link, List<Synset> senses, Function<Synset, List<Synset>> targets) {
        return IntStream.range(0, senses.size())
                .boxed()
                .flatMap(rank -> targets.apply(senses.get(rank)).stream().flatMap(target -> words(target, link, rank)));
    }

    private static Stream<Neighbour> words(Synset meaning, Link link, int senseRank) {
        return meaning.words().stream().map(word -> new Neighbour(word, link, senseRank, meaning));
    }

    /** In lower case, and each once for each part of speech, with the first sense that leads to it. */
    private Stream<Neighbour> derivations(List<Synset> senses) {
        Map<Map.Entry<String, PartOfSpeech>, Neighbour> found = new LinkedHashMap<>();
        for (int rank = 0; rank < senses.size(); rank++) {
            Synset sense = senses.get(rank);
            for (Synset.Pointer pointer : sense.pointers(Synset.PointerKind.DERIVATION)) {
                if (pointer.fromWord() > 0
                        && sense.words().get(pointer.fromWord() - 1).equalsIgnoreCase(lemma)) {
                    Synset target = pointer.target();
                    String word = target.words().get(pointer.toWord() - 1).toLowerCase(Locale.ROOT);
                    found.putIfAbsent(
                            Map.entry(word, target.partOfSpeech()), new Neighbour(word, Link.DERIVATION, rank, target));
                }
            }
        }
        return found.values().stream();
    }
}
