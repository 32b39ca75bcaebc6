package dev.weft;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Keeps the layers of docs/architecture.md pointing one way. */
class LayersTest {
  private static final String API = "dev.weft";

  /** Lowest first. A public type that is not named is plain vocabulary, for every layer to use. */
  private static final List<String> LAYERS =
      List.of(
          "internal.base",
          "internal.value",
          "internal.storage",
          "internal.query",
          "internal.event",
          "runtime",
          "internal.world",
          "internal.state",
          "World",
          "internal.run",
          "internal.schedule",
          "internal.describe",
          "internal.app");

  private static final JavaClasses CORE =
      new ClassFileImporter()
          .importUrl(World.class.getProtectionDomain().getCodeSource().getLocation());

  private static String layerOf(JavaClass type) {
    if (type.isEquivalentTo(App.class)) {
      return "internal.app";
    }
    String inside = type.getName().substring(API.length() + 1);
    return type.getPackageName().equals(API)
        ? inside.split("\\$", 2)[0]
        : type.getPackageName().substring(API.length() + 1);
  }

  @Test
  void everyPackageHasALayer() {
    assertThat(
            CORE.stream()
                .filter(type -> !type.getPackageName().equals(API))
                .map(LayersTest::layerOf))
        .isSubsetOf(LAYERS);
  }

  @Test
  void noLayerUsesAHigherOne() {
    List<String> upwards = new ArrayList<>();
    for (JavaClass type : CORE) {
      int own = LAYERS.indexOf(layerOf(type));
      for (var use : type.getDirectDependenciesFromSelf()) {
        JavaClass target = use.getTargetClass().getBaseComponentType();
        boolean internal = target.getPackageName().startsWith(API + ".");
        if (own >= 0 && internal && LAYERS.indexOf(layerOf(target)) > own) {
          upwards.add(use.getDescription());
        }
      }
    }
    assertThat(upwards).isEmpty();
  }

  /** A lower layer may hand the world or the app on to users' code, but never calls it. */
  @Test
  void noLayerCallsAFrontAboveIt() {
    List<String> upwards = new ArrayList<>();
    for (JavaClass type : CORE) {
      int own = LAYERS.indexOf(layerOf(type));
      for (var call : type.getAccessesFromSelf()) {
        JavaClass target = call.getTargetOwner();
        boolean front =
            target.getPackageName().equals(API) && LAYERS.indexOf(layerOf(target)) > own;
        if (own >= 0 && front) {
          upwards.add(call.getDescription());
        }
      }
    }
    assertThat(upwards).isEmpty();
  }

  @Test
  void theCoreNeedsOnlyTheJdk() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideOutsideOfPackages("dev.weft..", "java..", "jdk.jfr", "org.jspecify.annotations", "")
        .check(CORE);
  }
}
