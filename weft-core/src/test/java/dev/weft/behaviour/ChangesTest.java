package dev.weft.behaviour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weft.Entity;
import dev.weft.internal.world.Kernel;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class ChangesTest extends Suite {
  private List<Entity> added(long since) {
    return world.query(typeA).addedSince(since).entities();
  }

  private List<Entity> changed(long since) {
    return world.query(typeA).changedSince(since).entities();
  }

  @Test
  void theTickStartsAtOneAndSinceExcludesItsTick() {
    assertThat(world.changeTick()).isEqualTo(1);
    Entity entity = world.spawn(a(1));
    assertThat(added(0)).containsExactly(entity).isEqualTo(changed(0));
    assertThat(added(1)).isEmpty();
    assertThat(changed(1)).isEmpty();
    assertThat(changed(Long.MAX_VALUE)).isEmpty();
    assertThat(changed(Long.MIN_VALUE)).containsExactly(entity);
    assertThat(world.advanceTick()).isEqualTo(2);
  }

  @Test
  void everyOverwriteStampsChangedOnly() {
    List<Consumer<Entity>> writes =
        List.of(
            entity -> world.insert(entity, a(1)),
            entity -> world.update(entity, typeA, old -> old),
            entity -> world.edit(entity).insert(a(2)).insert(b(2)).apply(),
            entity -> world.lookup(typeA).set(entity, a(2)),
            entity -> world.markChanged(entity, typeA),
            entity -> world.query(typeA).update((e, old) -> e.equals(entity) ? old : null));
    List<Entity> batch = world.builder().insert(a(1)).spawn(200);
    for (int i = 0; i < writes.size(); i++) {
      long since = mark();
      writes.get(i).accept(batch.get(i * 33));
      assertThat(changed(since)).containsExactly(batch.get(i * 33));
      assertThat(added(since)).isEmpty();
    }
  }

  @Test
  void readingAndKeepingStampNothing() {
    Entity entity = world.spawn(a(1));
    long since = mark();
    world.query(typeA).forEach((e, value) -> assertThat(world.get(e, typeA)).isEqualTo(value));
    world.query(typeA).update((e, value) -> null);
    world.insertIfAbsent(entity, a(2));
    assertThat(changed(since)).isEmpty();
  }

  @Test
  void aLoopThatThrowsStampsExactlyTheRowsThatItWrote() {
    List<Entity> batch = world.builder().insertEach(typeA, i -> a(2 - i)).spawn(5);
    long since = mark();
    assertThatThrownBy(() -> world.query(typeA).update((e, old) -> a(10 / old.n())))
        .isInstanceOf(ArithmeticException.class);
    assertThat(changed(since)).isEqualTo(batch.subList(0, 2));
  }

  @Test
  void marksFollowAnEntityBetweenTables() {
    Entity old = world.spawn(a(1));
    long since = mark();
    Entity fresh = world.spawn(a(2), c(2));
    world.insert(old, c(1));
    assertThat(changed(since)).containsExactly(fresh).isEqualTo(added(since));
    assertThat(world.query(typeA).addedSince(typeC, since).count()).isEqualTo(2);
    long later = mark();
    world.remove(fresh, typeC);
    world.trim();
    assertThat(changed(since)).containsExactly(fresh);
    assertThat(changed(later)).isEmpty();
  }

  @Test
  void removingAndAddingAgainInOneTickShowsAsBoth() {
    Entity entity = world.spawn(a(1));
    long since = mark();
    world.remove(entity, typeA);
    world.insert(entity, a(1));
    assertThat(added(since)).containsExactly(entity).isEqualTo(world.removedSince(typeA, since));
  }

  @Test
  void removalsAndDespawnsHaveTheirOwnLogs() {
    Entity stripped = world.spawn(a(1));
    Entity despawned = world.spawn(a(2));
    long since = mark();
    world.remove(stripped, typeA);
    world.remove(stripped, typeA);
    world.despawn(despawned);
    assertThat(world.removedSince(typeA, since)).containsExactly(stripped);
    assertThat(world.despawnedSince(since)).containsExactly(despawned);
    assertThat(world.removedSince(typeA, world.changeTick())).isEmpty();
    assertThat(world.removedSince(typeB, 0)).isEmpty();
  }

  @Test
  @Tag("scale")
  void askingForMoreThanALogKeepsIsAnErrorNotAShortAnswer() {
    Entity entity = world.spawn();
    for (int i = 0; i < 140_000; i++) {
      world.advanceTick();
      world.insert(entity, tag());
      world.remove(entity, typeTag);
      dead();
    }
    long now = world.changeTick();
    assertThat(world.removedSince(typeTag, now - 131_072).size()).isEqualTo(131_072);
    assertRefused("history-expired", () -> world.removedSince(typeTag, now - 131_073));
    assertRefused("history-expired", () -> world.despawnedSince(0));
  }

  @Test
  @Tag("scale")
  void marksStayExactPastTheRangeOfAnInt() {
    List<Entity> spawned = new ArrayList<>();
    List<Long> ticks = new ArrayList<>();
    for (int round = 0; round < 6; round++) {
      ticks.add(world.changeTick());
      spawned.add(world.spawn(a(round)));
      for (int i = 0; i < 2000; i++) {
        Kernel.of(world).store.ticks.advance(1_000_000);
      }
    }
    for (int i = 0; i < 6; i++) {
      assertThat(changed(ticks.get(i) - 1)).isEqualTo(spawned.subList(i, 6));
      assertThat(added(ticks.get(i))).isEqualTo(spawned.subList(i + 1, 6));
    }
  }
}
