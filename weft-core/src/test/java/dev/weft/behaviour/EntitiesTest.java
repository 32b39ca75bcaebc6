package dev.weft.behaviour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weft.Bundle;
import dev.weft.Entity;
import dev.weft.EntityBuilder;
import dev.weft.Lookup;
import dev.weft.Selection;
import dev.weft.TableInfo;
import dev.weft.behaviour.Parts.Num;
import dev.weft.internal.world.Kernel;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class EntitiesTest extends Suite {
  record Pair(Object first, Object second) implements Bundle {}

  @Test
  void spawnAndInsertTakeComponentsAndNestedBundles() {
    Entity spawned = world.spawn(new Pair(a(1), new Pair(b(2), tag())), c(3));
    Entity filled = world.spawn(a(0));
    world.insert(filled, new Pair(new Pair(c(3), a(1)), new Pair(b(2), tag())));
    assertThat(componentsOf(spawned))
        .containsExactly(a(1), b(2), c(3), tag())
        .isEqualTo(componentsOf(filled));
    assertThat(world.entityCount()).isEqualTo(2);
  }

  @Test
  void theSameTypeTwiceOrNullIsRefusedAndChangesNothing() {
    Entity entity = world.spawn(a(1));
    assertRefused("duplicate-component", () -> world.spawn(a(1), a(2)))
        .hasMessageContaining(typeA.getSimpleName());
    assertRefused("duplicate-component", () -> world.spawn(a(1), new Pair(b(1), a(2))));
    assertRefused("duplicate-component", () -> world.insert(entity, new Pair(b(1), b(2))));
    assertRefused("duplicate-component", () -> world.builder().insert(a(1)).insert(a(2)));
    assertRefused("null-component", () -> world.spawn(a(1), null));
    assertRefused("null-component", () -> world.spawn((Object) null));
    assertRefused("null-component", () -> world.spawn((Object[]) null));
    assertRefused("null-component", () -> world.insert(entity, null));
    assertRefused("null-component", () -> world.insert(entity, typeA, null));
    assertRefused("null-component", () -> world.insert(entity, new Pair(a(9), null)));
    assertRefused("null-component", () -> world.update(entity, typeA, old -> null));
    assertThat(world.entities()).containsExactly(entity);
    assertThat(componentsOf(entity)).containsExactly(a(1));
  }

  @Test
  void aBatchSpawnsAllOrNothing() {
    EntityBuilder builder = world.builder().insert(b(7)).insertEach(typeA, this::a);
    List<Entity> batch = builder.spawn(200);
    assertThat(componentsOf(batch.get(199))).containsExactly(a(199), b(7));
    assertThat(componentsOf(builder.spawn())).containsExactly(a(0), b(7));
    assertThat(builder.spawn(0)).isEmpty();
    assertRefused("bad-count", () -> builder.spawn(-1));
    builder.insertEach(typeC, i -> i < 50 ? c(i) : null);
    assertRefused("null-component", () -> builder.spawn(100));
    assertThat(world.entityCount()).isEqualTo(201);
  }

  @Test
  void anEditMakesOneMoveWithNoTableInBetween() {
    Entity entity = world.spawn(a(1), tag());
    world.edit(entity).insert(b(2)).remove(typeTag).insert(c(3)).insert(a(4)).apply();
    assertThat(componentsOf(entity)).containsExactly(a(4), b(2), c(3));
    assertThat(world.tables()).hasSize(2);
  }

  @Test
  void aDespawnedHandleIsDeadForGoodEvenWhenItsSlotIsReused() {
    Entity old = world.spawn(a(1));
    assertThat(world.despawn(old)).isTrue();
    Entity reused = world.spawn(a(2));
    assertThat(reused.index()).isEqualTo(old.index());
    assertDead(old);
    assertThat(world.get(reused, typeA)).isEqualTo(a(2));
  }

  @Test
  void handlesStayDeadAfterAClear() {
    Entity old = world.spawn(a(1));
    world.clear();
    assertThat(world.entityCount()).isZero();
    assertThat(componentsOf(world.spawn(b(1)))).containsExactly(b(1));
    assertDead(old);
  }

  @Test
  void handlesThatWereNeverIssuedAreDead() {
    world.spawn(a(1));
    for (long bits : new long[] {0, -1, 1, 1L << 32 | 1, 1L << 32 | 0x55555556L, 3L << 31}) {
      assertDead(Entity.fromLong(bits));
    }
    assertThat(world.entityCount()).isEqualTo(1);
  }

  @Test
  void aSlotRetiresWhenItsGenerationsRunOut() {
    Entity first = dead();
    Kernel.of(world).store.entities.places[0] = -2L << 32;
    List<Entity> used = List.of(first, dead(), dead());
    assertThat(used).allMatch(entity -> entity.index() == first.index()).doesNotHaveDuplicates();
    assertThat(world.spawn(a(1)).index()).isNotEqualTo(first.index());
    world.clear();
    assertThat(world.spawn(a(1)).index()).isNotEqualTo(first.index());
    used.forEach(this::assertDead);
  }

  private void assertDead(Entity entity) {
    assertThat(world.isAlive(entity)).isFalse();
    assertThat(world.despawn(entity)).isFalse();
    assertThat(world.remove(entity, typeA)).isFalse();
    assertThat(world.has(entity, typeA)).isFalse();
    assertThat(world.find(entity, typeA)).isEmpty();
    assertThat(world.lookup(typeA).find(entity)).isEmpty();
    assertThat(world.query(typeA).contains(entity)).isFalse();
    assertThat(world.children(entity)).isEmpty();
    assertRefused("dead-entity", () -> world.get(entity, typeA))
        .hasMessageContaining(entity.toString());
    assertRefused("dead-entity", () -> world.lookup(typeA).get(entity));
    assertRefused("dead-entity", () -> world.lookup(typeA).set(entity, a(1)));
    assertRefused("dead-entity", () -> world.insert(entity, a(1)));
    assertRefused("dead-entity", () -> world.insertIfAbsent(entity, a(1)));
    assertRefused("dead-entity", () -> world.edit(entity).insert(a(1)).apply());
    assertRefused("dead-entity", () -> world.markChanged(entity, typeA));
    assertRefused("dead-entity", () -> world.inspect(entity));
  }

  @Test
  void anEntityIsAComparableValueThatFitsALong() {
    Entity first = world.spawn();
    Entity second = world.spawn();
    assertThat(Entity.fromLong(first.toLong()))
        .isEqualTo(first)
        .hasSameHashCodeAs(first)
        .isEqualByComparingTo(first)
        .isLessThan(second);
  }

  @Test
  void insertOverwritesAndInsertIfAbsentKeeps() {
    Entity entity = world.spawn(a(1));
    world.insert(entity, a(2));
    assertThat(world.insertIfAbsent(entity, a(3))).isFalse();
    assertThat(world.insertIfAbsent(entity, new Pair(a(4), b(5)))).isTrue();
    assertThat(world.update(entity, typeB, old -> b(old.n() + 1))).isEqualTo(b(6));
    assertThat(componentsOf(entity)).containsExactly(a(2), b(6));
  }

  @Test
  void anAbsentComponentIsMissing() {
    Entity entity = world.spawn(a(1), b(1));
    assertThat(world.remove(entity, typeB)).isTrue();
    assertThat(world.remove(entity, typeB)).isFalse();
    assertThat(world.find(entity, typeB)).isEmpty();
    assertRefused("missing-component", () -> world.get(entity, typeB))
        .hasMessageContainingAll(entity.toString(), typeB.getSimpleName());
    assertRefused("missing-component", () -> world.lookup(typeB).set(entity, b(1)));
    assertRefused("missing-component", () -> world.markChanged(entity, typeB));
  }

  @Test
  void aLookupStaysValidThroughGrowthMovesAndTrim() {
    Lookup<Num> lookup = world.lookup(typeA);
    Entity entity = world.spawn(a(1));
    assertThat(lookup.get(entity)).isEqualTo(a(1));
    world.builder().insert(a(0)).spawn(1000).forEach(world::despawn);
    world.insert(entity, c(1));
    world.trim();
    Entity other = world.spawn(a(2), b(2));
    assertThat(List.of(lookup.get(entity), lookup.get(other))).containsExactly(a(1), a(2));
  }

  @Test
  void removingAnyRowLeavesItsNeighboursValuesAndMarks() {
    for (int size : new int[] {1, 2, 5, 130}) {
      for (int gone : new int[] {0, size / 2, size - 1}) {
        removeRow(size, gone, entity -> world.despawn(entity));
        removeRow(size, gone, entity -> world.remove(entity, typeA));
      }
    }
  }

  private void removeRow(int size, int gone, Consumer<Entity> removal) {
    world.clear();
    long start = world.changeTick();
    List<Entity> rows = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      world.advanceTick();
      rows.add(world.spawn(a(i), c(-i)));
    }
    removal.accept(rows.get(gone));
    for (int i = 0; i < size; i++) {
      if (i != gone) {
        Entity row = rows.get(i);
        assertThat(componentsOf(row)).containsExactly(a(i), c(-i));
        assertThat(world.query(typeA).addedSince(start + i).contains(row)).isTrue();
        assertThat(world.query(typeA).changedSince(start + i + 1).contains(row)).isFalse();
      }
    }
  }

  @Test
  void tablesAndLocationsCanBeInspectedButNotChanged() {
    world.spawn(c(1));
    Entity second = world.spawn(c(2));
    assertThat(world.inspect(second).row()).isEqualTo(1);
    assertThat(world.inspect(second).table().types()).containsExactly(typeC);
    assertThat(world.tables()).extracting(TableInfo::size).containsExactly(2);
    assertThatThrownBy(() -> world.inspect(second).components().clear())
        .isInstanceOf(UnsupportedOperationException.class);
  }

  @Test
  void trimFreesEmptyTablesAndKeepsTheOrder() {
    Selection.Of1<Num> kept = world.query(typeA);
    List<Entity> batch = world.builder().insertEach(typeA, this::a).spawn(100);
    batch.subList(0, 90).forEach(world::despawn);
    world.despawn(world.spawn(a(0), c(0)));
    List<Entity> before = kept.entities();
    world.trim();
    assertThat(world.tables()).hasSize(1);
    assertThat(kept.entities()).isEqualTo(before);
    Entity late = world.spawn(a(0), c(0));
    assertThat(kept.entities()).hasSize(11).contains(late);
  }
}
