package org.verbena.cli;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.List;
import org.apache.jena.vocabulary.RDF;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final List<String> MODULES = List.of(
            "store",
            "english",
            "ontology",
            "core",
            "compatibility",
            "exploration",
            "functions",
            "assembler",
            "training",
            "fuseki",
            "cli");
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("/org/verbena/testing/"))
            .importPackages("org.verbena");

    @Test
    void eachModuleDependsOnlyOnThoseAboveIt() {
        for (int i = 0; i < MODULES.size(); i++) {
            for (String below : MODULES.subList(i + 1, MODULES.size())) {
                forbid(MODULES.get(i), "org.verbena." + below + "..");
            }
        }
    }

    @Test
    void servingIsPureJava() {
        onlyIn(List.of("training"), "smile..", "opennlp..", "ai.onnxruntime..", "org.bytedeco..");
        onlyIn(List.of("training"), "org.commonmark..", "org.apache.pdfbox..", "org.apache.poi..");
        onlyIn(List.of("training", "cli"), "org.verbena.training..");
    }

    @Test
    void onlyTheFusekiModuleAndTheCommandKnowFuseki() {
        onlyIn(List.of("fuseki", "cli"), "org.apache.jena.fuseki..");
    }

    @Test
    void onlyEnglishKnowsWordNetsFiles() {
        onlyIn(List.of("english"), "net.sf.extjwnl..");
    }

    @Test
    void onlyExplorationKnowsHermit() {
        onlyIn(List.of("exploration"), "org.semanticweb.HermiT..");
    }

    @Test
    void onlyTheFunctionsKnowArqsPlanner() {
        onlyIn(List.of("functions"), "org.apache.jena.sparql.algebra.optimize..");
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("org.verbena.(**)").should().beFreeOfCycles().check(CODE);
    }

    @Test
    void noTwoClassesShareAName() {
        assertThat(CODE.stream().filter(JavaClass::isTopLevelClass).map(JavaClass::getSimpleName))
                .filteredOn(name -> !name.equals("package-info"))
                .doesNotHaveDuplicates();
    }

    /** So that a new or renamed module cannot escape the other rules. */
    @Test
    void everyClassIsInAKnownModule() {
        assertThat(CODE.stream()
                        .map(type -> type.getPackageName().split("\\.")[2])
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(MODULES);
    }

    /** The store reads plain RDF, and the lexicon and curation graphs are Verbena's own data. */
    @Test
    void onlyTheOntologyModuleKnowsHowTheUsersDataStatesItsSchema() {
        noClasses()
                .that()
                .resideOutsideOfPackages(
                        "org.verbena.ontology..",
                        "org.verbena.store..",
                        "org.verbena.core.lemon..",
                        "org.verbena.core.decision..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("org\\.apache\\.jena\\.vocabulary\\.(RDFS|OWL|SKOS|SchemaDO).*")
                .orShould()
                .accessField(RDF.Nodes.class, "type")
                .orShould()
                .accessField(RDF.class, "type")
                .check(CODE);
    }

    @Test
    void onlyOnePackageKnowsTdb2() {
        onlyIn(List.of("store.tdb"), "org.apache.jena.tdb2..", "org.apache.jena.dboe..");
    }

    @Test
    void trainingDoesNotKnowTheFunctions() {
        forbid("training", "org.verbena.functions..");
    }

    @Test
    void nothingUsesJavaSerialization() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(ObjectInputStream.class, ObjectOutputStream.class)
                .check(CODE);
    }

    @Test
    void everyPackageIsNullMarkedAndNamedAfterTheDomain() {
        assertThat(CODE).isNotEmpty().allSatisfy(type -> {
            assertThat(type.getPackage().isAnnotatedWith(NullMarked.class))
                    .as(type.getPackageName())
                    .isTrue();
            assertThat(type.getPackageName()).doesNotContain(".util", ".impl");
        });
    }

    /** Also fails if nothing uses the library, as when its package has been renamed. */
    private static void onlyIn(List<String> owners, String... library) {
        String[] packages =
                owners.stream().map(owner -> "org.verbena." + owner + "..").toArray(String[]::new);
        noClasses()
                .that()
                .resideOutsideOfPackages(packages)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(library)
                .check(CODE);
        assertThat(CODE.stream().flatMap(type -> type.getDirectDependenciesFromSelf().stream()))
                .anyMatch(dependency -> resideInAnyPackage(library).test(dependency.getTargetClass()));
    }

    private static void forbid(String module, String... packages) {
        noClasses()
                .that()
                .resideInAPackage("org.verbena." + module + "..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages)
                .check(CODE);
    }
}
