package dev.weft.behaviour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weft.Catalog;
import dev.weft.Entity;
import dev.weft.Prefab;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PrefabsTest extends Suite {
  record Bag(List<String> items) {}

  record Origin(String prefab) {}

  private Prefab goblin() {
    return Prefab.named("goblin")
        .param("health", 10)
        .with(b(1), tag())
        .with(args -> a(args.getInt("health")));
  }

  @Test
  void insertTransientRestoresWhatASaveLeavesOutAndNothingElse() {
    world.markTransient(Origin.class);
    Prefab boss = goblin().with(new Origin("cave")).child(goblin()).with(new Origin("lair"));
    Entity loaded = world.spawn(a(3));

    world.insertTransient(loaded, goblin());
    assertThat(componentsOf(loaded)).containsExactly(a(3));

    world.insertTransient(loaded, boss);
    assertThat(componentsOf(loaded)).containsExactlyInAnyOrder(a(3), new Origin("lair"));
    assertThat(world.entityCount()).isEqualTo(1);
  }

  @Test
  void parametersHaveDefaultsAndOverridesReplaceComponents() {
    Prefab goblin = goblin();
    assertThat(componentsOf(world.spawn(goblin.set("health", 3), b(2), c(4))))
        .containsExactly(a(3), b(2), c(4), tag());
    assertThat(componentsOf(world.spawn(goblin))).containsExactly(a(10), b(1), tag());
  }

  @Test
  void anExtensionChangesDefaultsAndComponentsAndKnowsItsOwnName() {
    Prefab chief =
        goblin()
            .with(args -> new Origin(args.prefabName()))
            .extend("chief")
            .set("health", 50)
            .with(args -> new EntitiesTest.Pair(b(5), c(6)))
            .without(typeTag);
    assertThat(componentsOf(world.spawn(chief)))
        .containsExactlyInAnyOrder(a(50), b(5), c(6), new Origin("chief"));
  }

  @Test
  void anOverrideReplacesAnotherClassOfTheSameComponentType() {
    Entity entity =
        world.spawn(Prefab.named("calm").with(new TypesTest.Calm()), new TypesTest.Angry(1));
    assertThat(componentsOf(entity)).containsExactly(new TypesTest.Angry(1));
  }

  @Test
  void childrenComeInOrderThroughAWorldOrCommands() {
    Prefab troop =
        Prefab.named("troop")
            .param("health", 2)
            .child(args -> goblin().set("health", args.getInt("health")).child(goblin()))
            .child(goblin().set("health", 7));
    Entity queued = world.commands().spawn(troop);
    assertThat(world.entityCount()).isZero();
    world.applyCommands();
    for (Entity root : List.of(queued, world.spawn(troop))) {
      assertThat(world.children(root)).hasSize(2);
      assertThat(world.descendants(root).stream().map(entity -> world.get(entity, typeA).n()))
          .containsExactly(2, 10, 7);
    }
  }

  @Test
  void aPrefabGivenToSpawnLaterIsRefusedWithTheWayToQueueIt() {
    assertThatThrownBy(
            () -> {
              world.commands().spawnLater(goblin());
              world.applyCommands();
            })
        .hasMessageContaining("commands.run(world -> world.spawn(prefab))");
    assertThat(world.entityCount()).isZero();
  }

  @Test
  void aRefusedChildLeavesNothingBehind() {
    world.register(typeA).unique();
    assertRefused("duplicate-key", () -> world.spawn(goblin().child(goblin())));
    assertThat(world.entityCount()).isZero();
  }

  @Test
  void aPrefabThatContainsItselfIsRefusedBeforeAnySpawn() {
    assertRefused("prefab-too-large", () -> world.spawn(endless()));
    assertThat(world.despawnedSince(0)).isEmpty();
  }

  private static Prefab endless() {
    return Prefab.named("endless").child(args -> endless());
  }

  @Test
  void eachSpawnGetsItsOwnMutableValue() {
    assertRefused("shared-prefab-value", () -> goblin().with(new Bag(new ArrayList<>())));
    Prefab carrier = goblin().with(args -> new Bag(new ArrayList<>()));
    assertThat(world.get(world.spawn(carrier), Bag.class).items())
        .isNotSameAs(world.get(world.spawn(carrier), Bag.class).items());
  }

  @Test
  void mistakesWithParametersAreNamed() {
    assertRefused("bad-prefab-parameter", () -> goblin().set("helth", 1))
        .hasMessageContainingAll("goblin", "Did you mean health?");
    assertRefused("bad-prefab-parameter", () -> goblin().set("health", 1.5));
    assertRefused("bad-prefab-parameter", () -> goblin().param("health", 1));
    Prefab sized = goblin().param("size", Float.class).with(args -> c((int) args.getFloat("size")));
    assertRefused("bad-prefab-parameter", () -> world.spawn(sized)).hasMessageContaining("size");
    assertThat(world.get(world.spawn(sized.set("size", 3)), typeC)).isEqualTo(c(3));
    assertRefused("null-component", () -> world.spawn(goblin().with(args -> null)));
    assertRefused("null-component", () -> world.spawn(null, a(1)));
  }

  @Test
  void aCatalogListsAndSpawnsByNameAndSuggestsNearOnes() {
    Catalog catalog = new Catalog().add(goblin(), Prefab.named("chest"));
    assertRefused("duplicate-prefab", () -> catalog.add(Prefab.named("orc"), goblin()));
    assertThat(catalog.names()).containsExactly("goblin", "chest");
    catalog.spawn(world, "goblin");
    catalog.spawn(world.commands(), "chest", a(1));
    world.applyCommands();
    assertThat(world.query(typeA).count()).isEqualTo(2);
    assertRefused("unknown-prefab", () -> catalog.spawn(world, "gobiln"))
        .hasMessageContaining("Did you mean goblin?");
  }
}
