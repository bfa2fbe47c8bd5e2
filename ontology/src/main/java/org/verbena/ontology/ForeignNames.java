package org.verbena.ontology;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.lang3.StringUtils;
import org.apache.jena.graph.Node;
import org.verbena.english.Identifiers;
import org.verbena.english.Words;

/** Tells the properties whose names are not English, where no language tag says so: {@code hatKind}, {@code geburtsort}. */
final class ForeignNames {
    /** The auxiliaries and prepositions with which names are built in the larger languages of Europe. */
    private static final Set<String> FUNCTION_WORDS = Words.setOf("""
            aan appartient aus avec bei dans del della des di du durch em en es est für gehört ha har heeft ist mit nach
            naar par pertenece por possui possède pour tem tiene un una une van vom von voor wird wurde zu zum zur""");
    /** "hat" is German's "has", unless the name is about hats. */
    private static final String GERMAN_HAVE = "hat (?!(size|colou?r|style|type|trick)s?\\b).+";
    /** With this share of foreign names in a namespace, a name there that the dictionary lacks is one too. */
    private static final double FOREIGN_SHARE = 1.0 / 3;

    private final Ontology ontology;
    private final Annotations annotations;
    private final Map<String, Boolean> namespaces = new ConcurrentHashMap<>();

    ForeignNames(Ontology ontology, Annotations annotations) {
        this.ontology = ontology;
        this.annotations = annotations;
    }

    /** Whether a property has a name, and it is not English. */
    boolean isForeign(Node property) {
        List<Node> labels = annotations.names(property);
        if (!Ontology.isTerm(property) || hasEnglishTag(labels)) {
            return false;
        }
        return showsLanguage(property, labels)
                || (TermNames.name(property, labels)
                                .filter(ForeignNames::hasUnknownWord)
                                .isPresent()
                        && namespaces.computeIfAbsent(Vocabularies.namespace(property), this::isForeignNamespace));
    }

    private boolean isForeignNamespace(String namespace) {
        List<Node> properties = ontology.properties().stream()
                .filter(property -> Vocabularies.namespace(property).equals(namespace))
                .toList();
        long foreign = properties.stream()
                .filter(property -> {
                    List<Node> labels = annotations.names(property);
                    return !hasEnglishTag(labels) && showsLanguage(property, labels);
                })
                .count();
        return foreign > 0 && foreign >= FOREIGN_SHARE * properties.size();
    }

    private static boolean showsLanguage(Node property, List<Node> labels) {
        boolean onlyForeign =
                !labels.isEmpty() && TermNames.english(labels).findAny().isEmpty();
        return TermNames.name(property, labels)
                .map(name -> isForeign(name)
                        // "Chef"@de is no cook, though English has the word.
                        || (onlyForeign
                                && labels.stream().map(Markup::plainText).anyMatch(name::equalsIgnoreCase)))
                .orElse(onlyForeign);
    }

    private static boolean isForeign(String name) {
        List<String> words = Words.split(name);
        boolean built = words.size() > 1
                && (FUNCTION_WORDS.contains(words.get(0))
                        || FUNCTION_WORDS.contains(Words.last(words))
                        || words.contains("de"))
                && words.stream()
                        .anyMatch(word -> isUnknown(word)
                                || (word.length() > 2
                                        && FUNCTION_WORDS.contains(word)
                                        && !Identifiers.isEnglish(word)));
        return built
                || name.matches(GERMAN_HAVE)
                || words.stream().anyMatch(word -> isUnknown(word) && !StringUtils.isAsciiPrintable(word))
                || (StringUtils.isAlphaSpace(name)
                        && name.chars().allMatch(letter -> letter == ' ' || letter > '\u024f'));
    }

    private static boolean hasEnglishTag(List<Node> labels) {
        return labels.stream().anyMatch(label -> !label.getLiteralLanguage().isEmpty() && TermNames.isEnglish(label));
    }

    private static boolean hasUnknownWord(String name) {
        return Words.split(name).stream().anyMatch(ForeignNames::isUnknown);
    }

    private static boolean isUnknown(String word) {
        return word.length() > 3 && StringUtils.isAllLowerCase(word) && !Identifiers.isEnglish(word);
    }
}
