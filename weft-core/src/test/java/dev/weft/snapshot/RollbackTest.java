package dev.weft.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weft.App;
import dev.weft.EventType;
import dev.weft.History;
import dev.weft.Phase;
import dev.weft.Rng;
import dev.weft.Snapshot;
import dev.weft.Systems;
import dev.weft.internal.rules.Validator;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RollbackTest {
  private static final int STEPS = 60;

  record Count(int n) {}

  @EventType(render = true)
  record Boom() {}

  private static List<Long> straight(long seed, int ants) {
    try (App app = Colony.create(seed, 1, ants)) {
      List<Long> hashes = new ArrayList<>(List.of(app.world().stateHash()));
      for (int step = 0; step < STEPS; step++) {
        app.step(1);
        hashes.add(app.world().stateHash());
      }
      return hashes;
    }
  }

  @Property(tries = 25, seed = "6")
  void aRunThatIsRolledBackAtRandomHasTheHashesOfAStraightOne(@ForAll long seed) {
    Rng rng = new Rng(seed);
    int ants = rng.chance(0.1) ? 9000 : 30;
    List<Long> expected = straight(seed, ants);
    try (App app = Colony.create(seed, rng.nextInt(1, 4), ants)) {
      History history = new History(app, rng.nextInt(1, 20));
      for (int rollbacks = 0; app.time().tick() < STEPS; ) {
        history.step();
        if (rollbacks < 12 && rng.chance(0.2)) {
          rollbacks++;
          if (rng.nextBoolean()) {
            app.world().trim();
          }
          history.rewind(rng.pick(history.ticks()));
          if (rng.nextBoolean()) {
            history.rewind(rng.pick(history.ticks()));
          } else {
            history.resimulate(history.ticks().get(0), tick -> {});
          }
          Validator.validate(app.world());
        }
        assertThat(app.world().stateHash()).isEqualTo(expected.get((int) app.time().tick()));
      }
    }
  }

  @Property(tries = 10, seed = "7")
  void aSnapshotCarriesARunOverToAnotherApp(@ForAll long seed) {
    try (App first = Colony.create(seed, 1, 30);
        App second = Colony.create(seed + 1, 1, 5)) {
      int step = new Rng(seed).nextInt(STEPS);
      first.step(step);
      second.world().restore(first.world().snapshot());
      first.step(STEPS - step);
      second.step(STEPS - step);
      assertThat(second.world().diff(first.world())).isEmpty();
    }
  }

  @Test
  void theHashDoesNotDependOnTheFrameRate() {
    try (App slow = Colony.create(1, 1, 30);
        App fast = Colony.create(1, 1, 30)) {
      slow.step(40);
      while (fast.time().tick() < 40) {
        fast.frame(0.001);
      }
      fast.frame(0);
      slow.frame(0);
      assertThat(fast.world().diff(slow.world())).isEmpty();
    }
  }

  private static App counting() {
    App app = new App();
    app.world().insertResource(new Count(0));
    return app.add(
        Phase.FIXED,
        Systems.exclusive(
            "count",
            world -> {
              world.insertResource(new Count(world.resource(Count.class).n() + 1));
              world.send(new Boom());
            }));
  }

  @Test
  void aRestoreFromASystemHappensAtTheEndOfTheFrameEvenIfItsBufferIsFilledAgain() {
    try (App app = counting()) {
      Snapshot start = app.world().snapshot();
      List<Count> seen = new ArrayList<>();
      app.add(Phase.UPDATE, Systems.exclusive("undo", world -> world.restore(start)));
      app.add(
          Phase.LATE,
          Systems.exclusive(
              "look",
              world -> {
                seen.add(world.resource(Count.class));
                world.snapshot(start);
              }));
      app.step(1);
      assertThat(seen).containsExactly(new Count(1));
      assertThat(app.world().resource(Count.class)).isEqualTo(new Count(0));
      assertThat(app.time().tick()).isZero();
    }
  }

  @Test
  void theRingKeepsTheLatestStepsAndRefusesOthers() {
    try (App app = counting()) {
      History history = new History(app, 3);
      for (int i = 0; i < 10; i++) {
        history.step();
      }
      assertThat(history.ticks()).containsExactly(7L, 8L, 9L);
      assertThatThrownBy(() -> history.rewind(6))
          .hasMessageContainingAll("[history-expired]", "from 7 to 9");
      history.rewind(7);
      history.step();
      assertThat(history.ticks()).containsExactly(7L);
      assertThatThrownBy(() -> new History(app, 0)).hasMessageStartingWith("[bad-count]");
    }
  }

  @Test
  void simulatingAgainTakesNewInputAndNeitherDrawsNorSoundsAgain() {
    try (App app = counting()) {
      int[] drawn = {0};
      app.add(Phase.RENDER, Systems.of("draw", params -> () -> drawn[0]++));
      History history = new History(app, 8);
      for (int i = 0; i < 5; i++) {
        history.step();
      }
      List<Long> ticks = new ArrayList<>();
      history.resimulate(
          2,
          tick -> {
            ticks.add(tick);
            if (tick == 3) {
              app.world().insertResource(new Count(100));
            }
          });
      assertThat(ticks).containsExactly(2L, 3L, 4L);
      assertThat(app.world().resource(Count.class)).isEqualTo(new Count(102));
      assertThat(drawn[0]).isEqualTo(5);
      assertThat(app.world().renderEvents(Boom.class).read()).hasSize(5);
    }
  }
}
