package dev.weft.docs;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The modules built on the core, which checks its own layers. */
class PackagesTest {
  @ParameterizedTest
  @ValueSource(strings = {"dev.weft.save", "dev.weft.net", "dev.weft.inspector"})
  void packagesDependOneWay(String module) {
    slices()
        .matching("dev.weft.(**)")
        .should()
        .beFreeOfCycles()
        .check(new ClassFileImporter().importPackages(module));
  }

  @ParameterizedTest
  @ValueSource(strings = {"dev.weft.save", "dev.weft.net", "dev.weft.inspector", "dev.weft.gdx"})
  void aModuleSeesOnlyTheBoundaryOfTheCore(String module) {
    noClasses()
        .should()
        .dependOnClassesThat(
            resideInAnyPackage("dev.weft.internal..", "dev.weft.runtime")
                .and(resideOutsideOfPackages("dev.weft.internal.spi", "dev.weft.internal.value")))
        .check(new ClassFileImporter().importPackages(module));
  }
}
