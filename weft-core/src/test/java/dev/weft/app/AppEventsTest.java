package dev.weft.app;

import static dev.weft.app.Fixtures.plain;
import static dev.weft.app.Fixtures.refused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weft.App;
import dev.weft.Clock;
import dev.weft.Condition;
import dev.weft.Despawned;
import dev.weft.Entity;
import dev.weft.EventReader;
import dev.weft.EventWriter;
import dev.weft.Phase;
import dev.weft.Removed;
import dev.weft.Snapshot;
import dev.weft.SystemDef;
import dev.weft.Systems;
import dev.weft.World;
import dev.weft.app.Fixtures.Health;
import dev.weft.app.Fixtures.Hit;
import dev.weft.app.Fixtures.Tag;
import dev.weft.internal.world.Kernel;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AppEventsTest {
  private final App app = new App();
  private final World world = app.world();
  private final List<Integer> seen = new ArrayList<>();
  private int sent;

  private final SystemDef sender =
      Systems.of(
          "sender",
          p -> {
            EventWriter<Hit> hits = p.writer(Hit.class);
            return () -> hits.send(new Hit(sent++));
          });

  private final SystemDef reader =
      Systems.of(
          "reader",
          p -> {
            EventReader<Hit> hits = p.reader(Hit.class);
            return () -> hits.read().forEach(hit -> seen.add(hit.damage()));
          });

  private int liveEvents() {
    return Kernel.of(world).events.channel(Hit.class).size();
  }

  private void assertEachWasSeenOnceInOrder() {
    assertThat(seen).hasSize(sent).isSorted().doesNotHaveDuplicates().isNotEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {12, 30, 1000})
  void aFixedReaderMissesNothingSentPerFrame(int framesPerSecond) {
    app.add(Phase.INPUT, sender).add(Phase.FIXED, reader);
    for (int i = 0; i < framesPerSecond; i++) {
      app.frame(1.0 / framesPerSecond);
    }
    assertEachWasSeenOnceInOrder();
  }

  @ParameterizedTest
  @ValueSource(ints = {12, 30, 1000})
  void aFrameReaderMissesNothingSentPerStep(int framesPerSecond) {
    app.add(Phase.INPUT, reader).add(Phase.FIXED, sender);
    for (int i = 0; i < framesPerSecond; i++) {
      app.frame(1.0 / framesPerSecond);
    }
    app.frame(0);
    assertEachWasSeenOnceInOrder();
  }

  @Test
  void aLaterReaderSeesAnEventInTheSamePhase() {
    app.add(Phase.UPDATE, sender, reader).step(1);
    assertThat(seen).containsExactly(0);
  }

  @Test
  void nothingPilesUpOverAMillionPausedFrames() {
    app.add(Phase.UPDATE, sender).add(Phase.FIXED, reader).paused(true);
    for (int i = 0; i < 1_000_000; i++) {
      app.frame(0.016);
    }
    assertThat(liveEvents()).isEqualTo(1);
  }

  @Test
  void skippedOnceOnlyAndHeadlessReadersHoldNothingBack() {
    app.add(Phase.UPDATE, sender, reader.runIf(Condition.of("never", p -> () -> false)));
    app.add(Phase.STARTUP, reader).add(Phase.EXTRACT, reader).add(Phase.FIXED, reader);
    app.headless(true).timeScale(0);
    for (int i = 0; i < 100; i++) {
      app.frame(0.016);
    }
    assertThat(liveEvents()).isEqualTo(1);
  }

  @Test
  void anOnDemandPhaseHoldsItsEventsUpToTheCap() {
    Phase turn = Phase.onDemand("turn");
    app.add(Phase.UPDATE, sender).add(turn, reader).step(100);
    app.runPhase(turn);
    assertEachWasSeenOnceInOrder();
    app.step(70_000);
    assertThat(liveEvents()).isEqualTo(65_536);
  }

  @Test
  void removalsAndDespawnsReachAFixedReaderAtAHighFrameRate() {
    List<String> log = new ArrayList<>();
    app.add(Phase.FIXED, departures("gone", log));
    app.start();
    Entity back = world.spawn(new Health(1));
    Entity dead = world.spawn(new Health(2));
    world.remove(back, Health.class);
    world.insert(back, new Health(3));
    world.despawn(dead);
    for (int i = 0; i < 100; i++) {
      app.frame(0.001);
    }
    assertThat(log).containsExactly("removed " + back, "despawned " + dead);
  }

  private static SystemDef departures(String name, List<String> log) {
    return Systems.of(
        name,
        p -> {
          Removed<Health> removed = p.removed(Health.class);
          Despawned despawned = p.despawned();
          return () -> {
            removed.read().forEach(e -> log.add("removed " + e));
            despawned.read().forEach(e -> log.add("despawned " + e));
          };
        });
  }

  private List<String> removeAndDespawn() {
    Entity entity = world.spawn(new Health(1));
    world.remove(entity, Health.class);
    world.despawn(entity);
    return List.of("removed " + entity, "despawned " + entity);
  }

  @Test
  void removalsAndDespawnsBeforeTheFirstFrameReachEachSystemOnce() {
    List<String> first = new ArrayList<>();
    List<String> second = new ArrayList<>();
    List<String> expected = removeAndDespawn();
    world.advanceTick();
    app.add(Phase.UPDATE, departures("a", first), departures("b", second)).step(3);
    assertThat(first).isEqualTo(expected);
    assertThat(second).isEqualTo(expected);
  }

  @Test
  void aReplayFromBeforeTheFirstFrameSeesTheSameRemovalsAndDespawns() {
    List<String> log = new ArrayList<>();
    app.add(Phase.UPDATE, departures("gone", log));
    List<String> expected = removeAndDespawn();
    Snapshot start = world.snapshot();
    app.step(3);
    log.clear();
    world.restore(start);
    app.step(3);
    assertThat(log).isEqualTo(expected);
  }

  @Test
  void aSystemAddedLaterSeesTheRemovalsAndDespawnsSinceTheLastFrame() {
    List<String> log = new ArrayList<>();
    removeAndDespawn();
    app.step(3);
    app.add(Phase.UPDATE, departures("gone", log));
    List<String> expected = removeAndDespawn();
    app.step(2);
    assertThat(log).isEqualTo(expected);
  }

  @Test
  void aDeadlineIsReadableInTheFrameInWhichItFalls() {
    Clock clock = Clock.manual();
    world.insertResource(clock);
    world.scheduleAt(5, new Hit(7));
    app.add(Phase.INPUT, reader).step(1);
    assertThat(seen).isEmpty();
    clock.set(5);
    app.step(1);
    assertThat(seen).containsExactly(7);
  }

  @ParameterizedTest
  @ValueSource(ints = {12, 1000})
  void aSimulatedDeadlineFallsInTheSameStepAtAnyFrameRate(int framesPerSecond) {
    world.insertResource(Clock.simulated());
    world.scheduleAt(7 / 60.0, new Hit(0));
    app.add(
        Phase.FIXED,
        plain("note", () -> seen.add((int) app.time().tick())).runIf(Condition.onEvent(Hit.class)));
    for (int i = 0; i < framesPerSecond; i++) {
      app.frame(1.0 / framesPerSecond);
    }
    assertThat(seen).containsExactly(7);
  }

  @Test
  @Timeout(30)
  void theInboxDeliversEachThreadsMessagesInOrderAtTheStartOfAFrame() throws Exception {
    app.add(Phase.INPUT, reader);
    List<Thread> posters = new ArrayList<>();
    for (int t = 0; t < 2; t++) {
      int parity = t;
      posters.add(
          new Thread(
              () -> {
                for (int i = 0; i < 5000; i++) {
                  app.inbox().send(new Hit(2 * i + parity));
                }
              }));
    }
    posters.forEach(Thread::start);
    while (seen.size() < 10_000) {
      app.frame(0);
    }
    for (Thread poster : posters) {
      poster.join();
    }
    assertThat(seen).filteredOn(n -> n % 2 == 0).hasSize(5000).isSorted();
    assertThat(seen).filteredOn(n -> n % 2 == 1).hasSize(5000).isSorted();
  }

  @Test
  void anInboxActionThatThrowsLosesNoOther() {
    app.inbox().run(w -> Integer.parseInt("x"));
    app.inbox().run(w -> w.spawn(new Tag()));
    assertThatThrownBy(() -> app.step(1)).isInstanceOf(NumberFormatException.class);
    app.step(1);
    assertThat(world.entityCount()).isEqualTo(1);
  }

  @Test
  void theInboxIsBoundedAndClosesWithTheApp() {
    Consumer<World> nothing = w -> {};
    for (int i = 0; i < 1_048_576; i++) {
      app.inbox().run(nothing);
    }
    refused("inbox-full", () -> app.inbox().run(nothing));
    app.close();
    refused("app-closed", () -> app.inbox().run(nothing));
  }

  @Test
  void theReadersOfAClosedAppHoldNothingBack() {
    app.add(Phase.onDemand("turn"), reader).start().close();
    new App(world).add(Phase.UPDATE, sender).step(100);
    assertThat(liveEvents()).isEqualTo(1);
  }
}
