package dev.weft.app;

import static dev.weft.app.Fixtures.refused;
import static dev.weft.app.Fixtures.writer;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.App;
import dev.weft.Bundle;
import dev.weft.ChildOf;
import dev.weft.Commands;
import dev.weft.Component;
import dev.weft.Disabled;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.LookupMut;
import dev.weft.Phase;
import dev.weft.Relationship;
import dev.weft.Snapshot;
import dev.weft.Systems;
import dev.weft.World;
import dev.weft.app.Fixtures.Score;
import dev.weft.app.Fixtures.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Follows values with a discard action down every road out of the world. */
class DiscardTest {
  static final class Native {
    int releases;
  }

  @Component
  record Held(Native object, int tag) {}

  @Component
  record Handle(int id) {}

  static final class Address {}

  record Buffer(Address address) {}

  record Kit(Held held, Score score) implements Bundle {}

  @Relationship(oneToOne = true)
  record Claims(Entity what) {}

  private final App app = new App();
  private final World world = app.world();
  private final Native one = new Native();
  private final Native two = new Native();

  @BeforeEach
  void register() {
    world.register(Held.class).onDiscard(held -> held.object().releases++);
    world.register(Native.class).opaque().onDiscard(object -> object.releases++);
  }

  private static Held held(Native object) {
    return new Held(object, 0);
  }

  @Test
  void aValueThatAQueuedCommandBringsStaysUntilThatIsOver() {
    Entity from = world.spawn(held(one));
    Entity to = world.spawn();
    world.commands().insert(to, held(one));
    world.despawn(from);
    world.applyCommands();
    assertThat(one.releases).isZero();

    world.commands().insert(from, held(one));
    world.despawn(to);
    assertThat(one.releases).isZero();
    world.applyCommands();
    assertThat(one.releases).isEqualTo(1);
  }

  @Test
  void aSystemHandsAValueOnThroughItsCommands() {
    Entity from = world.spawn(held(one));
    Entity to = world.spawn();
    app.add(
        Phase.FIXED,
        Systems.of(
            "handOn",
            params -> {
              LookupMut<Held> values = params.lookupMut(Held.class);
              Commands commands = params.commands();
              return () -> {
                commands.insert(to, values.get(from));
                values.set(from, held(two));
              };
            }));
    app.step(1);
    assertThat(List.of(one.releases, two.releases)).containsExactly(0, 0);
    app.step(1);
    assertThat(List.of(one.releases, two.releases)).containsExactly(1, 0);
  }

  @Test
  void aRecordOfAnImmutableObjectLeavesWithItsLastEntity() {
    List<Buffer> released = new ArrayList<>();
    world.register(Buffer.class).onDiscard(released::add);
    Buffer shared = new Buffer(new Address());
    Entity first = world.spawn(shared);
    Entity second = world.spawn(shared);
    world.despawn(first);
    assertThat(released).isEmpty();
    world.despawn(second);
    assertThat(released).containsExactly(shared);
  }

  @Test
  void aRelationshipThatAMoveLeavesOutIsReleased() {
    List<Claims> released = new ArrayList<>();
    world.register(Claims.class).onDiscard(released::add);
    Entity stays = world.spawn();
    Entity root = world.spawn(new Claims(stays));
    world.spawn(new ChildOf(root), new Claims(root));
    world.moveEntity(root, new World());
    assertThat(released).containsExactly(new Claims(stays));
  }

  @Test
  void eachDirectChangeReleasesOnce() {
    List<BiConsumer<Entity, Native>> roads =
        List.of(
            (entity, next) -> world.insert(entity, held(next)),
            (entity, next) -> world.update(entity, Held.class, old -> held(next)),
            (entity, next) -> world.lookup(Held.class).set(entity, held(next)),
            (entity, next) -> world.tryInsert(entity, held(next)),
            (entity, next) ->
                world.query(Held.class).update((e, old) -> e.equals(entity) ? held(next) : null),
            (entity, next) -> world.edit(entity).remove(Held.class).insert(new Tag()).apply(),
            (entity, next) -> world.remove(entity, Held.class),
            (entity, next) -> world.despawn(entity),
            (entity, next) -> world.despawn(world.ancestors(entity).get(0)),
            (entity, next) -> world.clear());
    for (BiConsumer<Entity, Native> road : roads) {
      Native first = new Native();
      Native next = new Native();
      road.accept(world.spawn(held(first), new ChildOf(world.spawn())), next);
      assertThat(List.of(first.releases, next.releases))
          .as("road %d", roads.indexOf(road))
          .containsExactly(1, 0);
    }
  }

  @Test
  void whatStaysInTheWorldIsNotReleased() {
    Entity first = world.spawn(held(one));
    Entity second = world.spawn();
    world.insert(first, held(one));
    world.insert(first, new Tag());
    world.commands().remove(first, Held.class);
    world.commands().insert(second, held(one));
    world.applyCommands();
    world.insert(first, held(one));
    world.despawn(second);
    assertThat(one.releases).isZero();
    world.despawn(first);
    assertThat(one.releases).isOne();
  }

  @Test
  void plainDataIsAValueOfItsOwnOnEachEntity() {
    List<Integer> released = new ArrayList<>();
    Entity first = world.spawn(new Handle(1));
    world.register(Handle.class).onDiscard(number -> released.add(number.id()));
    world.spawn(new Handle(1));
    world.insert(first, new Handle(1));
    world.commands().insertIfAbsent(first, new Handle(2));
    world.commands().spawnLater(new Handle(3));
    world.applyCommands();
    assertThat(released).containsExactly(2);
    world.clear();
    assertThat(released).containsExactly(2, 1, 1, 3);
  }

  @Test
  void aCommandThatStoresNothingReleasesItsValue() {
    Entity dead = world.spawn();
    world.despawn(dead);
    Entity tree = world.spawn();
    Entity owner = world.spawn(held(one), new Claims(tree));
    List<Native> lost = List.of(new Native(), new Native(), new Native(), new Native());
    world.commands().insert(dead, new Kit(held(lost.get(0)), new Score(1)));
    world.commands().insertIfAbsent(owner, held(lost.get(1)));
    world.commands().insertIfAbsent(owner, held(one));
    world.commands().spawn(held(lost.get(2)), new Claims(tree));
    world.commands().tryInsert(dead, lost.get(3));
    refused("relationship-taken", world::applyCommands);
    assertThat(lost).extracting(object -> object.releases).containsOnly(1);
    assertThat(one.releases).isZero();
  }

  @Test
  void aSystemThatThrowsReleasesWhatItQueued() {
    app.add(
        Phase.FIXED,
        Systems.of(
            "fail",
            params -> {
              Commands commands = params.commands();
              return () -> {
                commands.spawn(held(one));
                throw new IllegalStateException();
              };
            }));
    refused("system-threw", () -> app.step(1));
    assertThat(one.releases).isOne();
  }

  @EcsSystem(parallel = true)
  static Held renew(Held old) {
    return new Held(new Native(), old.tag() + 1);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4})
  void aSystemsWritesReleaseOnTheCallingThread(int threads) {
    List<Thread> releasers = new ArrayList<>();
    world.register(Held.class).onDiscard(held -> releasers.add(Thread.currentThread()));
    world.builder().insertEach(Held.class, i -> held(new Native())).spawn(2_000);
    app.threads(threads).add(Phase.FIXED, DiscardTestSystems.renew(), writer("beside")).step(3);
    assertThat(releasers).hasSize(6_000).containsOnly(Thread.currentThread());
    app.close();
  }

  @Test
  void aRestoreReleasesWhatItReplacesAndKeepsWhatItShares() {
    Entity copied = world.spawn(held(one));
    Snapshot snapshot = world.snapshot();
    world.commands().spawn(two);
    world.restore(snapshot);
    assertThat(List.of(one.releases, two.releases)).containsOnly(1);

    world.registerCopier(Native.class, object -> object);
    Native shared = world.get(copied, Held.class).object();
    Native queued = new Native();
    world.commands().spawn(queued);
    world.restore(world.snapshot());
    assertThat(List.of(shared.releases, queued.releases)).containsOnly(0);
  }

  @Test
  void aTransientValueGoesWithItsEntity() {
    world.markTransient(Native.class);
    world.spawn(one);
    Snapshot snapshot = world.snapshot();
    world.spawn(two);
    world.restore(snapshot);
    assertThat(List.of(one.releases, two.releases)).containsExactly(0, 1);
  }

  @Test
  void closingReleasesBeforeTheCloseActions() {
    Entity hidden = world.spawn(held(one), new Disabled());
    world.commands().spawn(two);
    List<Integer> atClose = new ArrayList<>();
    app.onClose(() -> atClose.addAll(List.of(one.releases, two.releases))).close();
    world.despawn(hidden);
    assertThat(atClose).containsExactly(1, 1);
    assertThat(one.releases).isOne();
  }

  @Test
  void anActionThatThrowsStopsNeitherTheChangeNorTheOthers() {
    world.register(Held.class).onDiscard(held -> world.spawn());
    world.spawn(held(one));
    world.spawn(held(two));
    refused("world-write", world::clear);
    assertThat(List.of(one.releases, two.releases, world.entityCount())).containsExactly(1, 1, 0);
  }

  @Test
  void fieldsCannotBeSetBehindItsBack() {
    Entity entity = world.spawn(held(one));
    refused("whole-write-only", () -> HeldMut.of(world, entity).object(two));
  }

  @Test
  void aMovedValueIsReleasedByItsNewWorld() {
    World other = new World();
    other.register(Held.class).onDiscard(held -> held.object().releases += 10);
    other.despawn(world.moveEntity(world.spawn(held(one)), other));
    assertThat(one.releases).isEqualTo(10);
  }
}
