package dev.weft.processor.tests;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.weft.processor.WeftProcessor;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Modifier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Keeps the compiler out of the packages that every front end shares. */
class ProcessorLayersTest {
  private static final String ROOT = "dev.weft.processor";
  private static final String MODEL = ROOT + ".model";
  private static final String CHECK = ROOT + ".check";
  private static final String WRITE = ROOT + ".write";
  private static final String GENERATE = ROOT + ".generate";
  private static final String READ = ROOT + ".read";

  /** JavaPoet has one package in the module's classes, and another in its shaded jar. */
  private static final String JAVAPOET = "..javapoet..";

  /** What each package may use, besides itself, the {@code java} packages and JSpecify. */
  private static final Map<String, DescribedPredicate<JavaClass>> ALLOWED =
      Map.of(
          MODEL, DescribedPredicate.alwaysFalse(),
          CHECK, resideInAnyPackage(MODEL),
          WRITE, resideInAnyPackage(MODEL, JAVAPOET).or(equivalentTo(Modifier.class)),
          GENERATE, resideInAnyPackage(MODEL, CHECK, WRITE),
          READ, resideInAnyPackage(MODEL, "javax.."),
          ROOT, resideInAnyPackage(MODEL, READ, GENERATE, "javax.."));

  private static final JavaClasses PROCESSOR =
      new ClassFileImporter()
          .importUrl(WeftProcessor.class.getProtectionDomain().getCodeSource().getLocation())
          .that(DescribedPredicate.not(resideInAnyPackage(JAVAPOET)));

  static Set<String> packages() {
    return ALLOWED.keySet();
  }

  @Test
  void everyPackageHasARule() {
    assertThat(PROCESSOR.stream().map(JavaClass::getPackageName)).hasSameElementsAs(packages());
  }

  @ParameterizedTest
  @MethodSource("packages")
  void aPackageUsesOnlyWhatItsRuleAllows(String name) {
    classes()
        .that()
        .resideInAPackage(name)
        .should()
        .onlyDependOnClassesThat(
            resideInAnyPackage(name, "java..", "org.jspecify.annotations").or(ALLOWED.get(name)))
        .check(PROCESSOR);
  }
}
