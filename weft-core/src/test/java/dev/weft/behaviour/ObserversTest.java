package dev.weft.behaviour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weft.ChildOf;
import dev.weft.Entity;
import dev.weft.EntityBuilder;
import dev.weft.Observer;
import dev.weft.Snapshot;
import dev.weft.behaviour.Parts.Num;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class ObserversTest extends Suite {
  record Poke(int strength) {}

  private final List<Object> log = new ArrayList<>();

  @Test
  void anObserverMayReuseTheArrayThatWasSpawnedFrom() {
    Object[] parts = {a(1), b(2)};
    List<Object> seen = new ArrayList<>();
    world.onAdd(typeA, (entity, value, commands) -> parts[1] = c(3));
    world.onAdd(typeB, (entity, value, commands) -> seen.add(value));
    world.spawn(parts);
    assertThat(seen).containsExactly(b(2));
  }

  @Test
  void observersSeeAddOverwriteRemoveAndDespawn() {
    world.onAdd(typeA, (e, value, commands) -> log.add("add " + value.n()));
    world.onOverwrite(typeA, (e, old, value, commands) -> log.add(old.n() + " to " + value.n()));
    world.onRemove(typeA, (e, value, commands) -> log.add("remove " + value.n()));
    world.onDespawn((e, commands) -> log.add("despawn"));
    Entity entity = world.spawn(a(1));
    world.insert(entity, a(2));
    world.insertIfAbsent(entity, a(9));
    world.update(entity, typeA, old -> a(3));
    world.remove(entity, typeA);
    world.remove(entity, typeA);
    world.edit(entity).insert(a(4)).apply();
    world.despawn(entity);
    assertThat(log)
        .containsExactly("add 1", "1 to 2", "2 to 3", "remove 3", "add 4", "despawn", "remove 4");
  }

  @Test
  void batchesCommandsAndClearAreObservedToo() {
    world.spawn(a(7));
    world.onAdd(typeA, (e, value, commands) -> log.add(value.n()));
    world.onRemove(typeA, (e, value, commands) -> log.add(-value.n()));
    world.spawn(a(1));
    world.builder().insertEach(typeA, i -> a(i + 2)).spawn(2);
    world.commands().spawnLater(a(4));
    world.applyCommands();
    world.clear();
    assertThat(log).containsExactly(1, 2, 3, 4, -7, -1, -2, -3, -4);
  }

  @Test
  void writesInPlaceAreNotOverwrites() {
    Entity entity = world.spawn(a(1));
    world.onOverwrite(typeA, (e, old, value, commands) -> log.add(value));
    world.query(typeA).update((e, old) -> a(2));
    world.lookup(typeA).set(entity, a(3));
    world.markChanged(entity, typeA);
    assertThat(log).isEmpty();
  }

  @Test
  void globalAndOwnObserversRunInTheOrderRegisteredUntilCancelled() {
    Entity entity = world.spawn();
    world.onAdd(typeA, (e, value, commands) -> log.add("first"));
    world.onAdd(entity, typeA, (e, value, commands) -> log.add("own"));
    Observer.Subscription last = world.onAdd(typeA, (e, value, commands) -> log.add("last"));
    world.insert(entity, a(1));
    last.cancel();
    last.cancel();
    world.despawn(entity);
    world.spawn(a(2));
    assertThat(log).containsExactly("first", "own", "last", "first");
    assertRefused("dead-entity", () -> world.onDespawn(entity, (e, commands) -> {}));
  }

  @Test
  void anAddObserverSeesTheWholeBundleAndARemoveObserverTheWholeEntity() {
    world.onAdd(typeA, (e, value, commands) -> log.add(componentsOf(e)));
    world.onRemove(typeC, (e, value, commands) -> log.add(componentsOf(e)));
    world.despawn(world.spawn(a(1), b(2), c(3)));
    Entity entity = world.spawn();
    world.insert(entity, new EntitiesTest.Pair(a(1), new EntitiesTest.Pair(b(2), c(3))));
    world.edit(entity).remove(typeA).remove(typeC).apply();
    assertThat(log).hasSize(4).containsOnly(List.of(a(1), b(2), c(3)));
  }

  @Test
  void anObserversCommandsApplyBeforeTheCallReturnsAndFlushNoOthers() {
    Entity waiting = world.commands().spawn(c(0));
    world.onAdd(typeA, (e, value, commands) -> commands.insert(e, b(value.n())));
    world.onAdd(typeB, (e, value, commands) -> commands.insert(e, tag()));
    assertThat(componentsOf(world.spawn(a(1)))).containsExactly(a(1), b(1), tag());
    assertThat(world.isAlive(waiting)).isFalse();
  }

  @Test
  void insideALoopAnObserversCommandsWaitForTheOutermostEnd() {
    Entity entity = world.spawn(a(1));
    world.onOverwrite(typeA, (e, old, value, commands) -> commands.despawn(e));
    world
        .query(typeA)
        .forEach(
            (outer, value) -> {
              world.query(typeA).forEach((inner, same) -> world.insert(inner, a(2)));
              log.add(world.isAlive(entity));
            });
    assertThat(log).containsExactly(true);
    assertThat(world.isAlive(entity)).isFalse();
  }

  @Test
  void aLoopThatThrowsKeepsItsOwnFailureAndStillAppliesObserversCommands() {
    Entity entity = world.spawn(a(0));
    world.onOverwrite(typeA, (e, old, value, commands) -> commands.despawn(e));
    BiConsumer<Entity, Num> body =
        (e, value) -> {
          world.insert(e, a(1));
          log.add(1 / value.n());
        };
    assertThatThrownBy(() -> world.query(typeA).forEach(body))
        .isInstanceOf(ArithmeticException.class);
    assertThat(world.isAlive(entity)).isFalse();
  }

  @Test
  void observersThatABatchsFunctionSetsOffAreSettledWhetherItEndsOrFails() {
    Entity counter = world.spawn(a(0));
    world.onOverwrite(typeA, (e, old, value, commands) -> commands.spawnLater(tag()));
    EntityBuilder builder =
        world
            .builder()
            .insertEach(typeB, i -> b(1 / (2 - world.update(counter, typeA, n -> a(i)).n())));
    builder.spawn(2);
    assertThat(world.entityCount()).isEqualTo(1 + 2 + 2);
    assertThatThrownBy(() -> builder.spawn(3)).isInstanceOf(ArithmeticException.class);
    assertThat(world.entityCount()).isEqualTo(1 + 2 + 5);
  }

  @Test
  void anObserverMayLoopOverTheWorldButNotChangeItDirectly() {
    world.onAdd(
        typeA,
        (e, value, commands) -> world.query(typeA).forEach((f, v) -> commands.insert(f, b(1))));
    Entity entity = world.spawn(a(1));
    assertThat(world.has(entity, typeB)).isTrue();
    world.onAdd(typeC, (e, value, commands) -> world.despawn(e));
    assertRefused("world-write", () -> world.insert(entity, c(1)));
    assertThat(world.isAlive(entity)).isTrue();
  }

  @Test
  void anObserverMaySendAnEventStraightToTheWorld() {
    world.onAdd(typeA, (e, value, commands) -> world.send("born " + value.n()));
    world.spawn(a(1));
    assertThat(world.reader(String.class).read()).containsExactly("born 1");
  }

  @Test
  void anObserverMayDespawnItsEntityOrRemoveWhatWasJustAdded() {
    world.onAdd(typeA, (e, value, commands) -> commands.despawn(e));
    world.onAdd(typeB, (e, value, commands) -> commands.remove(e, typeB));
    world.onRemove(typeA, (e, value, commands) -> commands.despawn(e));
    assertThat(world.isAlive(world.spawn(a(1), b(1)))).isFalse();
    assertThat(componentsOf(world.spawn(b(1), c(1)))).containsExactly(c(1));
    assertThat(world.builder().insert(a(1)).spawn(100)).noneMatch(world::isAlive);
  }

  @Test
  void anObserverMayRegisterAndCancelObservers() {
    List<Observer.Subscription> doomed = new ArrayList<>();
    doomed.add(
        world.onAdd(
            typeA,
            (e, value, commands) -> {
              doomed.forEach(Observer.Subscription::cancel);
              world.onAdd(typeA, (f, later, unused) -> log.add(later.n()));
            }));
    doomed.add(world.onAdd(typeA, (e, value, commands) -> log.add("cancelled")));
    world.spawn(a(1));
    world.spawn(a(2));
    assertThat(log).containsExactly(2);
  }

  @Test
  void anObserverThatThrowsStopsNeitherTheChangeNorTheOthers() {
    world.onRemove(typeA, (e, value, commands) -> log.add(1 / value.n()));
    world.onRemove(typeA, (e, value, commands) -> commands.spawnLater(b(1)));
    Entity parent = world.spawn(a(0));
    world.spawn(a(0), new ChildOf(parent));
    assertThatThrownBy(() -> world.despawn(parent)).isInstanceOf(ArithmeticException.class);
    assertThat(world.entities()).hasSize(2).isEqualTo(world.query(typeB).entities());
  }

  @Test
  @Tag("scale")
  void aLongChainOfObserversDoesNotRecurse() {
    world.onAdd(
        typeA,
        (e, value, commands) -> {
          if (value.n() > 1) {
            commands.spawnLater(a(value.n() - 1));
          }
        });
    world.spawn(a(100_000));
    assertThat(world.entityCount()).isEqualTo(100_000);
  }

  @Test
  void aTriggerReachesGlobalObserversAndItsTargetsOnly() {
    Entity target = world.spawn();
    world.on(Poke.class, (trigger, commands) -> log.add(trigger.target()));
    world.on(target, Poke.class, (trigger, commands) -> commands.insert(target, a(1)));
    world.on(world.spawn(), Poke.class, (trigger, commands) -> log.add("bystander"));
    world.trigger(new Poke(1));
    world.trigger("another type");
    assertThat(world.has(target, typeA)).isFalse();
    world.trigger(target, new Poke(2));
    assertThat(world.has(target, typeA)).isTrue();
    assertThat(log).containsExactly(Optional.empty(), Optional.of(target));
  }

  @Test
  void aTriggerBubblesUpUntilItIsStopped() {
    Entity root = world.spawn();
    Entity middle = world.spawn(new ChildOf(root));
    Entity leaf = world.spawn(new ChildOf(middle));
    for (Entity entity : List.of(root, middle, leaf)) {
      world.on(
          entity,
          Poke.class,
          (trigger, commands) -> {
            log.add(trigger.current().orElseThrow());
            if (entity.equals(middle) && trigger.event().strength() < 5) {
              trigger.stop();
            }
          });
    }
    world.bubble(leaf, new Poke(9));
    world.bubble(leaf, new Poke(1));
    world.trigger(leaf, new Poke(9));
    assertThat(log).containsExactly(leaf, middle, root, leaf, middle, leaf);
  }

  @Test
  void anEntitysObserversEndWithItEvenIfARestoreBringsItBack() {
    Entity entity = world.spawn();
    Snapshot alive = world.snapshot();
    for (Runnable end : List.<Runnable>of(() -> world.despawn(entity), world::clear)) {
      world.on(entity, Poke.class, (trigger, commands) -> log.add(trigger.event()));
      end.run();
      world.restore(alive);
      world.trigger(entity, new Poke(1));
      assertThat(log).isEmpty();
    }
  }
}
