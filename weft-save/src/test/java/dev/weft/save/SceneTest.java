package dev.weft.save;

import static dev.weft.save.Trips.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.Catalog;
import dev.weft.ChildOf;
import dev.weft.Entity;
import dev.weft.Name;
import dev.weft.World;
import dev.weft.save.Farm.*;
import dev.weft.save.SaveFormat.Form;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SceneTest {
  private static Scene scene(String entities) {
    return Farm.FORMAT.loadScene(
        in("{weft: 'scene', format: 1, version: 1, entities: [" + entities + "]}"));
  }

  @ParameterizedTest
  @EnumSource
  void eachCopyRefersToItsOwnEntities(Form form) {
    World source = new World();
    Entity outside = source.spawn();
    Entity root = source.spawn(new ChildOf(outside), new Sprite("x"));
    Entity young = source.spawn(new Name("young"), new Body(null, 0, null, outside));
    Entity old = source.spawn(new Name("old"), new ChildOf(root));
    source.insert(young, new ChildOf(root));
    source.insert(root, new Mind(new Job.Chase(young, 1), List.of(), Map.of()));
    Scene scene =
        Farm.FORMAT.loadScene(
            in(bytes(Farm.FORMAT, Farm.FORMAT.scene(source, List.of(root, young)), form)));

    World world = worldOf(new Tame());
    List<Boolean> complete = new ArrayList<>();
    world.onAdd(Mind.class, (e, mind, commands) -> complete.add(world.children(e).size() == 2));
    for (int i = 0; i < 2; i++) {
      List<Entity> copy = scene.spawn(world);
      assertThat(world.children(copy.get(0))).containsExactly(copy.get(2), copy.get(1));
      assertThat(world.get(copy.get(2), Name.class)).isEqualTo(source.get(old, Name.class));
      assertThat(world.get(copy.get(0), Mind.class).job()).isEqualTo(new Job.Chase(copy.get(1), 1));
      assertThat(world.isAlive(world.get(copy.get(1), Body.class).friend())).isFalse();
      assertThat(world.has(copy.get(0), ChildOf.class) || world.has(copy.get(0), Sprite.class))
          .isFalse();
    }
    assertThat(complete).containsExactly(true, true);
    Entity kept = scene.spawn(source, e -> e).get(0);
    assertThat(source.children(outside)).containsExactly(root, kept);
  }

  @ParameterizedTest
  @EnumSource
  void aSceneWrittenByHandIsSavedWithItsIdsAndTypes(Form form) {
    Scene written =
        scene(
            "{id: 'hare'}, {components: {Mind: {job: {'Job.Chase': {prey: 'hare', speed: 0.1}}, past: ['CALM'], tricks: {sit: 2}}}}");
    SaveFormat later =
        Farm.builder()
            .version(2)
            .migrateTo(2, m -> m.renameConstant("Mood", "CALM", "ANGRY"))
            .build();
    World world = new World();
    List<Entity> both = later.loadScene(in(bytes(Farm.FORMAT, written, form))).spawn(world);
    assertThat(world.get(both.get(1), Mind.class))
        .isEqualTo(
            new Mind(new Job.Chase(both.get(0), 0.1), List.of(Farm.Mood.ANGRY), Map.of("sit", 2)));
    assertThat(new String(bytes(Farm.FORMAT, written, form), StandardCharsets.UTF_8))
        .contains("hare");
  }

  @Test
  void aSceneThatBreaksARuleSpawnsNothing() {
    World world = worldOf(new Brand(1, "a"));
    long hash = world.stateHash();
    assertFails(
        "duplicate-key",
        () -> scene("{}, {components: {Brand: {number: 1, owner: 'b'}}}").spawn(world));
    assertFails(
        "hierarchy-cycle",
        () -> scene("{}, {id: 'a', components: {'weft.ChildOf': {parent: 'a'}}}").spawn(world));
    assertThat(world.stateHash()).isEqualTo(hash);
  }

  @Test
  void idsAreCheckedWhenTheSceneIsRead() {
    assertFails(
        "bad-value",
        () -> scene("{id: 'door'}, {components: {Follows: {leader: 'dor'}}}"),
        "Did you mean door");
    assertFails("save-corrupt", () -> scene("{id: 'door'}, {id: 'door'}"), "twice");
    assertFails("save-wrong-kind", () -> Farm.FORMAT.loadScene(in(json(Farm.FORMAT, new World()))));
  }

  private static Catalog prefabs(String prefabs) {
    return Farm.FORMAT.loadPrefabs(
        in("{weft: 'prefabs', format: 1, version: 1, prefabs: {" + prefabs + "}}"));
  }

  @Test
  void prefabsExtendEachOtherAndHaveParametersAndChildren() {
    Catalog catalog =
        prefabs(
            """
        bear: {extends: 'pet', params: {turns: 9}, without: ['Tame'], children: ['pet', {components: {Tame: {}}}]},
        pet: {params: {turns: 1}, components: {Tame: {}, Sleepy: {turns: {$param: 'turns'}}}}
        """);
    World world = new World();
    Entity bear = catalog.spawn(world, "bear");
    assertThat(world.get(bear, Sleepy.class).turns()).isEqualTo(9);
    assertThat(world.has(bear, Tame.class)).isFalse();
    assertThat(world.children(bear)).hasSize(2).allMatch(child -> world.has(child, Tame.class));
    assertThat(world.get(world.spawn(catalog.get("pet").set("turns", 4)), Sleepy.class).turns())
        .isEqualTo(4);
    assertFails("bad-value", () -> world.spawn(catalog.get("pet").set("turns", "many")), "pet");
  }

  @Test
  void mistakesInPrefabsShowWhenTheyAreRead() {
    assertFails(
        "unknown-prefab", () -> prefabs("bear: {}, cub: {extends: 'baer'}"), "Did you mean bear");
    assertFails(
        "save-corrupt", () -> prefabs("a: {children: ['b']}, b: {extends: 'a'}"), "a > b > a");
    assertFails(
        "unknown-field", () -> prefabs("a: {components: {Sleepy: {turn: 1}}}"), "line 1", "turns");
    assertFails(
        "bad-prefab-parameter", () -> prefabs("a: {components: {Sleepy: {turns: {$param: 'n'}}}}"));
  }
}
