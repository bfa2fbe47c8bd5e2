package org.verbena.core.interpretation;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.graph.Node;
import org.verbena.core.interpretation.CanonicalPhrase.Form;
import org.verbena.core.interpretation.PropertyIndex.Entry;
import org.verbena.core.interpretation.PropertyIndex.Expression;
import org.verbena.core.interpretation.PropertyIndex.Origin;
import org.verbena.core.interpretation.Question.Answer;
import org.verbena.core.interpretation.Question.Mention;
import org.verbena.core.interpretation.Question.Role;
import org.verbena.english.FunctionWords;
import org.verbena.english.Inflection;
import org.verbena.english.Prepositions;
import org.verbena.english.WordClasses;
import org.verbena.english.Words;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Frame;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.phrase.PhraseParser;
import org.verbena.english.phrase.Wording;
import org.verbena.ontology.Ontology;

/**
 * The phrase in which a text says a property, and which way round it says it. A question counts as its statement:
 * "What did Austen write?" says "write", just as "Who wrote Emma?" does.
 */
record Orientation(CanonicalPhrase phrase, Direction direction) {
    private static final Set<String> HAVING = Words.setOf("has have had having with whose");

    /** A line of the thesaurus may be for the opposite property, so the property's own phrases count for more. */
    private static final double THESAURUS_WEIGHT = 0.7;

    static Orientation of(Question question, WordMatch words, Entry entry, Ontology ontology) {
        int anchor = words.anchor(entry);
        Phrase phrase = phraseAt(question, anchor);
        CanonicalPhrase canonical = CanonicalPhrase.of(phrase);
        boolean noun = phrase.frame() == Frame.NOUN_PP;
        if (ontology.isDatatypeProperty(entry.property())) {
            // A literal does nothing, so it comes first only in "is the height of".
            boolean valueFirst = noun && phrase.marker().equals("of");
            return new Orientation(canonical, valueFirst ? Direction.INVERSE : Direction.FORWARD);
        }
        double forward = lead(canonical, words, entry);
        Direction byPhrases = forward < 0 || (forward == 0 && noun) ? Direction.INVERSE : Direction.FORWARD;
        return new Orientation(
                canonical,
                byData(question, anchor, noun, entry.property(), ontology).orElse(byPhrases));
    }

    /** Whether the text says the property with this phrase of it, in whatever tense or voice. */
    boolean says(Phrase other) {
        Direction said = direction == Direction.FORWARD
                ? phrase.direction()
                : phrase.direction().reversed();
        return CanonicalPhrase.of(other)
                .equals(new CanonicalPhrase(phrase.head(), phrase.form(), phrase.marker(), said));
    }

    private static Phrase phraseAt(Question question, int anchor) {
        Optional<Phrase> whole = question.isAsked() || question.positions(Role.NAME).length > 0
                ? Optional.empty()
                : parse(Words.join(question.words().stream()
                        .map(Question.Word::form)
                        .filter(form -> !form.matches("x|y|he|she|it|they|some(one|body|thing)"))
                        .toList()));
        String word = question.form(anchor);
        return whole.or(() -> parse(clauseAt(question, anchor)))
                .orElse(new Phrase(Frame.NOUN_PP, word, "of", Direction.FORWARD));
    }

    /** The word with the auxiliary and the preposition that it would have in a statement. */
    private static String clauseAt(Question question, int anchor) {
        String word = question.form(anchor);
        String marker = question.marker(anchor);
        List<String> before =
                IntStream.range(0, anchor).mapToObj(question::form).toList();
        int start = anchor;
        while (question.has(start - 1, Role.CONTENT) || FunctionWords.isArticle(question.form(start - 1))) {
            start--;
        }
        boolean afterDo = before.stream().anyMatch(each -> each.matches("do|does|did"));
        boolean determined = question.form(start - 1).matches("'s|his|her|its|their|whose")
                || FunctionWords.isArticle(question.form(anchor - 1))
                || (question.form(anchor + 1).equals("of") && !WordClasses.isParticiple(word));
        boolean verb = !determined
                && anchor != question.focus()
                && WordClasses.verbOf(word).isPresent()
                && (afterDo
                        || WordClasses.isParticiple(word)
                        || WordClasses.isPast(word)
                        || WordClasses.isGerund(word)
                        || WordClasses.verbShare(word) > 0.3
                        || question.form(anchor - 1).matches("who|that|which")
                        || question.has(anchor + 1, Role.NAME));
        if (verb) {
            boolean passive = WordClasses.isParticiple(word)
                    && !question.has(anchor + 1, Role.NAME)
                    && (marker.equals("by") || before.stream().anyMatch(FunctionWords::isBe));
            return passive
                    ? "is " + word + " " + (marker.isEmpty() ? "by" : marker)
                    : Inflection.past(WordClasses.verbOf(word).orElse(word)) + " " + marker;
        } else if (question.answer() == Answer.MEASURE || (!determined && WordClasses.isAdjective(word))) {
            return "is " + word + " " + marker;
        }
        boolean had = !question.form(anchor + 1).equals("of")
                && (HAVING.contains(question.form(start - 1))
                        || FunctionWords.isHave(question.form(question.words().size() - 1)));
        return had ? "has the " + word : "is the " + word + " of";
    }

    private static Optional<Phrase> parse(String text) {
        return PhraseParser.parse(text, Direction.FORWARD).map(Wording::phrase);
    }

    /** By how much the property's likest forward phrase beats its likest inverse one. */
    private static double lead(CanonicalPhrase asked, WordMatch words, Entry entry) {
        double forward = 0;
        double inverse = 0;
        for (Expression expression : entry.expressions()) {
            double likeness = Math.pow(words.meant(expression), 2)
                    * expression.weight()
                    * (expression.origin() == Origin.THESAURUS ? THESAURUS_WEIGHT : 1);
            Optional<CanonicalPhrase> known = likeness > Math.min(forward, inverse)
                    ? expression.phrase().get().map(CanonicalPhrase::of)
                    : Optional.empty();
            if (known.isPresent()) {
                double vote = likeness * asked.fit(known.get());
                if (agree(asked, known.get())) {
                    forward = Math.max(forward, vote);
                } else {
                    inverse = Math.max(inverse, vote);
                }
            }
        }
        return forward - inverse;
    }

    /** Two nouns that are near in meaning name the same end, whether or not each names an agent. */
    private static boolean agree(CanonicalPhrase asked, CanonicalPhrase known) {
        boolean turned = asked.form() == Form.NOUN && known.form() == Form.NOUN && asked.isTurned() != known.isTurned();
        return (asked.direction() == known.direction()) != turned;
    }

    /** An entity right beside the phrase tells the direction, if the data has it at only one end of the property. */
    private static Optional<Direction> byData(
            Question question, int anchor, boolean noun, Node property, Ontology ontology) {
        int next = anchor + (Prepositions.contains(question.form(anchor + 1)) ? 2 : 1);
        for (Mention mention : question.mentions()) {
            boolean follows = (!noun || next > anchor + 1)
                    && (mention.start() == next
                            || (mention.start() == next + 1 && FunctionWords.isArticle(question.form(next))));
            boolean owns = noun
                    && mention.end() == anchor - 1
                    && question.form(anchor - 1).equals("'s");
            boolean precedes = !noun && mention.end() == anchor;
            boolean subject =
                    mention.nodes().stream().anyMatch(node -> ontology.data().contains(node, property, Node.ANY));
            boolean object =
                    mention.nodes().stream().anyMatch(node -> ontology.data().contains(Node.ANY, property, node));
            // Where both ends are alike, the data may just lack the triple that is asked for.
            if ((follows || owns || precedes) && subject != object && !hasLikeEnds(property, mention, ontology)) {
                return Optional.of(subject == precedes ? Direction.FORWARD : Direction.INVERSE);
            }
        }
        return Optional.empty();
    }

    /** Whether the entity's neighbour along the property may be the same kind of thing as itself. */
    private static boolean hasLikeEnds(Node property, Mention mention, Ontology ontology) {
        return mention.nodes().stream()
                .flatMap(node -> Stream.concat(
                        Iter.asStream(ontology.data().find(node, property, Node.ANY))
                                .limit(1),
                        Iter.asStream(ontology.data().find(Node.ANY, property, node))
                                .limit(1)))
                .anyMatch(triple -> {
                    Set<Node> subject = lineage(triple.getSubject(), ontology);
                    Set<Node> object = lineage(triple.getObject(), ontology);
                    return subject.isEmpty() || object.isEmpty() || !Collections.disjoint(subject, object);
                });
    }

    private static Set<Node> lineage(Node entity, Ontology ontology) {
        return ontology.typesOf(entity).stream()
                .flatMap(type -> ontology.ancestors(type).stream())
                .collect(Collectors.toSet());
    }
}
