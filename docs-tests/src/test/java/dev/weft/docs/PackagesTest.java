package dev.weft.docs;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The modules built on the core, which checks its own layers. */
class PackagesTest {
  @ParameterizedTest
  @ValueSource(strings = {"dev.weft.save", "dev.weft.inspector"})
  void packagesDependOneWay(String module) {
    slices()
        .matching("dev.weft.(**)")
        .should()
        .beFreeOfCycles()
        .check(new ClassFileImporter().importPackages(module));
  }
}
