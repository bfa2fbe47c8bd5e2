package org.verbena.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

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
        for (String module : List.of("core", "exploration", "functions", "assembler", "fuseki")) {
            forbid(module, "smile..", "ai.onnxruntime..", "org.bytedeco..", "org.verbena.training..");
        }
    }

    @Test
    void onlyTheFusekiModuleAndTheCommandKnowFuseki() {
        for (String module : List.of("core", "exploration", "functions", "assembler", "training")) {
            forbid(module, "org.apache.jena.fuseki..");
        }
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
        noClasses()
                .that()
                .resideOutsideOfPackage("org.verbena.store.tdb")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.apache.jena.tdb2..", "org.apache.jena.dboe..")
                .check(CODE);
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

    private static void forbid(String module, String... packages) {
        noClasses()
                .that()
                .resideInAPackage("org.verbena." + module + "..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages)
                .allowEmptyShould(true)
                .check(CODE);
    }
}
