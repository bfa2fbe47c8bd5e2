package org.verbena.english.clause;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.verbena.english.FunctionWords;
import org.verbena.english.Inflection;
import org.verbena.english.Kind;
import org.verbena.english.Nouns;
import org.verbena.english.Words;
import org.verbena.english.clause.Clause.Argument;
import org.verbena.english.clause.NounPhrase.Determiner;
import org.verbena.english.clause.NounPhrase.Form;
import org.verbena.english.clause.NounPhrase.GrammaticalNumber;
import org.verbena.english.clause.VerbGroup.Polarity;
import org.verbena.english.clause.VerbGroup.Voice;
import org.verbena.english.phrase.AgentNouns;
import org.verbena.english.phrase.Articles;
import org.verbena.english.phrase.Usage.Article;
import org.verbena.english.phrase.Usage.Tense;

/**
 * Turns a {@link Clause} into words. Word order, agreement, articles and punctuation are decided here and nowhere else.
 * A clause comes out as {@link Piece}s, so that a caller can tell the arguments from the words between them.
 */
public final class Realiser {
    /** What opens a relative clause. */
    public enum RelativePronoun {
        THAT,
        WHICH,
        WHO;

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private static final Set<Kind> ABSTRACT = Kind.parse("happening condition quality time idea document");
    private static final LoadingCache<String, Boolean> ATTRIBUTES =
            Caffeine.newBuilder().maximumSize(10_000).executor(Runnable::run).build(Realiser::isAttribute);

    private Realiser() {}

    /** "Ada died in London". */
    public static List<Piece> mainClause(Clause clause) {
        if (clause.template() != null) {
            return new Pieces().verbatim(clause.template().text(), clause).list();
        }
        return new Pieces()
                .argument(clause.subject())
                .finiteVerb(clause)
                .afterVerb(clause)
                .list();
    }

    /**
     * "the height of Ada is 1.65", for a subject that should not begin a sentence.
     *
     * @throws java.util.NoSuchElementException if the clause has no {@link Clause#predicateNoun}
     */
    public static List<Piece> invertedClause(Clause clause) {
        NounPhrase noun = clause.predicateNoun().orElseThrow();
        String determiner = noun.determiner() == Determiner.INDEFINITE ? "one" : "the";
        return new Pieces()
                .words(join(hasOwnDeterminer(noun) ? "" : determiner, noun.words()))
                .remarks(clause)
                .words(clause.preposition())
                .argument(clause.object())
                .words(verb(clause.verb(), noun.number()))
                .argument(clause.subject())
                .list();
    }

    /** "died in London", for a clause that shares the subject of the one before. */
    public static List<Piece> verbPhrase(Clause clause) {
        return new Pieces().predicate(clause).list();
    }

    /** "who died in London", said of the subject. */
    public static List<Piece> subjectRelative(Clause clause, RelativePronoun pronoun) {
        Slot antecedent = clause.subject().slot();
        return new Pieces().add(pronoun.word(), antecedent).predicate(clause).list();
    }

    /** "sold by a dealer", said of the subject. The clause's verb is passive or "be". */
    public static List<Piece> reducedRelative(Clause clause) {
        VerbGroup verb = clause.verb();
        return new Pieces()
                .words(negation(verb))
                .words(verb.voice() == Voice.PASSIVE ? participle(verb) : "")
                .afterVerb(clause)
                .list();
    }

    /**
     * "in which Ada died" or "that Ada wrote", said of the object. A preposition moves to the front and takes "which"
     * for the pronoun, but the "by" of a passive stays with its verb.
     */
    public static List<Piece> objectRelative(Clause clause, RelativePronoun pronoun) {
        boolean fronted = !clause.preposition().isEmpty() && clause.verb().voice() == Voice.ACTIVE;
        return new Pieces()
                .words(fronted ? join(clause.preposition(), RelativePronoun.WHICH.word()) : pronoun.word())
                .argument(clause.subject())
                .finiteVerb(clause)
                .complementsBeforeObject(clause)
                .words(fronted ? "" : clause.preposition())
                .complementsAfterObject(clause)
                .list();
    }

    /**
     * "whose capital is Berlin", said of the object of a {@linkplain Clause#isPossessive possessive} clause. Where the
     * subject may be one of several, it is "whose members include Ada".
     */
    public static List<Piece> possessiveRelative(Clause clause) {
        NounPhrase noun = clause.predicateNoun().orElseThrow();
        boolean singular = noun.number() == GrammaticalNumber.SINGULAR;
        Pieces pieces = new Pieces().words("whose");
        if (singular && noun.determiner() == Determiner.DEFINITE) {
            pieces.words(noun.words()).words(verb(clause.verb(), GrammaticalNumber.SINGULAR));
        } else {
            VerbGroup include = VerbGroup.of("include", clause.verb().tense(), Polarity.POSITIVE);
            pieces.words(singular ? Inflection.plural(noun.words()) : noun.words())
                    .words(verb(include, GrammaticalNumber.PLURAL));
        }
        return pieces.argument(clause.subject()).list();
    }

    /** "that Ada is married to", said of the object. Unlike "to which", it suits people as well as things. */
    public static List<Piece> strandedRelative(Clause clause, RelativePronoun pronoun) {
        return new Pieces()
                .words(pronoun.word())
                .argument(clause.subject())
                .finiteVerb(clause)
                .aroundObject(clause)
                .list();
    }

    /** "did Ada die in London", "was Ada born in London". The clause is not {@linkplain Clause#isVerbatim verbatim}. */
    public static List<Piece> polarQuestion(Clause clause) {
        return new Pieces().inverted(clause).afterVerb(clause).list();
    }

    /** "which city did Ada die in", for a clause whose object is "which city". */
    public static List<Piece> objectQuestion(Clause clause) {
        return new Pieces()
                .argument(clause.object())
                .inverted(clause)
                .aroundObject(clause)
                .list();
    }

    /** The text with a capital and a question mark. */
    public static String question(List<Piece> pieces) {
        return StringUtils.capitalize(text(pieces)) + "?";
    }

    /** "an hour", "another bus", "something rectangular". */
    public static String nounPhrase(NounPhrase noun) {
        String words = noun.words();
        return switch (hasOwnDeterminer(noun) ? Determiner.NONE : noun.determiner()) {
            case NONE -> words;
            case DEFINITE -> "the " + words;
            case INDEFINITE ->
                words.startsWith("other ") ? "an" + words : Inflection.indefiniteArticle(words) + " " + words;
            case SOME -> "some " + words;
            case SOMETHING -> "something " + words;
        };
    }

    private static boolean hasOwnDeterminer(NounPhrase noun) {
        return noun.words().startsWith("another ");
    }

    /** "has its source" and "have their source". */
    private static NounPhrase ownedBy(NounPhrase subject, NounPhrase noun) {
        return subject.number() == GrammaticalNumber.PLURAL && noun.words().startsWith("its ")
                ? noun.withWords("their" + noun.words().substring("its".length()))
                : noun;
    }

    /** A verb group as it follows a subject in the third person: "grows up", "were sold", "does not contain". */
    public static String verb(VerbGroup verb, GrammaticalNumber number) {
        if (verb.voice() == Voice.PASSIVE) {
            return join(finite("be", verb.tense(), number), negation(verb), participle(verb));
        } else if (verb.polarity() == Polarity.NEGATIVE && Inflection.isModal(verb.lemma())) {
            return join(verb.lemma().equals("can") ? "cannot" : verb.lemma() + " not", verb.adverb(), verb.particles());
        } else if (verb.polarity() == Polarity.NEGATIVE && !verb.lemma().equals("be")) {
            return join(finite("do", verb.tense(), number), "not", verb.adverb(), verb.lemma(), verb.particles());
        }
        return join(verb.adverb(), finite(verb.lemma(), verb.tense(), number), negation(verb), verb.particles());
    }

    public static String text(List<Piece> pieces) {
        return pieces.stream().map(Piece::text).collect(Collectors.joining(" "));
    }

    /** A clause as a sentence of its own. */
    public static String sentence(Clause clause) {
        return sentence(standalone(clause));
    }

    /** The words of {@link #sentence(Clause)}, with {s} and {o} for the arguments. */
    public static String template(Clause clause) {
        if (clause.template() != null) {
            return clause.template().text();
        }
        boolean statesValue = clause.object().nounPhrase().form() == Form.PREDICATE
                || clause.subject().nounPhrase().form() == Form.PREDICATE;
        return standalone(clause).stream()
                .map(piece -> piece.slot() == null || (statesValue && piece.slot() == Slot.OBJECT)
                        ? piece.text()
                        : piece.slot().placeholder().words())
                .collect(Collectors.joining(" "));
    }

    /** The main clause, turned round where its noun reads better first: "the height of Ada is 1.65". */
    public static List<Piece> standalone(Clause clause) {
        boolean inverted = !clause.isForward()
                && clause.predicateNoun()
                        .filter(noun -> readsBetterFirst(noun, clause.subject().nounPhrase()))
                        .isPresent();
        return inverted ? invertedClause(clause) : mainClause(clause);
    }

    private static boolean readsBetterFirst(NounPhrase noun, NounPhrase subject) {
        if (noun.words().equals("part")) {
            return false;
        }
        return switch (subject.form()) {
            case VALUE -> true;
            case NOUN ->
                noun.determiner() == Determiner.DEFINITE
                        || subject.determiner() == Determiner.INDEFINITE
                        || ATTRIBUTES.get(noun.words());
            case NAME, PREDICATE -> ATTRIBUTES.get(noun.words());
        };
    }

    /**
     * Whether a noun is too abstract or too long to say what a named thing is. "Ulm is the capital of" reads well, but
     * "Jazz is the genre of" and "Canada is the country of citizenship of" do not.
     */
    private static boolean isAttribute(String noun) {
        List<String> words = Words.split(noun);
        String head = Nouns.head(words);
        return !AgentNouns.isParticipant(noun)
                && (words.size() > 2
                        || (Articles.usual(head, "of") == Article.DEFINITE
                                && ABSTRACT.stream().anyMatch(kind -> kind.isUsualFor(head))));
    }

    /** The text with a capital and a full stop. A name such as "iPod" or "p53" keeps its own case. */
    public static String sentence(List<Piece> pieces) {
        String text = text(pieces);
        boolean ownCase = (!pieces.isEmpty() && pieces.get(0).ownCase())
                || (text.length() > 1 && Character.isUpperCase(text.charAt(1)));
        return (ownCase ? text : StringUtils.capitalize(text)) + fullStopAfter(text);
    }

    /** A full stop, or nothing if the words already end a sentence, as "Apple Inc." does. */
    public static String fullStopAfter(String words) {
        return words.endsWith(".") || words.endsWith("!") || words.endsWith("?") ? "" : ".";
    }

    static boolean keepsCase(NounPhrase noun) {
        return noun.determiner() == Determiner.NONE && (noun.form() == Form.NAME || noun.form() == Form.VALUE);
    }

    private static String finite(String lemma, Tense tense, GrammaticalNumber number) {
        boolean plural = number == GrammaticalNumber.PLURAL;
        boolean be = lemma.equals("be");
        return switch (tense) {
            case PRESENT -> !plural ? Inflection.thirdPerson(lemma) : be ? "are" : lemma;
            case PAST -> plural && be ? "were" : Inflection.past(lemma);
        };
    }

    private static String participle(VerbGroup verb) {
        return join(verb.adverb(), Inflection.participle(verb.lemma()), verb.particles());
    }

    private static String negation(VerbGroup verb) {
        return verb.polarity() == Polarity.NEGATIVE ? "not" : "";
    }

    private static String join(String... words) {
        return Stream.of(words).filter(word -> !word.isEmpty()).collect(Collectors.joining(" "));
    }

    /** Collects words from left to right. Those between two arguments become one piece. */
    private static final class Pieces {
        private final List<Piece> pieces = new ArrayList<>();

        Pieces argument(Argument argument) {
            NounPhrase noun = argument.nounPhrase();
            String text = nounPhrase(noun);
            if (!text.isEmpty()) {
                pieces.add(new Piece(text, argument.slot(), keepsCase(noun)));
            }
            return this;
        }

        Pieces object(Clause clause) {
            Argument object = clause.object();
            Optional<Complement.Apposition> apposition = clause.complement(Complement.Apposition.class);
            if (apposition.isEmpty() || object.nounPhrase().determiner() == Determiner.INDEFINITE) {
                return argument(object);
            }
            // A name that has the noun in it needs no second one: "the Labour Party".
            String noun = apposition.get().noun();
            String name = object.nounPhrase().words();
            if (Words.split(name.toLowerCase(Locale.ROOT)).contains(Words.last(Words.split(noun)))
                    && object.nounPhrase().determiner() == Determiner.DEFINITE) {
                return argument(object);
            }
            boolean several = object.nounPhrase().number() == GrammaticalNumber.PLURAL && name.contains(" and ");
            return words("the " + (several ? Inflection.plural(noun) : noun))
                    .argument(new Argument(object.slot(), object.nounPhrase().with(Determiner.NONE)));
        }

        Pieces remarks(Clause clause) {
            clause.complement(Complement.Remark.class).ifPresent(remark -> words("(" + remark.words() + ")"));
            return this;
        }

        Pieces predicate(Clause clause) {
            if (clause.template() == null) {
                return finiteVerb(clause).afterVerb(clause);
            }
            String afterSubject = StringUtils.substringAfter(clause.template().text(), ' ');
            return verbatim(afterSubject.replaceFirst("}\\.$", "}"), clause);
        }

        /** What touches a slot, as in "${o}" or "{s}'s", joins the argument's piece, since spaces go between pieces. */
        Pieces verbatim(String template, Clause clause) {
            String[] slots = Stream.of(clause.subject(), clause.object())
                    .map(argument -> argument.slot().placeholder().words())
                    .toArray(String[]::new);
            String previous = "";
            for (String word : Words.split(template)) {
                boolean determined = FunctionWords.isArticle(previous.toLowerCase(Locale.ROOT));
                String[] names = Stream.of(
                                clause.subject().nounPhrase(), clause.object().nounPhrase())
                        .map(noun -> determined ? noun.words() : nounPhrase(noun))
                        .map(name -> word.endsWith("}.") && name.endsWith(".") ? StringUtils.chop(name) : name)
                        .toArray(String[]::new);
                if (StringUtils.indexOfAny(word, slots) < 0) {
                    words(word);
                } else {
                    Argument argument = word.contains(slots[0]) ? clause.subject() : clause.object();
                    pieces.add(new Piece(
                            StringUtils.replaceEach(word, slots, names),
                            argument.slot(),
                            keepsCase(argument.nounPhrase())));
                }
                previous = word;
            }
            return this;
        }

        Pieces finiteVerb(Clause clause) {
            return words(verb(clause.verb(), clause.subject().nounPhrase().number()));
        }

        Pieces afterVerb(Clause clause) {
            return complementsBeforeObject(clause)
                    .words(clause.preposition())
                    .object(clause)
                    .complementsAfterObject(clause);
        }

        /** The auxiliary, the subject, and the rest of the verb. */
        Pieces inverted(Clause clause) {
            VerbGroup verb = clause.verb();
            boolean passive = verb.voice() == Voice.PASSIVE;
            boolean ownAuxiliary = verb.lemma().equals("be") || Inflection.isModal(verb.lemma());
            String auxiliary = passive ? "be" : ownAuxiliary ? verb.lemma() : "do";
            String rest = passive
                    ? participle(verb)
                    : join(verb.adverb(), ownAuxiliary ? "" : verb.lemma(), verb.particles());
            return words(finite(
                            auxiliary,
                            verb.tense(),
                            clause.subject().nounPhrase().number()))
                    .argument(clause.subject())
                    .words(join(negation(verb), rest));
        }

        /** All that follows the verb, but the object. */
        Pieces aroundObject(Clause clause) {
            return complementsBeforeObject(clause).words(clause.preposition()).complementsAfterObject(clause);
        }

        Pieces complementsBeforeObject(Clause clause) {
            for (Complement complement : clause.complements()) {
                if (complement instanceof NounPhrase noun) {
                    words(nounPhrase(ownedBy(clause.subject().nounPhrase(), noun)));
                } else if (complement instanceof Complement.Adjective adjective) {
                    words(adjective.words());
                }
            }
            return this;
        }

        Pieces complementsAfterObject(Clause clause) {
            for (Complement complement : clause.complements()) {
                if (complement instanceof Complement.Dimension dimension) {
                    words(dimension.adjective());
                } else if (complement instanceof Complement.Unit unit) {
                    words(unit.noun());
                } else if (complement instanceof Complement.Role role) {
                    words("as").words(nounPhrase(role.noun()));
                }
            }
            return remarks(clause);
        }

        Pieces words(String words) {
            if (words.isEmpty()) {
                return this;
            }
            int last = pieces.size() - 1;
            boolean continues = last >= 0 && pieces.get(last).slot() == null;
            return add(continues ? pieces.remove(last).text() + " " + words : words, null);
        }

        Pieces add(String text, @Nullable Slot slot) {
            pieces.add(new Piece(text, slot));
            return this;
        }

        List<Piece> list() {
            return List.copyOf(pieces);
        }
    }
}
