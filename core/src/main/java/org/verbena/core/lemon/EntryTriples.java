package org.verbena.core.lemon;

import static org.verbena.core.lemon.LemonIris.part;

import java.util.List;
import java.util.function.Consumer;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.verbena.core.lemon.LexicalEntry.Kind;
import org.verbena.english.Inflection;

/** Describes an entry: its part of speech, its forms, and its frame with the two arguments. */
record EntryTriples(Dialect dialect, LemonIris iris, Consumer<Triple> out) {
    /** X in "X dies in Y". */
    static Node firstArgument(Node entry) {
        return part(entry, "x");
    }

    /** Y in "X dies in Y". */
    static Node secondArgument(Node entry) {
        return part(entry, "y");
    }

    void write(LexicalEntry entry) {
        Node iri = iris.entry(entry);
        List<Form> forms = forms(entry);
        new ResourceWriter(iris.lexicon(), out).with(dialect.lime("entry"), iri);
        ResourceWriter subject = new ResourceWriter(iri, out).a(dialect.core("LexicalEntry"));
        if (dialect == Dialect.LEMON && entry.kind() == Kind.PREPOSITION) {
            subject.a(dialect.core("SynRoleMarker"));
        }
        subject.with(dialect.lexinfo("partOfSpeech"), dialect.lexinfo(partOfSpeech(entry.kind())))
                .with(Dialect.prov("wasGeneratedBy"), iris.build());
        for (Form form : forms) {
            subject.with(dialect.core(form.isCanonical() ? "canonicalForm" : "otherForm"), part(iri, form.name()));
        }
        if (entry.kind() != Kind.PREPOSITION) {
            subject.with(dialect.synsem("synBehavior"), part(iri, "frame"));
            writeFrame(entry, iri);
        }
        for (Form form : forms) {
            ResourceWriter written = new ResourceWriter(part(iri, form.name()), out)
                    .a(dialect.core("Form"))
                    .with(dialect.core("writtenRep"), LemonLiterals.english(form.text()));
            form.features()
                    .forEach(
                            feature -> written.with(dialect.lexinfo(feature.category), dialect.lexinfo(feature.value)));
        }
    }

    private void writeFrame(LexicalEntry entry, Node iri) {
        boolean marked = !entry.marker().isEmpty();
        Syntax syntax = syntax(entry.kind(), marked);
        ResourceWriter frame = new ResourceWriter(part(iri, "frame"), out)
                .a(dialect.lexinfo(syntax.frame()))
                .with(dialect.lexinfo(syntax.firstRole()), firstArgument(iri));
        if (entry.kind() != Kind.CLASS) {
            String unmarkedRole = entry.kind() == Kind.TRANSITIVE ? "directObject" : "complement";
            frame.with(dialect.lexinfo(marked ? "prepositionalAdjunct" : unmarkedRole), secondArgument(iri));
        }
        if (marked) {
            new ResourceWriter(secondArgument(iri), out)
                    .with(dialect.synsem("marker"), iris.entry(LexicalEntry.preposition(entry.marker())));
        }
    }

    private static Syntax syntax(Kind kind, boolean marked) {
        return switch (kind) {
            case TRANSITIVE, VERB -> {
                String unmarked = kind == Kind.TRANSITIVE ? "TransitiveFrame" : "IntransitiveFrame";
                yield new Syntax(marked ? "IntransitivePPFrame" : unmarked, "subject");
            }
            case ADJECTIVE ->
                new Syntax(marked ? "AdjectivePPFrame" : "AdjectivePredicativeFrame", "copulativeSubject");
            case NOUN, CLASS, PREPOSITION -> new Syntax(marked ? "NounPPFrame" : "NounPredicateFrame", "copulativeArg");
        };
    }

    private static String partOfSpeech(Kind kind) {
        return switch (kind) {
            case TRANSITIVE, VERB -> "verb";
            case NOUN, CLASS -> "noun";
            case ADJECTIVE -> "adjective";
            case PREPOSITION -> "preposition";
        };
    }

    private static List<Form> forms(LexicalEntry entry) {
        String head = entry.head();
        return switch (entry.kind()) {
            case TRANSITIVE, VERB ->
                List.of(
                        Form.canonical(head, Feature.INFINITIVE),
                        new Form(
                                "present",
                                Inflection.thirdPerson(head),
                                List.of(Feature.PRESENT, Feature.THIRD_PERSON, Feature.SINGULAR)),
                        new Form("past", Inflection.past(head), List.of(Feature.PAST)),
                        new Form(
                                "participle",
                                Inflection.participle(head),
                                List.of(Feature.PAST, Feature.PARTICIPLE, Feature.PERFECTIVE)));
            case NOUN, CLASS -> nounForms(head);
            case ADJECTIVE, PREPOSITION -> List.of(Form.canonical(head));
        };
    }

    /** A name such as "notes" is a plural already. */
    private static List<Form> nounForms(String head) {
        String singular = Inflection.singular(head);
        return !singular.equals(head) && Inflection.plural(singular).equals(head)
                ? List.of(
                        Form.canonical(head, Feature.PLURAL), new Form("singular", singular, List.of(Feature.SINGULAR)))
                : List.of(
                        Form.canonical(head, Feature.SINGULAR),
                        new Form("plural", Inflection.plural(head), List.of(Feature.PLURAL)));
    }

    private record Syntax(String frame, String firstRole) {}

    private record Form(String name, String text, List<Feature> features) {
        static Form canonical(String text, Feature... features) {
            return new Form("form", text, List.of(features));
        }

        boolean isCanonical() {
            return name.equals("form");
        }
    }

    private enum Feature {
        SINGULAR("number", "singular"),
        PLURAL("number", "plural"),
        THIRD_PERSON("person", "thirdPerson"),
        PRESENT("tense", "present"),
        PAST("tense", "past"),
        INFINITIVE("verbFormMood", "infinitive"),
        PARTICIPLE("verbFormMood", "participle"),
        PERFECTIVE("aspect", "perfective");

        private final String category;
        private final String value;

        Feature(String category, String value) {
            this.category = category;
            this.value = value;
        }
    }
}
