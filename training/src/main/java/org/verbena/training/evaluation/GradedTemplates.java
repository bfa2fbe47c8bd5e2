package org.verbena.training.evaluation;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BinaryOperator;
import org.apache.commons.lang3.EnumUtils;
import org.verbena.english.FunctionWords;
import org.verbena.english.Words;
import org.verbena.english.clause.Templates;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.phrase.Usage;
import org.verbena.store.VerbenaException;
import org.verbena.store.input.TableFile;
import org.verbena.store.input.TableFile.Origin;
import org.verbena.store.input.TableFile.Row;
import org.verbena.training.ranking.Grade;

/** Templates with grades, by property. Two templates count as one if they differ only in tense, articles or voice. */
public final class GradedTemplates {
    private final Map<String, Map<String, Grade>> grades = new HashMap<>();
    private final Map<String, List<String>> propertiesByFile = new LinkedHashMap<>();
    private final Map<Phrase, String> keys = new ConcurrentHashMap<>();

    private GradedTemplates() {}

    /**
     * Reads tables of property IRI, template and grade. Of two grades in one file the kinder counts, and of two files the
     * earlier. A file that has no property of its own only adds grades, and is not reported by itself.
     */
    public static GradedTemplates read(List<Path> files) {
        GradedTemplates graded = new GradedTemplates();
        files.forEach(graded::add);
        return graded;
    }

    /** The properties that each file was the first to grade, by the file's name. */
    public Map<String, List<String>> propertiesByFile() {
        return propertiesByFile;
    }

    public List<String> properties() {
        return propertiesByFile.values().stream().flatMap(List::stream).toList();
    }

    boolean has(String property) {
        return grades.containsKey(property);
    }

    public Optional<Grade> of(String property, Phrase phrase) {
        return Optional.ofNullable(grades.get(property))
                .map(known -> known.get(keys.computeIfAbsent(phrase, each -> key(Templates.of(each, Usage.PLAIN)))));
    }

    /** The first word that counts, by which wordings are told apart. */
    static String headWord(Phrase phrase) {
        return StemmedPhrase.of(phrase).stems().stream().findFirst().orElse("");
    }

    private void add(Path file) {
        Map<String, Map<String, Grade>> read = new LinkedHashMap<>();
        TableFile.read(file, Origin.CORPUS, row -> {
            if (RankedLexicon.isAboutProperty(row)) {
                read.computeIfAbsent(row.cell(0), each -> new HashMap<>())
                        .merge(key(row.cell(1)), grade(row), BinaryOperator.minBy(Comparator.naturalOrder()));
            }
        });
        if (read.isEmpty()) {
            throw new VerbenaException(file + " holds no grades. Its rows are: property IRI, template, grade.");
        }
        List<String> own =
                read.keySet().stream().filter(each -> !grades.containsKey(each)).toList();
        if (!own.isEmpty()) {
            propertiesByFile.put(file.getFileName().toString(), own);
        }
        read.forEach((property, more) ->
                more.forEach(grades.computeIfAbsent(property, each -> new HashMap<>())::putIfAbsent));
    }

    private static Grade grade(Row row) {
        Grade grade = EnumUtils.getEnumIgnoreCase(Grade.class, row.cell(2));
        if (grade == null || !row.cell(1).contains("{s}") || !row.cell(1).contains("{o}")) {
            throw row.fault(
                    "expected a property IRI, a template with {s} and {o}, and same, broader, clumsy, narrower or wrong");
        }
        return grade;
    }

    private static String key(String template) {
        Direction direction = template.indexOf("{s}") < template.indexOf("{o}") ? Direction.FORWARD : Direction.INVERSE;
        List<String> words = Words.split(template.replaceAll("\\{[so]}", " ").strip());
        StemmedPhrase stemmed = StemmedPhrase.of(Words.join(words), direction);
        boolean copula = !words.isEmpty() && FunctionWords.isFiniteBe(words.get(0));
        boolean passive = copula && !stemmed.exact().endsWith(direction.name());
        return (copula && !passive ? "be " : "") + stemmed.exact();
    }
}
