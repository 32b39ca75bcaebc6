package dev.weft.behaviour;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.ChildOf;
import dev.weft.Entity;
import dev.weft.Relationship;
import dev.weft.Transient;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class CloningTest extends Suite {
  record Targets(List<Entity> all, Map<String, Optional<Entity>> named) {}

  @Transient
  record Sprite() {}

  @Test
  void referencesInsideTheTreeLeadToTheCopiesAndOthersStay() {
    world.register(typeLink).relationship(Relationship.Policy.REFUSE);
    Entity fleet = world.spawn();
    dead();
    Entity ship = world.spawn(a(1), new ChildOf(fleet), new Sprite());
    Entity gun = world.spawn(b(2), new ChildOf(ship), link(fleet));
    Entity radar = world.spawn(c(3), new ChildOf(ship));
    world.insert(ship, link(radar));
    world.insert(ship, new Targets(List.of(gun, fleet), Map.of("eye", Optional.of(radar))));
    dead();

    Entity copy = world.cloneEntity(ship);

    List<Entity> parts = world.children(copy);
    assertThat(world.children(fleet)).containsExactly(ship, copy);
    assertThat(world.children(ship)).containsExactly(gun, radar);
    assertThat(world.get(parts.get(0), typeB)).isEqualTo(b(2));
    assertThat(world.get(parts.get(0), typeLink).target()).isEqualTo(fleet);
    assertThat(world.sources(parts.get(1), typeLink)).containsExactly(copy);
    assertThat(world.get(copy, Targets.class))
        .isEqualTo(
            new Targets(List.of(parts.get(0), fleet), Map.of("eye", Optional.of(parts.get(1)))));
    assertThat(world.has(copy, Sprite.class)).isFalse();
    world.remove(ship, typeLink);
  }

  @Test
  void aCloneSharesNothingMutable() {
    Entity entity = world.spawn(new Targets(new ArrayList<>(), Map.of()));
    world.get(world.cloneEntity(entity), Targets.class).all().add(entity);
    assertThat(world.get(entity, Targets.class).all()).isEmpty();
  }

  @Test
  void observersSeeTheWholeTreeInPlace() {
    Entity root = world.spawn(a(1));
    world.spawn(new ChildOf(root));
    List<Integer> children = new ArrayList<>();
    world.onAdd(typeA, (entity, value, commands) -> children.add(world.children(entity).size()));
    world.cloneEntity(root);
    assertThat(children).containsExactly(1);
  }

  @Test
  void aRefusedCloneChangesNothing() {
    world.register(typeA).unique("n");
    world.register(typeLink).oneToOne(Relationship.Policy.REMOVE);
    Entity keyed = world.spawn();
    world.spawn(a(1), new ChildOf(keyed));
    Entity married = world.spawn(link(keyed));
    Entity gone = dead();
    long hash = world.stateHash();
    assertRefused("duplicate-key", () -> world.cloneEntity(keyed));
    assertRefused("relationship-taken", () -> world.cloneEntity(married));
    assertRefused("dead-entity", () -> world.cloneEntity(gone));
    assertThat(world.stateHash()).isEqualTo(hash);
  }

  @Test
  @Tag("scale")
  void aVeryDeepTreeIsCloned() {
    Entity root = world.spawn();
    Entity last = root;
    for (int i = 0; i < 20_000; i++) {
      last = world.spawn(new ChildOf(last));
    }
    assertThat(world.descendants(world.cloneEntity(root))).hasSize(20_000);
  }

  @Test
  void aCloneLacksTheRequiredComponentThatItsOriginalLost() {
    world.register(typeA).requires(typeB, () -> b(7));
    Entity original = world.spawn(a(1));
    world.remove(original, typeB);

    assertThat(componentsOf(world.cloneEntity(original))).containsExactly(a(1));
  }

  @Test
  void aCloneGetsTheDefaultOfARequiredTransientComponent() {
    world.register(typeA).requires(Sprite.class, Sprite::new);

    assertThat(world.has(world.cloneEntity(world.spawn(a(1))), Sprite.class)).isTrue();
  }

  @Test
  void sourcesInsideTheTreeKeepTheirOrder() {
    world.register(typeLink).relationship(Relationship.Policy.REMOVE);
    Entity root = world.spawn();
    Entity first = world.spawn(new ChildOf(root));
    Entity second = world.spawn(new ChildOf(root));
    world.insert(second, link(root));
    world.insert(first, link(root));

    Entity copy = world.cloneEntity(root);

    List<Entity> children = world.children(copy);
    assertThat(world.sources(copy, typeLink)).containsExactly(children.get(1), children.get(0));
  }

  @Test
  void aCloneAfterATrimGoesToATableThatExists() {
    Entity original = world.spawn(a(1), c(2));
    world.insert(original, new Sprite());
    world.despawn(world.cloneEntity(original));
    world.trim();

    assertThat(componentsOf(world.cloneEntity(original))).containsExactly(a(1), c(2));
  }

  @Test
  void aRegisteredCopierIsUsedForARecordOfPlainFields() {
    world.registerCopier(typeC, original -> c(original.n() + 1));

    assertThat(world.get(world.cloneEntity(world.spawn(c(1))), typeC)).isEqualTo(c(2));
  }
}
