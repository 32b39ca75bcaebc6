package dev.weft.behaviour;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.ChildOf;
import dev.weft.Clock;
import dev.weft.Difference;
import dev.weft.Entity;
import dev.weft.Relationship;
import dev.weft.Rng;
import dev.weft.Selection;
import dev.weft.Snapshot;
import dev.weft.Storage;
import dev.weft.Transient;
import dev.weft.World;
import dev.weft.internal.rules.Validator;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SnapshotsTest extends Suite {
  @Transient
  record Sprite(String name) {}

  @Transient
  record Follows(Entity leader) {}

  record Score(int points) {}

  record Ping(int n) {}

  @Test
  void aRestoreBringsBackValuesHandlesAndRowOrder() {
    Entity first = world.spawn(a(1), c(1));
    Entity second = world.spawn(a(2), c(2));
    Entity third = world.spawn(a(3), c(3));
    long hash = world.stateHash();
    Snapshot snapshot = world.snapshot();
    for (int round = 0; round < 3; round++) {
      world.despawn(first);
      world.insert(second, a(20));
      world.insert(third, b(3));
      Entity later = world.spawn(a(4));
      world.restore(snapshot);
      assertThat(world.query(typeA).entities()).containsExactly(first, second, third);
      assertThat(world.get(second, typeA)).isEqualTo(a(2));
      assertThat(world.has(third, typeB)).isFalse();
      assertThat(world.isAlive(later)).isFalse();
      assertThat(world.stateHash()).isEqualTo(hash);
    }
  }

  @Test
  void theSameHandlesAreIssuedAfterARestore() {
    dead();
    Snapshot snapshot = world.snapshot();
    List<Entity> spawned = List.of(world.spawn(), world.spawn(), world.spawn());
    world.restore(snapshot);
    assertThat(List.of(world.spawn(), world.spawn(), world.spawn())).isEqualTo(spawned);
  }

  @Test
  void aQueryMadeBeforeARollbackPastItsTableStaysRight() {
    Selection.Of1<Parts.Num> query = world.query(typeA);
    Snapshot empty = world.snapshot();
    Entity entity = world.spawn(a(1), b(1), c(1));
    Snapshot full = world.snapshot();
    assertThat(query.count()).isOne();
    world.restore(empty);
    assertThat(query.count()).isZero();
    world.trim();
    world.spawn(tag());
    world.restore(full);
    assertThat(query.entities()).containsExactly(entity);
    assertThat(world.get(entity, typeC)).isEqualTo(c(1));
  }

  @Test
  void aBufferCanBeFilledAgainWhateverHasChanged() {
    Entity entity = world.spawn(a(1));
    Snapshot buffer = world.snapshot();
    world.insert(entity, a(2));
    assertThat(world.snapshot(buffer)).isSameAs(buffer);
    world.insert(entity, a(3));
    world.restore(buffer);
    assertThat(world.get(entity, typeA)).isEqualTo(a(2));

    world.builder().insert(a(5)).spawn(1000);
    world.despawn(entity);
    long hash = world.stateHash();
    world.snapshot(buffer);
    world.clear();
    world.restore(buffer);
    assertThat(world.stateHash()).isEqualTo(hash);
  }

  @Test
  void changeTicksMarksAndLogsGoBack() {
    Entity kept = world.spawn(a(1), b(1));
    Entity other = world.spawn(a(2), b(2));
    long since = mark();
    world.insert(kept, a(3));
    world.remove(kept, typeB);
    long tick = world.changeTick();
    Snapshot snapshot = world.snapshot();
    world.advanceTick();
    world.insert(other, a(4));
    world.remove(other, typeB);
    world.despawn(kept);
    world.restore(snapshot);
    assertThat(world.changeTick()).isEqualTo(tick);
    assertThat(world.query(typeA).changedSince(since).entities()).containsExactly(kept);
    assertThat(world.removedSince(typeB, 0)).containsExactly(kept);
    assertThat(world.despawnedSince(0)).isEmpty();
  }

  @Test
  void aRestoreRunsNoObserverAndRebuildsIndexesAndChildren() {
    world.register(typeA).indexed("n");
    Entity parent = world.spawn();
    Entity young = world.spawn(a(1));
    Entity old = world.spawn(a(2), new ChildOf(parent));
    world.insert(young, new ChildOf(parent));
    Snapshot snapshot = world.snapshot();
    world.despawn(parent);
    world.spawn(a(1));
    List<Entity> seen = new ArrayList<>();
    world.onAdd(typeA, (entity, value, commands) -> seen.add(entity));
    world.onDespawn((entity, commands) -> seen.add(entity));
    world.restore(snapshot);
    assertThat(seen).isEmpty();
    assertThat(world.children(parent)).containsExactly(old, young);
    assertThat(world.index(typeA, "n", Integer.class).all(1)).containsExactly(young);
  }

  @Test
  void resourcesEventsAndDeadlinesGoBack() {
    world.insertResource(new Score(1));
    world.insertResource(Clock.manual());
    world.send(new Ping(1));
    world.scheduleAt(5, new Ping(2));
    Snapshot snapshot = world.snapshot();
    world.takeResource(Score.class);
    world.insertResource("later");
    world.resource(Clock.class).set(9);
    world.fireDeadlines();
    world.updateEvents();
    world.updateEvents();
    world.restore(snapshot);
    assertThat(world.resource(Score.class)).isEqualTo(new Score(1));
    assertThat(world.findResource(String.class)).isEmpty();
    assertThat(world.resource(Clock.class).now()).isZero();
    world.resource(Clock.class).set(5);
    world.fireDeadlines();
    assertThat(world.reader(Ping.class).read()).containsExactly(new Ping(1), new Ping(2));
  }

  @Test
  void whatIsTransientStaysOnTheEntitiesThatStay() {
    world.register(Follows.class).relationship(Relationship.Policy.REMOVE);
    Entity stays = world.spawn(a(1), new Sprite("old"));
    Entity returns = world.spawn(a(2), new Sprite("gone"));
    Snapshot snapshot = world.snapshot();
    world.advanceTick();
    world.insert(stays, new Sprite("new"));
    world.insertResource(new Sprite("window"));
    world.insert(stays, new Follows(world.spawn(new Sprite("late"))));
    world.despawn(returns);
    world.restore(snapshot);
    assertThat(world.query(Sprite.class).entities()).containsExactly(stays);
    assertThat(world.get(stays, Sprite.class)).isEqualTo(new Sprite("new"));
    assertThat(world.has(stays, Follows.class)).isFalse();
    assertThat(world.resource(Sprite.class)).isEqualTo(new Sprite("window"));
    assertThat(world.query(Sprite.class).changedSince(world.changeTick()).count()).isZero();
  }

  @Test
  void aTransientComponentInTablesKeepsItsValueAndItsPlace() {
    world.register(Sprite.class).storage(Storage.TABLE);
    Entity entity = world.spawn(a(1), new Sprite("old"));
    world.spawn(a(2));
    long hash = world.stateHash();
    Snapshot snapshot = world.snapshot();
    world.insert(entity, new Sprite("new"));
    world.spawn();
    world.restore(snapshot);
    assertThat(world.get(entity, Sprite.class)).isEqualTo(new Sprite("new"));
    assertThat(world.stateHash()).isEqualTo(hash);
  }

  @Test
  void aTypeMayBecomeTransientAfterASnapshot() {
    world.spawn(a(1));
    Entity later = world.spawn();
    world.insertResource(new Score(1));
    Snapshot snapshot = world.snapshot();
    world.insert(later, a(2));
    world.markTransient(typeA);
    world.markTransient(Score.class);
    world.insertResource(new Score(2));
    world.restore(snapshot);
    assertThat(world.has(later, typeA)).isEqualTo(world.query(typeA).entities().contains(later));
    assertThat(world.resource(Score.class)).isEqualTo(new Score(2));
  }

  @Test
  void theQueueOfCommandsGoesBackToo() {
    Entity queued = world.commands().spawn(a(1));
    Snapshot snapshot = world.snapshot();
    world.applyCommands();
    world.commands().spawn(a(2));
    world.restore(snapshot);
    assertThat(world.entityCount()).isZero();
    world.applyCommands();
    assertThat(world.entities()).containsExactly(queued);
  }

  @Test
  void aRestoreFromACommandWaitsForTheOthers() {
    Snapshot empty = world.snapshot();
    world.commands().run(own -> own.restore(empty));
    world.commands().spawn(a(1));
    world.applyCommands();
    assertThat(world.entityCount()).isZero();
  }

  @Test
  void aRestoreInALoopIsRefused() {
    Snapshot empty = world.snapshot();
    world.spawn(a(1));
    assertRefused(
        "structural-change-in-iteration",
        () -> world.query(typeA).forEach((entity, value) -> world.restore(empty)));
    assertThat(world.entityCount()).isOne();
  }

  @Test
  void aQueuedEventGoesToTheWorldThatRestoresIt() {
    world.commands().send(new Ping(1));
    World other = newWorld();
    other.restore(world.snapshot());
    other.applyCommands();
    assertThat(other.reader(Ping.class).read()).containsExactly(new Ping(1));
    assertThat(world.reader(Ping.class).read()).isEmpty();
    world.applyCommands();
  }

  @Test
  void anotherWorldCanRestoreItIfItsTypesAreAlike() {
    Entity parent = world.spawn(a(1), c(2));
    world.spawn(b(3), new ChildOf(parent));
    World other = newWorld();
    other.spawn(tag(), c(9));
    other.restore(world.snapshot());
    assertThat(other.diff(world)).isEmpty();
    assertThat(other.stateHash()).isEqualTo(world.stateHash());
    Validator.validate(other);

    World unlike = newWorld();
    unlike.register(typeC).storage(Storage.SPARSE);
    Entity own = unlike.spawn();
    assertRefused("snapshot-mismatch", () -> unlike.restore(world.snapshot()));
    assertThat(unlike.entities()).containsExactly(own);
  }

  @Test
  void theHashIgnoresTheOrderOfMeetingEmptyTablesTrimAndTicks() {
    World other = newWorld();
    other.query(typeC, typeB).count();
    other.advanceTick();
    world.spawn(a(1), b(2), c(3));
    Entity entity = other.spawn(c(3), tag());
    other.insert(entity, b(2));
    other.insert(entity, a(1));
    other.remove(entity, typeTag);
    other.insert(entity, new Sprite("x"));
    assertThat(other.stateHash()).isEqualTo(world.stateHash());
    other.trim();
    other.updateEvents();
    assertThat(other.stateHash()).isEqualTo(world.stateHash());
  }

  @Test
  void everyKindOfChangeChangesTheHashAndShowsInTheDiff() {
    Entity first = world.spawn(a(1), c(1));
    Entity second = world.spawn(a(2), c(1));
    world.insertResource(new Rng(1));
    Snapshot snapshot = world.snapshot();
    World before = newWorld();
    before.restore(snapshot);
    List<Runnable> changes =
        List.of(
            () -> world.insert(first, a(2)),
            () -> world.insert(first, tag()),
            () -> world.insert(second, link(first)),
            () -> world.remove(second, typeA),
            world::spawn,
            this::dead,
            () -> {
              world.insert(first, a(2));
              world.insert(second, a(1));
            },
            () -> {
              world.remove(first, typeC);
              world.insert(first, c(1));
            },
            () -> world.insertResource(new Score(0)),
            () -> world.resource(Rng.class).stream("loot").nextLong(),
            () -> world.send(new Ping(1)),
            () -> world.scheduleAt(1, new Ping(1)));
    Set<Long> hashes = new HashSet<>(Set.of(world.stateHash()));
    for (Runnable change : changes) {
      change.run();
      assertThat(hashes.add(world.stateHash())).isTrue();
      assertThat(world.diff(before)).isNotEmpty();
      world.restore(snapshot);
      assertThat(world.diff(before)).isEmpty();
    }
  }

  @Test
  void theDiffNamesEachEntityComponentAndField() {
    World other = newWorld();
    world.spawn(b(1), c(1));
    other.spawn(b(2));
    other.spawn();
    world.insertResource(new Score(3));
    other.insertResource(new Score(4));
    assertThat(world.diff(other))
        .map(Difference::toString)
        .containsExactly(
            "0v1 " + typeB.getSimpleName() + ".n: 1 here, 2 there",
            "0v1 " + typeC.getSimpleName() + ": " + c(1) + " here, (absent) there",
            "1v1: (absent) here, alive there",
            "resource Score.points: 3 here, 4 there");
  }

  @Test
  void aSnapshotCanBeReusedAfterATypeHasBecomeTransient() {
    world.spawn(a(1));
    Entity entity = world.spawn(b(2));
    Snapshot snapshot = world.snapshot();
    world.markTransient(typeA);
    snapshot = world.snapshot(snapshot);
    world.despawn(entity);
    world.restore(snapshot);
    assertThat(componentsOf(entity)).containsExactly(b(2));
  }
}
