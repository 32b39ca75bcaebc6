package dev.weft.behaviour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weft.ChildOf;
import dev.weft.Commands;
import dev.weft.Entity;
import dev.weft.Snapshot;
import dev.weft.World;
import dev.weft.internal.spi.Handles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class CommandsTest extends Suite {
  private Commands commands;

  @BeforeEach
  void takeCommands() {
    commands = world.commands();
  }

  @Test
  void commandsApplyInTheOrderQueuedAndNotBefore() {
    Entity entity = world.spawn(b(1));
    commands.insert(entity, a(1));
    commands.remove(entity, typeA);
    commands.remove(entity, typeB);
    commands.insert(entity, typeB, b(2));
    commands.insertIfAbsent(entity, b(3));
    commands.run(w -> w.insert(entity, c(w.get(entity, typeB).n())));
    assertThat(componentsOf(entity)).containsExactly(b(1));
    world.applyCommands();
    assertThat(componentsOf(entity)).containsExactly(b(2), c(2));
  }

  @Test
  void spawnReturnsTheRealHandleWhichLivesOnlyOnceApplied() {
    dead();
    Entity promised = commands.spawn(a(1));
    commands.insert(promised, b(2));
    commands.spawnLater(link(promised));
    assertThat(world.isAlive(promised)).isFalse();
    assertThat(world.despawn(promised)).isFalse();
    assertThat(world.builder().spawn(3)).doesNotContain(promised);
    world.clear();
    world.trim();
    assertThat(world.builder().spawn(30)).doesNotContain(promised);
    world.applyCommands();
    assertThat(componentsOf(promised)).containsExactly(a(1), b(2));
    assertThat(world.get(world.query(typeLink).single(), typeLink).target()).isEqualTo(promised);
  }

  @Test
  void aSpawnKeepsTheComponentsThatItsArrayHadWhenQueued() {
    Object[] parts = {a(1)};
    Entity entity = commands.spawn(parts);
    parts[0] = a(2);
    world.applyCommands();
    assertThat(componentsOf(entity)).containsExactly(a(1));
  }

  @Test
  void aCommandWhoseTargetHasDiedIsSkippedAndCounted() {
    Entity entity = world.spawn(a(1));
    commands.despawn(entity);
    Entity heir = commands.spawn(a(2));
    commands.despawn(entity);
    commands.insert(entity, b(1));
    commands.remove(entity, typeA);
    commands.trigger(entity, "hit");
    world.applyCommands();
    assertThat(world.skippedCommands()).isEqualTo(4);
    assertThat(componentsOf(heir)).containsExactly(a(2));
  }

  @Test
  void commandsQueuedInALoopApplyAfterIt() {
    world.builder().insertEach(typeA, this::a).spawn(10);
    world.query(typeA).forEach((entity, value) -> commands.despawn(entity));
    world.applyCommands();
    assertThat(world.entityCount()).isZero();
  }

  @Test
  @Tag("scale")
  void aLongChainOfCommandsAppliesWithoutRecursion() {
    chain(100_000);
    world.applyCommands();
    assertThat(world.query(typeA).count()).isEqualTo(100_000);
  }

  private void chain(int left) {
    commands.run(
        w -> {
          w.spawn(a(left));
          if (left > 1) {
            chain(left - 1);
            w.applyCommands();
          }
        });
  }

  @Test
  @Tag("scale")
  void anEndlessChainEndsPastAMillionAndLeavesTheWorldUsable() {
    int[] runs = {0};
    commands.run(
        new Consumer<>() {
          @Override
          public void accept(World w) {
            runs[0]++;
            commands.run(this);
          }
        });
    assertRefused("command-loop", world::applyCommands);
    assertThat(runs[0]).isGreaterThan(1_000_000);
    Entity entity = commands.spawn(a(1));
    world.applyCommands();
    assertThat(world.isAlive(entity)).isTrue();
  }

  @Test
  void afterAThrowTheRestApplyAndTheFirstFailureCarriesTheOthers() {
    RuntimeException first = new IllegalStateException("first");
    commands.run(
        w -> {
          throw first;
        });
    Entity refused = commands.spawn(a(1), a(2));
    commands.insert(refused, b(1));
    Entity spawned = commands.spawn(a(3));
    assertThatThrownBy(world::applyCommands).isSameAs(first);
    assertThat(first.getSuppressed()).hasSize(1);
    assertThat(first.getSuppressed()[0]).hasMessageContaining("[duplicate-component]");
    world.applyCommands();
    assertThat(world.entities()).containsExactly(spawned);
    assertThat(world.spawn()).isNotEqualTo(refused);
  }

  @Test
  void applyingInsideALoopIsRefusedAndKeepsTheQueue() {
    world.spawn(a(1));
    Entity queued = commands.spawn(b(1));
    assertRefused(
        "structural-change-in-iteration",
        () -> world.query(typeA).forEach((e, value) -> world.applyCommands()));
    world.applyCommands();
    assertThat(world.isAlive(queued)).isTrue();
  }

  @Test
  void aSpawnThatIsRefusedGivesBackItsOwnSlotAndNoOther() {
    Entity bystander = world.spawn(a(1));
    Entity refused = commands.spawn(a(1), a(2));
    commands.spawnLater(a(1), a(2));
    assertRefused("duplicate-component", world::applyCommands);
    Entity next = world.spawn();
    assertThat(Handles.index(next.toLong())).isEqualTo(Handles.index(refused.toLong()));
    assertThat(world.isAlive(refused)).isFalse();
    assertThat(world.entities()).containsExactlyInAnyOrder(bystander, next);
  }

  @Test
  void aRestoreFromAnObserversCommandHappensBeforeTheCallReturns() {
    Snapshot empty = world.snapshot();
    world.onAdd(typeA, (e, value, queue) -> queue.run(w -> w.restore(empty)));
    world.spawn(a(1));
    assertThat(world.entityCount()).isZero();
  }

  @Test
  void nullIsRefusedWhenQueuedWhereTheMistakeIs() {
    assertRefused("null-component", () -> commands.spawn(a(1), null));
    assertRefused("null-component", () -> commands.insert(world.spawn(), null));
    assertRefused("null-component", () -> commands.spawnLater(a(1), null));
    assertRefused("null-component", () -> commands.insert(dead(), typeA, null));
    assertRefused("null-component", () -> commands.insertIfAbsent(dead(), null));
    world.applyCommands();
    assertThat(world.entityCount()).isEqualTo(1);
  }

  @Test
  void queuedTriggersFireWhenAppliedAndOnlyABubbleReachesTheParent() {
    Entity parent = world.spawn();
    Entity child = world.spawn(new ChildOf(parent));
    List<String> log = new ArrayList<>();
    world.on(String.class, (trigger, queue) -> log.add("world " + trigger.event()));
    world.on(child, String.class, (trigger, queue) -> log.add("child " + trigger.event()));
    world.on(parent, String.class, (trigger, queue) -> log.add("parent " + trigger.event()));
    commands.trigger("plain");
    commands.trigger(child, "aimed");
    commands.bubble(child, "rising");
    assertThat(log).isEmpty();
    world.applyCommands();
    assertThat(log)
        .containsExactly(
            "world plain",
            "world aimed",
            "child aimed",
            "world rising",
            "child rising",
            "parent rising");
  }
}
