package dev.storykiln.benchmarks;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.type;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.Console;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Who may know whom. */
class ArchitectureTest {
  private static final String COMPILER = "dev.storykiln.compiler..";
  private static final String RUNTIME = "dev.storykiln.runtime..";
  private static final JavaClasses ALL = importAll();

  private static JavaClasses importAll() {
    // The rules need only the names of the libraries' classes.
    ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
    return new ClassFileImporter()
        .withImportOption(new ImportOption.DoNotIncludeTests())
        .withImportOption(location -> !location.contains("/jmh_generated/"))
        .importPackages("dev.storykiln");
  }

  private static String[] inCompiler(String... packages) {
    return Stream.of(packages)
        .map(name -> "dev.storykiln.compiler." + name + "..")
        .toArray(String[]::new);
  }

  @Test
  void everyModuleIsSeen() {
    assertThat(List.of("runtime", "compiler", "tools", "maven", "benchmarks"))
        .allMatch(module -> ALL.containPackage("dev.storykiln." + module));
  }

  @Test
  void packagesHaveNoCycles() {
    slices().matching("dev.storykiln.(**)").should().beFreeOfCycles().check(ALL);
  }

  @Test
  void noTwoTypesHaveOneName() {
    assertThat(
            ALL.stream()
                .filter(JavaClass::isTopLevelClass)
                .map(JavaClass::getSimpleName)
                .filter(name -> !name.endsWith("-info")))
        .doesNotHaveDuplicates();
  }

  /** The cases of a sealed type are always written after its name, so they are left out. */
  @Test
  void noNestedTypeHasTheNameOfATopLevelOne() {
    List<String> topLevel =
        ALL.stream().filter(JavaClass::isTopLevelClass).map(JavaClass::getSimpleName).toList();
    assertThat(
            ALL.stream()
                .filter(JavaClass::isMemberClass)
                .filter(type -> !type.reflect().getEnclosingClass().isSealed())
                .filter(type -> topLevel.contains(type.getSimpleName()))
                .map(JavaClass::getName))
        .isEmpty();
  }

  @Test
  void aFrontEndOnlyLowers() {
    classes()
        .that()
        .resideInAnyPackage(inCompiler("front"))
        .should()
        .onlyDependOnClassesThat(
            resideOutsideOfPackage("dev.storykiln..")
                .or(resideInAnyPackage(inCompiler("front", "ir", "source"))))
        .check(ALL);
  }

  @Test
  void noFrontEndKnowsAnother() {
    slices()
        .matching("dev.storykiln.compiler.front.(*)..")
        .should()
        .notDependOnEachOther()
        .ignoreDependency(alwaysTrue(), resideInAnyPackage(inCompiler("front.shared")))
        .check(ALL);
  }

  @Test
  void noBackEndKnowsAFrontEnd() {
    noClasses()
        .that()
        .resideInAnyPackage(
            inCompiler("ir", "layout", "interpreter", "bytecode", "facade", "check", "map"))
        .should()
        .dependOnClassesThat(
            resideInAnyPackage(inCompiler("front"))
                .or(resideInAnyPackage("dev.storykiln.compiler")))
        .check(ALL);
  }

  @Test
  void theRuntimeNeedsOnlyJava() {
    classes()
        .that()
        .resideInAPackage(RUNTIME)
        .should()
        .onlyDependOnClassesThat(resideInAnyPackage(RUNTIME, "java..", "org.jspecify.."))
        .check(ALL);
  }

  @Test
  void theCompilerKnowsNothingOfMavenTerminalsOrHttp() {
    noClasses()
        .that()
        .resideInAPackage(COMPILER)
        .should()
        .dependOnClassesThat(
            resideInAnyPackage(
                    "dev.storykiln.tools..",
                    "dev.storykiln.maven..",
                    "org.apache.maven..",
                    "picocli..",
                    "com.sun.net..",
                    "java.net..")
                .or(type(Console.class)))
        .orShould(ACCESS_STANDARD_STREAMS)
        .check(ALL);
  }
}
