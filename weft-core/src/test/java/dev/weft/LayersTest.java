package dev.weft;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import dev.weft.internal.world.Kernel;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Keeps the layers of docs/architecture.md pointing one way. */
class LayersTest {
  private static final String API = "dev.weft";

  /** Lowest first. A public type belongs to the highest layer that it calls, directly or not. */
  private static final List<String> LAYERS =
      List.of(
          "internal.base",
          "internal.spi",
          "internal.value",
          "internal.storage",
          "internal.query",
          "internal.event",
          "runtime",
          "internal.access",
          "internal.space",
          "internal.rules",
          "internal.change",
          "internal.world",
          "internal.state",
          "internal.run",
          "internal.schedule",
          "internal.describe",
          "internal.binding",
          "internal.frame",
          "internal.debug",
          "internal.app");

  private static final JavaClasses CORE =
      new ClassFileImporter()
          .importUrl(World.class.getProtectionDomain().getCodeSource().getLocation());

  private static boolean isPublicApi(JavaClass type) {
    return type.getPackageName().equals(API);
  }

  private static boolean isInner(JavaClass type) {
    return type.getPackageName().startsWith(API + ".");
  }

  private static String packageOf(JavaClass type) {
    return type.getPackageName().substring(API.length() + 1);
  }

  /** The position of a class's layer, or -1 for one that calls into none. */
  private static int layerOf(JavaClass type) {
    return layerOf(type, new HashSet<>());
  }

  private static int layerOf(JavaClass type, Set<JavaClass> seen) {
    if (isInner(type)) {
      return LAYERS.indexOf(packageOf(type));
    }
    int highest = -1;
    if (isPublicApi(type) && seen.add(type)) {
      for (var call : type.getAccessesFromSelf()) {
        highest = Math.max(highest, layerOf(call.getTargetOwner(), seen));
      }
    }
    return highest;
  }

  @Test
  void everyPackageHasALayer() {
    assertThat(CORE.stream().filter(LayersTest::isInner).map(LayersTest::packageOf).distinct())
        .containsExactlyInAnyOrderElementsOf(LAYERS);
  }

  @Test
  void theFrontsAreAboveTheirParts() {
    assertThat(LAYERS.get(layerOf(CORE.get(World.class)))).isEqualTo("internal.state");
    assertThat(LAYERS.get(layerOf(CORE.get(App.class)))).isEqualTo("internal.app");
  }

  @Test
  void noLayerNamesAClassOfAHigherOne() {
    List<String> upwards = new ArrayList<>();
    for (JavaClass type : CORE) {
      for (var use : type.getDirectDependenciesFromSelf()) {
        JavaClass target = use.getTargetClass().getBaseComponentType();
        if (isInner(type) && isInner(target) && layerOf(target) > layerOf(type)) {
          upwards.add(use.getDescription());
        }
      }
    }
    assertThat(upwards).isEmpty();
  }

  /** A lower layer may hand the world or the app on to users' code, but never calls it. */
  @Test
  void noLayerCallsAPublicTypeAboveIt() {
    List<String> upwards = new ArrayList<>();
    for (JavaClass type : CORE) {
      for (var call : type.getAccessesFromSelf()) {
        if (isInner(type) && layerOf(call.getTargetOwner()) > layerOf(type)) {
          upwards.add(call.getDescription());
        }
      }
    }
    assertThat(upwards).isEmpty();
  }

  @Test
  void thePartsOfAChangeFormNoCycle() {
    SliceAssignment eachClass =
        new SliceAssignment() {
          @Override
          public SliceIdentifier getIdentifierOf(JavaClass type) {
            return type.getPackageName().equals(API + ".internal.change")
                ? SliceIdentifier.of(type.getName().split("\\$", 2)[0])
                : SliceIdentifier.ignore();
          }

          @Override
          public String getDescription() {
            return "the classes of internal.change";
          }
        };
    slices().assignedFrom(eachClass).should().beFreeOfCycles().check(CORE);
  }

  @Test
  void theCoreNeedsOnlyTheJdk() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideOutsideOfPackages("dev.weft..", "java..", "jdk.jfr", "org.jspecify.annotations", "")
        .check(CORE);
  }

  /** Every other class is given the parts that it uses. These use nearly all of them. */
  @Test
  void onlyCodeThatSpansAWorldKnowsItsKernel() {
    Stream<String> users =
        CORE.get(Kernel.class).getDirectDependenciesToSelf().stream()
            .map(use -> use.getOriginClass().getName().replaceAll(".*\\.|\\$.*", ""));
    assertThat(users.distinct())
        .containsExactlyInAnyOrder(
            "World",
            "Front",
            "WorldPort",
            "BindingParams",
            "WorldState",
            "StateAccess",
            "LiveImage",
            "Recorder",
            "Installer");
  }

  /** Making arrays and reading the annotations of a class work everywhere, and so do not count. */
  @Test
  void reflectionIsInOnePackage() {
    List<String> uses = new ArrayList<>();
    for (JavaClass type : CORE) {
      for (var call : type.getAccessesFromSelf()) {
        String target = call.getTargetOwner().getName() + "." + call.getName();
        if (!type.getPackageName().equals(API + ".internal.value")
            && target.matches(
                "java\\.lang\\.(invoke\\..*|reflect\\.(?!Array\\.).*|Class\\.(forName|isRecord|isSealed"
                    + "|get(Declared|Record|Permitted|Field|Method|Constructor|Generic).*))")) {
          uses.add(call.getDescription());
        }
      }
    }
    assertThat(uses).isEmpty();
  }
}
