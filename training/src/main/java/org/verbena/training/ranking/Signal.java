package org.verbena.training.ranking;

import java.util.Locale;

/** What the ranker knows of a candidate. Each lies roughly between 0 and 1, and none depends on an IRI. */
public enum Signal {
    FROM_NAME(Group.NAME),
    NAME_PRIOR(Group.NAME),
    LITERAL_NAME(Group.NAME),
    BEST_NAME(Group.NAME),
    NAME_REVERSED(Group.NAME),
    NAME_WITH_TEXT(Group.NAME),
    NAME_ATTESTED(Group.NAME),
    NAME_LEMMA(Group.NAME),
    NAME_UNSAID(Group.NAME),
    BARE_HEAD(Group.NAME),
    NAME_MARKER(Group.NAME),

    SAME_WORD(Group.WORDNET),
    NAME_COVERED(Group.WORDNET),
    DERIVATION(Group.WORDNET),
    SYNONYM(Group.WORDNET),
    TWO_STEPS(Group.WORDNET),
    PARAPHRASE(Group.WORDNET),
    RELATED_AND_ATTESTED(Group.WORDNET),
    RELATED_NOUN_OF(Group.WORDNET),
    FOREIGN_WORDS(Group.WORDNET),
    RANGE_WORD(Group.WORDNET),
    COMMENT_WORD(Group.WORDNET),

    ATTESTED(Group.TEXT),
    USES(Group.TEXT),
    SHARE(Group.TEXT),
    SHARE_OF_BEST(Group.TEXT),
    LEMMA_SHARE(Group.TEXT),

    DISTINCT_ENTITIES(Group.TEXT),
    SPECIFICITY(Group.TEXT),
    DIRECTION(Group.TEXT),
    TEXT_SEEN(Group.TEXT),

    KEPT_FROM_RIVALS(Group.NEIGHBOURS),
    RELATIVES_SHARE(Group.NEIGHBOURS),
    SAME_CLASSES_SHARE(Group.NEIGHBOURS),
    SIMILAR_NAMES_SHARE(Group.NEIGHBOURS),
    SPREAD(Group.NEIGHBOURS),
    SAID_BY_RIVAL(Group.NEIGHBOURS),

    TRANSITIVE(Group.FORM),
    PASSIVE(Group.FORM),
    VERB_PREPOSITION(Group.FORM),
    ADJECTIVE(Group.FORM),
    NOUN_OF_INVERSE(Group.FORM),
    OTHER_INVERSE(Group.FORM),
    CLASS_NOUN(Group.FORM),

    COMPOUND(Group.FORM),
    CORPUS_USES(Group.FORM),
    USUAL_MARKER(Group.FORM),
    DATATYPE(Group.FORM),

    NAME_COSINE(Group.VECTORS),
    NAME_PHRASE_COSINE(Group.VECTORS),
    TEXT_COSINE(Group.VECTORS),
    COSINE_AND_ATTESTED(Group.VECTORS),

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
