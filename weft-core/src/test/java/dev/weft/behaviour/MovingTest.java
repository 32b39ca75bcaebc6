package dev.weft.behaviour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weft.Bundle;
import dev.weft.ChildOf;
import dev.weft.Entity;
import dev.weft.Indexed;
import dev.weft.Relationship;
import dev.weft.World;
import dev.weft.internal.rules.Validator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Inserting only where the rules allow, and moving entities to another world. */
class MovingTest extends Suite {
  @Relationship(oneToOne = true)
  record Claims(Entity what) {}

  @Relationship(onTargetDespawn = Relationship.Policy.REFUSE)
  record Guards(Entity what) {}

  @Indexed(unique = true)
  record Badge(int number) {}

  record Both(Badge badge, Claims claims) implements Bundle {}

  record Knows(List<Entity> others) {}

  record Dice(Random random) {}

  @Test
  void theFirstClaimWinsAndTheSecondChangesNothing() {
    Entity tree = world.spawn();
    Entity first = world.spawn(a(1));
    Entity second = world.spawn(a(2));
    world.commands().insert(first, b(1));
    world.commands().tryInsert(first, new Claims(tree));
    world.commands().tryInsert(second, new Both(new Badge(1), new Claims(tree)));
    world.applyCommands();
    assertThat(world.sources(tree, Claims.class)).containsExactly(first);
    assertThat(componentsOf(second)).containsExactly(a(2));
    assertThat(world.tryInsert(second, new Badge(1))).isTrue();
    assertThat(world.tryInsert(first, new Badge(1))).isFalse();
    assertThat(world.tryInsert(second, new Claims(dead()))).isFalse();
    assertThat(world.tryInsert(dead(), a(1))).isFalse();
  }

  @Test
  void aTreeMovesWithItsReferences() {
    World other = newWorld();
    other.spawn();
    Entity outside = world.spawn();
    Dice dice = new Dice(new Random(1));
    Entity root = world.spawn(a(1), dice, new ChildOf(outside));
    Entity younger = world.spawn(b(2), new Claims(outside));
    Entity elder = world.spawn(new ChildOf(root), new Knows(List.of(younger, outside)));
    world.insert(younger, new ChildOf(root));
    world.links(Badge.class).set(root, elder, new Badge(7));
    world.links(Badge.class).set(root, outside, new Badge(8));

    Entity moved = world.moveEntity(root, other);
    List<Entity> children = other.children(moved);
    assertThat(world.entities()).containsExactly(outside);
    assertThat(other.inspect(moved).components().values()).containsExactlyInAnyOrder(a(1), dice);
    assertThat(other.has(children.get(1), Claims.class)).isFalse();
    List<Entity> known = other.get(children.get(0), Knows.class).others();
    assertThat(known.get(0)).isEqualTo(children.get(1));
    assertThat(other.isAlive(known.get(1))).isFalse();
    assertThat(other.links(Badge.class).targets(moved)).containsExactly(children.get(0));
    Validator.validate(other);
  }

  @Test
  void aRefusedMoveChangesNeitherWorld() {
    World other = newWorld();
    other.spawn(new Badge(1));
    Entity twin = world.spawn(new Badge(1));
    Entity guarded = world.spawn();
    world.spawn(new Guards(guarded));
    List<Long> hashes = List.of(world.stateHash(), other.stateHash());
    assertRefused("duplicate-key", () -> world.moveEntity(twin, other));
    assertRefused("despawn-refused", () -> world.moveEntity(guarded, other));
    assertRefused("same-world", () -> world.moveEntity(twin, world));
    assertThat(List.of(world.stateHash(), other.stateHash())).isEqualTo(hashes);
  }

  @Test
  void anObserverThatThrowsLeavesTheEntityInOneWorld() {
    World other = newWorld();
    other.onAdd(
        typeA,
        (entity, value, commands) -> {
          throw new IllegalStateException();
        });
    Entity entity = world.spawn(a(1));
    assertThatThrownBy(() -> world.moveEntity(entity, other))
        .isInstanceOf(IllegalStateException.class);
    assertThat(List.of(world.entityCount(), other.entityCount())).containsExactly(0, 1);
  }
}
