package org.verbena.english.name;

import static org.verbena.english.Words.last;
import static org.verbena.english.Words.withoutLast;
import static org.verbena.english.name.Rule.CONTAINER;
import static org.verbena.english.name.Rule.MEASURE;
import static org.verbena.english.name.Rule.NAMING;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.verbena.english.Nouns;
import org.verbena.english.PartOfSpeech;
import org.verbena.english.WordNet;
import org.verbena.english.Words;
import org.verbena.english.phrase.Usage.Article;
import org.verbena.english.phrase.Usage.Tense;
import org.verbena.english.phrase.Wording;

/** Phrases for a measure, name, location or membership that do without its noun: "length" gives "long". */
final class NounIdioms {
    private static final Set<String> AREAS = Set.of("administrative district", "district", "geographical area");
    private static final Set<String> PLACES = Words.setOf("location place region area continent venue site");
    private static final Set<String> BODIES = Words.setOf("""
            alliance association category club federation group league organisation organization party team union""");
    /** Modifiers that do not change how the noun relates to the subject. */
    private static final Set<String> NEUTRAL_MODIFIERS =
            Words.setOf("administrative address current geographic location main overall physical political total");

    private final ArgumentType subject;
    private final ArgumentType value;

    NounIdioms(Signature signature) {
        this.subject = signature.subject().type();
        this.value = signature.object().type();
    }

    Stream<NamePhrase> read(List<String> words) {
        if (Nouns.firstPreposition(words) < words.size()) {
            return Stream.empty();
        }
        String head = last(words);
        if (!NEUTRAL_MODIFIERS.containsAll(withoutLast(words))) {
            return naming(words);
        }
        Stream<NamePhrase> measures = measure(head).map(wording -> MEASURE.propose(wording, 0.55)).stream();
        Stream<NamePhrase> containers = value.isValue() && value != ArgumentType.TEXT
                ? Stream.empty()
                : Stream.concat(location(head), membership(head));
        return Stream.of(measures, containers, naming(words)).flatMap(Function.identity());
    }

    private Optional<Wording> measure(String noun) {
        if (value == ArgumentType.PERSON || value == ArgumentType.PLACE || value.isTemporal()) {
            return Optional.empty();
        }
        return Optional.ofNullable(
                switch (noun) {
                    case "length" -> Wording.adjective("long", "");
                    case "width", "breadth" -> Wording.adjective("wide", "");
                    case "height" -> Wording.adjective(subject == ArgumentType.PERSON ? "tall" : "high", "");
                    case "depth" -> Wording.adjective("deep", "");
                    case "thickness" -> Wording.adjective("thick", "");
                    case "age" -> Wording.adjective("aged", "");
                    case "weight", "mass" -> Wording.verb("weigh", "");
                    case "cost", "price" -> Wording.verb("cost", "");
                    case "duration" -> Wording.verb("last", "");

                    default -> null;
                });
    }

    private Stream<NamePhrase> location(String noun) {

        boolean area = noun.matches("country|state")
                ? noun.equals("country") || value == ArgumentType.PLACE
                : PLACES.contains(noun) ? value == ArgumentType.PLACE || !noun.matches("area|site") : isArea(noun);
        if (!area) {
            boolean seat = subject == ArgumentType.GROUP && value == ArgumentType.PLACE;
            return seat ? Stream.of(CONTAINER.propose(Wording.adjective("based", "in"), 0.35)) : Stream.empty();
        }
        return switch (subject) {
            case EVENT -> Stream.of(CONTAINER.propose(Wording.verb("take place", "in", Article.NONE), 0.65));
            case PERSON ->
                value == ArgumentType.PLACE
                        ? Stream.of(CONTAINER.propose(Wording.verb("come", "from"), 0.25))
                        : Stream.empty();
            case PLACE -> Stream.of(CONTAINER.propose(Wording.adjective("located", "in"), 0.72));
            case GROUP ->
                Stream.of(
                        CONTAINER.propose(Wording.adjective("located", "in"), 0.55),
                        CONTAINER.propose(Wording.adjective("based", "in"), 0.5));
            default ->
                Stream.of(CONTAINER.propose(Wording.adjective("located", "in"), noun.equals("location") ? 0.72 : 0.45));
        };
    }

    /** A capital or a home town lies in its subject or near it, not around it. */
    private static boolean isArea(String noun) {
        return NounClasses.fallsUnder(noun, 1, AREAS)
                && !NounClasses.fallsUnder(noun, 3, Set.of("seat", "hometown", "birthplace", "suburb", "colony"));
    }

    private Stream<NamePhrase> membership(String noun) {
        if (subject == ArgumentType.PERSON && NounClasses.fallsUnder(noun, 3, Set.of("educational institution"))) {
            return Stream.of(
                    CONTAINER.propose(Wording.verb("study", "at").in(Tense.PAST), 0.5),
                    CONTAINER.propose(Wording.verb("attend", "").in(Tense.PAST), 0.4));
        } else if (value == ArgumentType.PERSON || value == ArgumentType.PLACE) {
            return Stream.empty();
        }
        boolean taxon = subject != ArgumentType.PERSON && isTaxonomicRank(noun);
        if (!taxon && !BODIES.contains(noun)) {
            return Stream.empty();
        }
        return Stream.of(
                CONTAINER.propose(Wording.verb("belong", "to"), 0.45),
                CONTAINER.propose(Wording.noun("member", "of"), subject == ArgumentType.PERSON ? 0.5 : 0.3));
    }

    /** The everyday senses of "type" or "form" are far more common than their biological ones. */
    private static boolean isTaxonomicRank(String noun) {
        return !noun.matches("type|form|variety|variant|strain")
                && WordNet.get().senses(noun, PartOfSpeech.NOUN).stream()
                        .flatMap(sense -> sense.hypernyms().stream())
                        .anyMatch(above -> above.words().contains("taxonomic group"));
    }

    private Stream<NamePhrase> naming(List<String> words) {
        String name = Words.join(words);
        if (name.matches("((common|full|official|display|preferred) )?name|title")) {
            return Stream.of(NAMING.propose(
                    Wording.adjective("called", ""),
                    name.equals("title") && subject != ArgumentType.THING ? 0.2 : 0.55));
        } else if (name.matches("alias|nickname|pseudonym|(alternat(iv)?e|other|nick|stage|pen) name")) {
            return Stream.of(
                    NAMING.propose(Wording.adjective("known", "as"), 0.6),
                    NAMING.propose(Wording.adjective("called", ""), 0.4));
        } else if (name.matches("(former|old|previous|original) name")) {
            return Stream.of(NAMING.propose(Wording.adjective("known", "as").in(Tense.PAST), 0.4));
        } else if (name.matches("occupation|profession|job|vocation") && !value.isTemporal()) {
            return Stream.of(NAMING.propose(Wording.verb("work", "as"), 0.55));
        }
        return Stream.empty();
    }
}
