package org.verbena.training.ranking;

import java.util.Locale;

/**
 * The ranker's features of a candidate phrase. Each lies roughly between 0 and 1, and none depends on an IRI. {@link
 * SignalReader} works them out, and {@code ranker.properties} holds their weights by {@link #label}.
 */
public enum Signal {
    /** Whether the name rules give the phrase. */
    FROM_NAME(Group.NAME),
    /** How much the name rules trust the phrase. */
    NAME_PRIOR(Group.NAME),
    /** The same prior, for a phrase that is the name's own words. */
    LITERAL_NAME(Group.NAME),
    /** Whether it is the name rules' first choice. */
    BEST_NAME(Group.NAME),
    /** Whether it is a phrase of the name in the wrong direction; lower the more symmetric the property is. */
    NAME_REVERSED(Group.NAME),
    /** For a phrase of the name, how much text the property has. */
    NAME_WITH_TEXT(Group.NAME),
    /** For a phrase of the name, how well the property's text bears it out. */
    NAME_ATTESTED(Group.NAME),
    /** For any other phrase, the best prior among the name's phrases that have the same main word. */
    NAME_LEMMA(Group.NAME),
    /** For a phrase of the name that the property's text lacks, how much text there is and how common the phrase is. */
    NAME_UNSAID(Group.NAME),
    /** Whether it is only the head noun of a longer name, with no text to bear it out. */
    BARE_HEAD(Group.NAME),
    /** For a phrase not from the name, the best prior among the name's phrases with the same preposition or voice. */
    NAME_MARKER(Group.NAME),

    /** Whether its main word is a word of the name. */
    SAME_WORD(Group.WORDNET),
    /** How much of the name its words cover. */
    NAME_COVERED(Group.WORDNET),
    /** How closely its main word derives from a word of the name, as "found" does from "founder". */
    DERIVATION(Group.WORDNET),
    /** How close a synonym of a word of the name its main word or head is. */
    SYNONYM(Group.WORDNET),
    /** How closely its main word is tied to the name by two steps in WordNet, where one step does not tie it. */
    TWO_STEPS(Group.WORDNET),
    /** How likely it is as one of the property's best phrases with a synonym put in. */
    PARAPHRASE(Group.WORDNET),
    /** Its closest WordNet tie to the name, times how well the property's text bears it out. */
    RELATED_AND_ATTESTED(Group.WORDNET),
    /** Its closest WordNet tie to the name, for an inverse "noun of". */
    RELATED_NOUN_OF(Group.WORDNET),
    /** Whether it has further words that have nothing to do with the name. */
    FOREIGN_WORDS(Group.WORDNET),
    /** Whether its main word is the last word of a range's name. */
    RANGE_WORD(Group.WORDNET),
    /** Whether its main word is in the property's comment but not in its name. */
    COMMENT_WORD(Group.WORDNET),

    /** Whether the text has it between a subject and an object of the property. */
    ATTESTED(Group.TEXT),
    /** How many of those uses are attributed to the property, on a log scale. */
    USES(Group.TEXT),
    /** Its share of the property's uses. */
    SHARE(Group.TEXT),
    /** Its uses, relative to those of the property's most used phrase. */
    SHARE_OF_BEST(Group.TEXT),
    /** The share of the property's uses that have the same main word. */
    LEMMA_SHARE(Group.TEXT),
    /** How many distinct subjects or objects it was seen with, whichever are fewer, on a log scale. */
    DISTINCT_ENTITIES(Group.TEXT),
    /** The share of its uses between any related entities that belong to this property. */
    SPECIFICITY(Group.TEXT),
    /** How much more often it is used in this direction than in the other, from -1 to 1. */
    DIRECTION(Group.TEXT),
    /** How many uses the property has in all, on a log scale; the same for all its candidates. */
    TEXT_SEEN(Group.TEXT),

    /** The share of its uses that stay with the property, and do not go to others that join the same pairs. */
    KEPT_FROM_RIVALS(Group.NEIGHBOURS),
    /** Its share among the properties that are above, below or inverse to this one, or join the same pairs. */
    RELATIVES_SHARE(Group.NEIGHBOURS),
    /** Its share among the properties that join the same classes. */
    SAME_CLASSES_SHARE(Group.NEIGHBOURS),
    /** Its share among the properties with similar names. */
    SIMILAR_NAMES_SHARE(Group.NEIGHBOURS),
    /** How many properties it is a notable phrase of, on a log scale. */
    SPREAD(Group.NEIGHBOURS),
    /** The prior that it has from the name of a competing property, if this one's name does not give it. */
    SAID_BY_RIVAL(Group.NEIGHBOURS),

    /** Whether it is a transitive verb, such as "founded". */
    TRANSITIVE(Group.FORM),
    /** Whether it is a passive, such as "founded by". */
    PASSIVE(Group.FORM),
    /** Whether it is a verb and a preposition, such as "die in". */
    VERB_PREPOSITION(Group.FORM),
    /** Whether it is an adjective or participle and a preposition, such as "born in". */
    ADJECTIVE(Group.FORM),
    /** Whether it is a "noun of" that reads from the object to the subject, such as "capital of". */
    NOUN_OF_INVERSE(Group.FORM),
    /** Whether it is any other phrase that reads from the object to the subject. */
    OTHER_INVERSE(Group.FORM),
    /** Whether it is a forward phrase whose noun names a class, such as "village in". */
    CLASS_NOUN(Group.FORM),
    /** Whether its head has more than one word. */
    COMPOUND(Group.FORM),
    /** How often any sentence has it, on a log scale. */
    CORPUS_USES(Group.FORM),
    /** How usual its preposition or voice is for its head. */
    USUAL_MARKER(Group.FORM),
    /** Whether the property's values are literals. */
    DATATYPE(Group.FORM),

    /** The cosine of its head and the property's name. */
    NAME_COSINE(Group.VECTORS),
    /** The cosine of its head and the mean of the name's phrases. */
    NAME_PHRASE_COSINE(Group.VECTORS),
    /** How near its head is to the property's most used phrases, each weighted by its share. */
    TEXT_COSINE(Group.VECTORS),
    /** The cosine with the name's phrases, times how well the property's text bears it out. */
    COSINE_AND_ATTESTED(Group.VECTORS),

    /** Its score in the joint embedding, relative to that of the property's best candidate. */
    EMBEDDING(Group.EMBEDDING);

    private final Group group;

    Signal(Group group) {
        this.group = group;
    }

    public Group group() {
        return group;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Signals that draw on one source. */
    public enum Group {
        NAME("name"),
        WORDNET("related words"),
        TEXT("use in text"),
        NEIGHBOURS("other properties"),
        FORM("form"),
        VECTORS("word vectors"),
        EMBEDDING("joint embedding");

        private final String label;

        Group(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }
}
