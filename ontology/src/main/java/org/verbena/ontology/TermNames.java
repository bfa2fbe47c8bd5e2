package org.verbena.ontology;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.jena.graph.Node;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;
import org.apache.jena.vocabulary.XSD;
import org.verbena.english.Identifiers;
import org.verbena.english.Words;

/** Finds what classes and properties are called in English. */
public final class TermNames {
    /** Anything longer is a description, not a name. */
    private static final int MAX_CHARACTERS = 300;

    private static final int MAX_WORDS = 12;
    /** If a label has more words, the IRI is likely to hold a better name. */
    private static final int MAX_WORDS_OF_GOOD_LABEL = 6;

    private static final Set<String> STRING_TYPES =
            Set.of(XSD.xstring.getURI(), RDF.langString.getURI(), RDFS.Literal.getURI(), RDF.uri + "PlainLiteral");
    private static final Pattern ENGLISH_TAG = Pattern.compile("(?i)eng?(-.*)?|mul");
    /** Units, cardinalities and remarks in brackets; a prefix, a status or a catalogue number in front. */
    private static final Pattern ASIDE = Pattern.compile(
            "\\([^()]*\\)|\\[[^\\[\\]]*]|^\\p{Ll}+:(?=\\p{L})|^\\p{L}+:(?=\\p{Lu}\\d+$)|^(obsolete_|DEPRECATED )|^\\p{Lu}\\d+i?[_ ](?=\\p{L}{2})");

    private static final Pattern BRACKET = Pattern.compile(" [(\\[]([^()\\[\\]]+)[)\\]]");
    private static final Pattern NOT_AN_ESCAPE = Pattern.compile("%(?!\\p{XDigit}{2})");

    private TermNames() {}

    /** Whether a literal is a string that is tagged as English, as the same in many languages ("mul"), or not at all. */
    public static boolean isEnglish(Node literal) {
        if (!literal.isLiteral()) {
            return false;
        }
        String language = literal.getLiteralLanguage();
        return language.isEmpty()
                ? STRING_TYPES.contains(literal.getLiteralDatatypeURI())
                : ENGLISH_TAG.matcher(language).matches();
    }

    /** The words in a term's IRI; empty if it is opaque. */
    public static Optional<String> fromIri(Node term) {
        return term.isURI() ? words(decoded(localName(term.getURI()))) : Optional.empty();
    }

    /** A class's or property's name as spaced words; empty if it has no usable one. */
    static Optional<String> name(Node term, List<Node> labels) {
        Optional<String> labelled =
                english(labels).map(TermNames::words).flatMap(Optional::stream).findFirst();
        if (labelled.isEmpty()) {
            return fromIri(term).filter(name -> !isForeign(name, labels));
        }
        List<String> words = Words.split(labelled.get());
        if (words.size() > MAX_WORDS_OF_GOOD_LABEL) {
            return fromIri(term).or(() -> labelled);
        }
        // Labels in other languages are now and then tagged as English, or not at all.
        boolean doubtful =
                words.stream().noneMatch(word -> Identifiers.isEnglish(word) || StringUtils.isAllUpperCase(word));
        return doubtful ? fromIri(term).filter(TermNames::isAllEnglish).or(() -> labelled) : labelled;
    }

    /** What a label has in brackets, which a name leaves out: "km" in "length (km)". */
    static Optional<String> bracket(String label) {
        return BRACKET.matcher(label)
                .results()
                .map(found -> found.group(1).strip())
                .findFirst();
    }

    /** The English ones of a term's other names, as spaced words. */
    static List<String> aliases(List<Node> literals) {
        return english(literals)
                .flatMap(alias -> words(alias).stream())
                .distinct()
                .toList();
    }

    /** Plain "en" first, then its regions, then "mul", and last the untagged, whose language is only assumed. */
    static Stream<String> english(List<Node> labels) {
        return labels.stream()
                .filter(label -> isEnglish(label) || (label.isLiteral() && Markup.isDeclared(label)))
                .sorted(Comparator.comparing(
                                (Node label) -> label.getLiteralLanguage().isEmpty())
                        .thenComparing(label -> label.getLiteralLanguage().equalsIgnoreCase("mul"))
                        .thenComparing(label -> label.getLiteralLanguage().length()))
                .map(Markup::plainText)
                .filter(label -> !label.isEmpty());
    }

    private static Optional<String> words(String written) {
        if (written.length() > MAX_CHARACTERS || written.contains("://")) {
            return Optional.empty();
        }
        String name = Normalizer.normalize(ASIDE.matcher(written).replaceAll(" "), Normalizer.Form.NFKC)
                .strip();
        return Optional.of(name)
                .filter(each -> !Identifiers.isOpaque(each))
                .map(Identifiers::words)
                .filter(words -> !words.isEmpty() && Words.split(words).size() <= MAX_WORDS);
    }

    /** Where a term is labelled only in other languages, its IRI may be in one of them too. */
    private static boolean isForeign(String iriName, List<Node> labels) {
        List<String> foreign = labels.stream()
                .filter(label -> !label.getLiteralLanguage().isEmpty() && !isEnglish(label))
                .flatMap(label -> words(label.getLiteralLexicalForm()).stream())
                .toList();
        List<String> words = Words.split(iriName);
        return foreign.stream().anyMatch(iriName::equalsIgnoreCase)
                ? !isAllEnglish(iriName)
                : !foreign.isEmpty() && words.stream().noneMatch(Identifiers::isEnglish);
    }

    private static boolean isAllEnglish(String name) {
        return Words.split(name).stream().allMatch(Identifiers::isEnglish);
    }

    /** Jena's local name must be an XML name, so it cuts "pet+owner" and "3DModel" short. */
    static String localName(String iri) {
        String path = StringUtils.stripEnd(iri, "/#");
        int separator = Math.max(path.lastIndexOf('#'), path.lastIndexOf('/'));
        return path.substring((separator < 0 ? path.lastIndexOf(':') : separator) + 1);
    }

    static String decoded(String name) {
        return URLDecoder.decode(
                NOT_AN_ESCAPE.matcher(name).replaceAll("%25").replace("+", "%2B"), StandardCharsets.UTF_8);
    }
}
