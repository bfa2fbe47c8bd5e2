package org.verbena.core.interpretation;

/** What the model knows of a property for a text. Each is about 0 to 1, and none depends on an IRI. */
public enum Cue {
    // The property's label and aliases. "Said" is the share of a name's words that the text has; "covers" is the
    // reverse.
    NAME_SAID,
    NAME_SAID_WHOLE,
    NAME_SAID_IN_ORDER,
    NAME_IS_TEXT,
    NAME_COVERS,
    NAME_MEANT,
    NAME_COVERS_MEANING,
    NAME_LAST_WORD,
    NAME_VECTOR,
    NAME_WORDS,
    NAME_WITH_MARKER,
    /** The name is said only within an entity's name. */
    NAME_IN_MENTION,

    // Its phrases in the lexicon, of every fit.
    PHRASE_SAID,
    PHRASE_WITH_MARKER,
    PHRASE_COVERS,
    PHRASE_MEANT,
    PHRASE_MENTIONS,
    /** Of all that the corpus says of the property, the share that is like the text. */
    PHRASE_SHARE,

    // The lines of the thesaurus that have its name.
    THESAURUS_SAID,
    THESAURUS_WITH_MARKER,
    THESAURUS_COVERS,
    THESAURUS_MEANT,

    // All of those together, and its description.
    WORDS_COVERED,
    MEANING_COVERED,
    BEST_WORD,
    BEST_WORD_NOT_CLASS,
    FIRST_WORD,
    LAST_WORD,
    /** The text's words are explained by those ways to say it, or by the classes at its ends. */
    EXPLAINED,
    LEAST_EXPLAINED,
    /** "Child" is the same way round for a person's child, and the other way round for a parent. */
    SAME_WAY_ROUND,
    OTHER_WAY_ROUND,
    COMMENT_COVERS,
    COMMENT_VECTOR,

    // The joint embedding.
    EMBEDDING,
    EMBEDDING_BEST_WORD,

    // The word that matches best.
    MATCH_IS_FOCUS,
    MATCH_IS_CLASS,
    MATCH_IS_VERB,
    MATCH_BEFORE_OF,
    MATCH_BESIDE_NAME,
    MATCH_IS_LAST,

    // The data.
    UNUSED,
    AMOUNT,

    ENTITY_IS_SUBJECT,
    ENTITY_IS_OBJECT,
    ENTITY_LIKE_SUBJECTS,
    ENTITY_LIKE_OBJECTS,
    ENTITY_UNLIKE_BOTH,
    /** By the vectors of the labels, and so also for a name that the store lacks. */
    NAMES_LIKE_SUBJECTS,
    NAMES_LIKE_OBJECTS,
    TEXT_LIKE_SUBJECTS,
    TEXT_LIKE_OBJECTS,
    CLASS_OF_SUBJECTS,
    CLASS_OF_OBJECTS,
    /** A word of the text is near the name of a class that the subjects have. */
    SUBJECTS_MEANT,
    OBJECTS_MEANT,
    SUBJECTS_ANSWER,
    OBJECTS_ANSWER,
    /** The question word wants a literal and the values are not of that kind, or the reverse. */
    ANSWER_CLASHES,

    // The text alone, which tells how likely it is to mean no property at all.
    BIAS,
    ONE_OVER_LENGTH,
    ENTITY_FOUND
}
