package org.verbena.store;

import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;

/**
 * Every term in the {@code lex:} namespace but the functions. Code takes its terms from here, and a query may use no
 * other as a predicate. Stores hold these names, so none may be changed or removed.
 */
@SuppressWarnings("ImmutableEnumChecker") // A node is immutable.
public enum LexTerm {
    // The lexicon graph.
    GENERATION("generation"),
    TEMPLATE("template"),
    CONFIDENCE("confidence"),
    FREQUENCY("frequency"),
    FIT("fit"),
    SAME("same"),
    NARROWER("narrower"),
    BROADER("broader"),
    USUAL_CLASS("usualClass"),
    VERBATIM("verbatim"),

    // The curation graph: a decision and its properties.
    DECISION("Decision"),
    PROPERTY("property"),
    PHRASE("phrase"),
    HEAD("head"),
    MARKER("marker"),
    STEP("step"),
    REPLACES("replaces"),
    DIRECTION("direction"),
    VERDICT("verdict"),
    FRAME("frame"),
    TENSE("tense"),
    ARTICLE("article"),
    CLASS("class"),
    SUBJECT_CLASS("subjectClass"),
    OBJECT_CLASS("objectClass"),
    RANK("rank"),
    IMPORT("import"),
    SOURCE("source"),

    // The values of those properties.
    FORWARD("forward"),
    INVERSE("inverse"),
    ACCEPTED("accepted"),
    REJECTED("rejected"),
    TRANSITIVE("transitive"),
    PASSIVE("passive"),
    INTRANSITIVE_PP("intransitivePP"),
    NOUN_PP("nounPP"),
    ADJECTIVE_PP("adjectivePP"),
    PRESENT("present"),
    PAST("past"),
    DEFINITE("definite"),
    INDEFINITE("indefinite"),
    NONE("none"),

    // The reasons that lex:compatibility gives.
    AXIOM("axiom"),
    INSTANCES("instances"),
    MODEL("model"),

    // A server's configuration.
    DATASET_CLASS("Dataset"),
    DATASET("dataset"),
    MODELS("models"),
    TYPE_PROPERTY("typeProperty"),
    SUBCLASS_PROPERTY("subclassProperty");

    private final Node node;

    LexTerm(String localName) {
        this.node = NodeFactory.createURI(Lex.NS + localName);
    }

    public Node node() {
        return node;
    }
}
