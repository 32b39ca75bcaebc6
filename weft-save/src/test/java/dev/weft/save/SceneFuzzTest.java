package dev.weft.save;

import static dev.weft.save.Trips.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.weft.App;
import dev.weft.Catalog;
import dev.weft.Entity;
import dev.weft.WeftException;
import dev.weft.World;
import dev.weft.save.SaveFormat.Form;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class SceneFuzzTest {
  private static final String PREFABS =
      """
      {"weft": "prefabs", "format": 1, "version": 1, "prefabs": {
        "pet": {
          "params": {"turns": 1, "speed": 0.5, "at": {"x": 1, "y": 2}, "mood": "CALM"},
          "components": {
            "Tame": {},
            "Sleepy": {"turns": {"$param": "turns"}},
            "Body": {"at": {"$param": "at"}, "speed": {"$param": "speed"},
                     "mood": {"$param": "mood"}, "friend": null}}},
        "bear": {
          "extends": "pet", "params": {"turns": 9, "owner": "zoo"}, "without": ["Tame"],
          "components": {
            "Brand": {"number": 7, "owner": {"$param": "owner"}},
            "Mind": {"job": {"Job.Idle": {}}, "past": ["HUNGRY"], "tricks": {"sit": 2}}},
          "children": ["pet", {"extends": "pet", "components": {"weft.Name": {"value": "cub"}}}]},
        "den": {"children": ["bear", {"components": {"Brand": {"number": 9, "owner": "zoo"}}}]}
      }}""";

  private static final SaveFormat LATER =
      Farm.builder().version(2).migrateTo(2, m -> m.renameType("Old", "New")).build();

  @Test
  void mutatedScenesAndPrefabsSpawnOrAreRefusedUnderASmallHeap() throws IOException {
    String rounds = System.getProperty("weft.fuzz", "3000");
    assertThat(Child.output(Child.start(List.of(), SceneFuzzTest.class, rounds), 600))
        .contains("finished", "scene spawned", "prefab spawned")
        .contains("save-corrupt", "bad-value", "unknown-type", "unknown-field", "unknown-prefab")
        .contains("bad-prefab-parameter", "duplicate-key");
  }

  public static void main(String[] args) {
    Scene scene;
    try (App app = Farm.app(1)) {
      app.step(12);
      scene = Farm.FORMAT.scene(app.world(), app.world().entities());
    }
    byte[] binary = bytes(Farm.FORMAT, scene, Form.BINARY);
    Damage scenes =
        new Damage(new String(bytes(Farm.FORMAT, scene, Form.JSON), StandardCharsets.UTF_8));
    Damage prefabs = new Damage(PREFABS);
    Set<String> outcomes = new TreeSet<>();
    for (int seed = 0; seed < Integer.parseInt(args[0]); seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      SaveFormat format = random.nextBoolean() ? LATER : Farm.FORMAT;
      try {
        outcomes.add(
            switch (seed % 3) {
              case 0 -> spawnScene(format, Damage.binary(binary, random));
              case 1 -> spawnScene(format, scenes.json(random));
              default -> spawnPrefabs(format, prefabs.json(random));
            });
      } catch (WeftException refused) {
        if (refused.getCause() instanceof Error) {
          throw new AssertionError("seed " + seed, refused);
        }
        outcomes.add(refused.code());
      } catch (RuntimeException | AssertionError e) {
        throw new AssertionError("seed " + seed, e);
      }
    }
    System.out.println("finished " + outcomes);
  }

  private static String spawnScene(SaveFormat format, byte[] file) {
    Scene scene = format.loadScene(in(file));
    World world = worldOf(new Farm.Tame());
    long hash = world.stateHash();
    try {
      scene.spawn(world);
    } catch (WeftException refused) {
      assertThat(world.stateHash()).isEqualTo(hash);
      throw refused;
    }
    assertThat(world.entityCount()).isEqualTo(1 + scene.size());
    for (Form form : Form.values()) {
      World again = worldOf(new Farm.Tame());
      assertThatCode(() -> format.loadScene(in(bytes(format, scene, form))).spawn(again))
          .doesNotThrowAnyException();
      assertThat(again.diff(world)).isEmpty();
    }
    assertSaves(format, world);
    return "scene spawned";
  }

  private static String spawnPrefabs(SaveFormat format, byte[] file) {
    Catalog catalog = format.loadPrefabs(in(file));
    for (String name : catalog.names()) {
      World world = worldOf(new Farm.Tame());
      List<Entity> before = world.entities();
      try {
        catalog.spawn(world, name);
      } catch (WeftException refused) {
        assertThat(world.entities()).isEqualTo(before);
        throw refused;
      }
      assertSaves(format, world);
    }
    return "prefab spawned";
  }

  /** What a file has put in a world must not spoil that world's own saves. */
  private static void assertSaves(SaveFormat format, World world) {
    assertThatCode(() -> assertThat(trip(format, world, Form.BINARY, format).diff(world)).isEmpty())
        .doesNotThrowAnyException();
  }
}
