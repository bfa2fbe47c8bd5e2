package org.verbena.core.paragraph;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import net.jqwik.api.lifecycle.AfterContainer;
import net.jqwik.api.lifecycle.BeforeContainer;
import org.apache.commons.lang3.StringUtils;
import org.apache.jena.datatypes.xsd.XSDDatatype;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.vocabulary.RDF;
import org.verbena.core.lemon.TestLexicon;
import org.verbena.core.paragraph.Paragraph.Passage;
import org.verbena.english.Words;
import org.verbena.store.Folders;

/** Random sets of triples, checked against what {@link TestWorld}'s axioms and labels allow. */
class FaithfulnessTest {
    private static final Pattern NAME_OR_NUMBER = Pattern.compile("\\p{Lu}\\p{L}*|\\d+");
    private static final Set<String> PRONOUNS = Words.setOf("He Her His It Its She");

    /** For each class and property, those from which it follows. */
    private static final Map<String, Set<String>> BELOW = Map.of(
            "Person", Set.of("Scientist", "Physicist"),
            "Scientist", Set.of("Physicist"),
            "Place", Set.of("City"),
            "parent", Set.of("mother"));

    private static final Map<String, Set<String>> BELOW_INVERSE =
            Map.of("child", Set.of("parent", "mother"), "parent", Set.of("child"), "spouse", Set.of("spouse"));

    private static Path folder;
    private static TestWorld world;

    @BeforeContainer
    static void build() throws IOException {
        folder = Files.createTempDirectory("paragraphs");
        world = new TestWorld(folder);
    }

    @AfterContainer
    static void clean() {
        Folders.delete(folder);
    }

    @Property(tries = 400)
    void everyTripleIsStatedOrImplied(@ForAll("triples") List<Triple> triples) {
        Paragraph paragraph = world.paragraph(triples);

        assertThat(Stream.concat(paragraph.triples().stream(), paragraph.implied().keySet().stream()))
                .containsExactlyInAnyOrderElementsOf(Set.copyOf(triples));
        paragraph.implied().forEach((left, stated) -> {
            assertThat(paragraph.triples()).contains(stated);
            assertThat(follows(left, stated))
                    .as("%s follows from %s", left, stated)
                    .isTrue();
        });
        String antecedent = "";
        for (Passage sentence : paragraph.sentences()) {
            boolean pronoun = PRONOUNS.contains(sentence.text().split(" ", -1)[0]);
            antecedent = pronoun ? antecedent : firstName(sentence.text());
            for (Fact fact : sentence.facts()) {
                assertThat(antecedent + " " + sentence.text())
                        .contains(words(fact.triple().getSubject()))
                        .containsIgnoringCase(words(fact.triple().getObject()).get(0));
            }
        }
    }

    @Property(tries = 400)
    void noSentenceHasANameOrValueThatItsTriplesLack(@ForAll("triples") List<Triple> triples) {
        for (Passage sentence : world.paragraph(triples).sentences()) {
            Set<String> given = sentence.facts().stream()
                    .flatMap(fact ->
                            Stream.of(fact.triple().getSubject(), fact.triple().getObject()))
                    .flatMap(node -> words(node).stream())
                    .collect(Collectors.toSet());

            assertThat(NAME_OR_NUMBER.matcher(sentence.text()).results().map(MatchResult::group))
                    .as(sentence.text())
                    .allMatch(word -> given.contains(word) || PRONOUNS.contains(word) || word.equals("The"));
        }
    }

    @Property(tries = 200)
    void theOrderAndRepeatsOfTheTriplesMakeNoDifference(
            @ForAll("triples") List<Triple> triples, @ForAll Random random) {
        List<Triple> shuffled = new ArrayList<>(triples);
        shuffled.addAll(triples);
        Collections.shuffle(shuffled, random);

        assertThat(world.paragraph(shuffled)).isEqualTo(world.paragraph(triples));
    }

    @Provide
    Arbitrary<List<Triple>> triples() {
        Arbitrary<Node> entities = terms("albert mileva kim lee ulm germany acme zork");
        Arbitrary<Node> relations = terms("""
                birthPlace deathPlace employer workplace spouse mother parent child location capital product author \
                publisher owner founder foundingPlace""");
        Arbitrary<String> years = Arbitraries.of("1879", "1955");
        return Arbitraries.frequencyOf(
                        Tuple.of(
                                6,
                                Combinators.combine(entities, relations, entities)
                                        .as(Triple::create)),
                        Tuple.of(
                                2,
                                Combinators.combine(
                                                entities,
                                                Arbitraries.just(RDF.Nodes.type),
                                                terms("Person Scientist Physicist City Place Novel"))
                                        .as(Triple::create)),
                        Tuple.of(
                                1,
                                Combinators.combine(
                                                entities,
                                                terms("birthYear deathYear"),
                                                years.map(year ->
                                                        NodeFactory.createLiteralDT(year, XSDDatatype.XSDgYear)))
                                        .as(Triple::create)),
                        Tuple.of(
                                1,
                                Combinators.combine(
                                                entities,
                                                terms("birthDate"),
                                                years.map(year -> NodeFactory.createLiteralDT(
                                                        year + "-03-14", XSDDatatype.XSDdate)))
                                        .as(Triple::create)))
                .list()
                .ofMaxSize(25);
    }

    private static String firstName(String sentence) {
        return NAME_OR_NUMBER
                .matcher(sentence)
                .results()
                .map(MatchResult::group)
                .filter(word -> !word.equals("The"))
                .findFirst()
                .orElseThrow();
    }

    private static Arbitrary<Node> terms(String names) {
        return Arbitraries.of(Words.split(names)).map(TestLexicon::term);
    }

    private static boolean follows(Triple left, Triple stated) {
        String property = left.getPredicate().getLocalName();
        String reason = stated.getPredicate().getLocalName();
        boolean sameSubject = left.getSubject().equals(stated.getSubject());
        if (property.equals("type")) {
            return sameSubject
                    && reason.equals("type")
                    && isIn(
                            BELOW,
                            left.getObject().getLocalName(),
                            stated.getObject().getLocalName());
        } else if (property.equals("birthYear")) {
            return sameSubject
                    && reason.equals("birthDate")
                    && words(stated.getObject()).containsAll(words(left.getObject()));
        }
        return (sameSubject && left.getObject().equals(stated.getObject()) && isIn(BELOW, property, reason))
                || (left.getSubject().equals(stated.getObject())
                        && left.getObject().equals(stated.getSubject())
                        && isIn(BELOW_INVERSE, property, reason));
    }

    private static boolean isIn(Map<String, Set<String>> table, String key, String member) {
        return table.getOrDefault(key, Set.of()).contains(member);
    }

    /** What a node may be written with; the first word must be there. */
    private static List<String> words(Node node) {
        if (node.isLiteral()) {
            String value = node.getLiteralLexicalForm();
            return value.length() == 4 ? List.of(value) : List.of(value.substring(0, 4), "03", "March", "14");
        }
        return List.of(StringUtils.capitalize(node.getLocalName()));
    }
}
