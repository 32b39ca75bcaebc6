package dev.weft.app;

import static dev.weft.app.Fixtures.refused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.App;
import dev.weft.Condition;
import dev.weft.Despawned;
import dev.weft.Entity;
import dev.weft.EventReader;
import dev.weft.Phase;
import dev.weft.Snapshot;
import dev.weft.SystemDef;
import dev.weft.Systems;
import dev.weft.World;
import dev.weft.app.Fixtures.Hit;
import dev.weft.app.Fixtures.Score;
import dev.weft.internal.world.Kernel;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** A system that throws gets, at its next run, the events that it had not been handed. */
class FailedReaderTest {
  private final App app = new App();
  private final World world = app.world();
  private final List<Integer> seen = new ArrayList<>();
  private boolean broken = true;

  private static SystemDef reading(Consumer<EventReader<Hit>> body) {
    return Systems.of(
        "reader",
        p -> {
          EventReader<Hit> hits = p.reader(Hit.class);
          return () -> body.accept(hits);
        });
  }

  private void failOnTheFifth(EventReader<Hit> hits) {
    for (Hit hit : hits.read()) {
      failIf(hit.damage() == 4);
      seen.add(hit.damage());
    }
  }

  private void failIf(boolean due) {
    if (broken && due) {
      throw new IllegalStateException("broken");
    }
  }

  /** The events have reached the end of their ordinary life when the failing frame ends. */
  private void sendAndFail(int count, String code) {
    app.start();
    for (int i = 0; i < count; i++) {
      world.send(new Hit(i));
    }
    app.frame(0);
    refused(code, () -> app.step(1));
    broken = false;
  }

  @Test
  void theEventsAfterTheOneThatFailedComeOnce() {
    app.add(Phase.FIXED, reading(this::failOnTheFifth));
    sendAndFail(10, "system-threw");
    app.frame(0);
    app.step(3);
    assertThat(seen).containsExactly(0, 1, 2, 3, 5, 6, 7, 8, 9);
  }

  @Test
  void aBurstLargerThanTheCapIsKeptWhole() {
    app.add(Phase.FIXED, reading(this::failOnTheFifth));
    sendAndFail(70_000, "system-threw");
    app.step(1);
    assertThat(seen).hasSize(69_999);
  }

  @Test
  void aThrowBeforeTheReadLosesNone() {
    app.add(
        Phase.FIXED,
        reading(
            hits -> {
              failIf(true);
              failOnTheFifth(hits);
            }));
    sendAndFail(3, "system-threw");
    app.step(2);
    assertThat(seen).containsExactly(0, 1, 2);
  }

  @Test
  void whatAnyLoopOverTheBatchReachedDoesNotComeAgain() {
    app.add(
        Phase.FIXED,
        reading(
            hits -> {
              Iterable<Hit> batch = hits.read();
              if (broken) {
                batch.iterator().next();
                batch.forEach(hit -> seen.add(hit.damage()));
                failIf(batch.iterator().next().damage() == 0);
              }
              batch.forEach(hit -> seen.add(hit.damage()));
            }));
    sendAndFail(3, "system-threw");
    app.step(2);
    assertThat(seen).containsExactly(0, 1, 2);
  }

  @Test
  void aSystemThatWaitsForTheEventsRunsAgain() {
    app.add(Phase.FIXED, reading(this::failOnTheFifth).runIf(Condition.onEvent(Hit.class)));
    sendAndFail(7, "system-threw");
    app.step(2);
    assertThat(seen).containsExactly(0, 1, 2, 3, 5, 6);
  }

  @Test
  void aConditionThatThrowsLosesNone() {
    Condition fragile =
        Condition.of(
            "fragile",
            p ->
                () -> {
                  failIf(true);
                  return true;
                });
    app.add(Phase.FIXED, reading(this::failOnTheFifth).runIf(fragile));
    sendAndFail(2, "system-threw");
    app.step(1);
    assertThat(seen).containsExactly(0, 1);
  }

  @Test
  void aMissingResourceLosesNone() {
    app.add(
        Phase.FIXED,
        Systems.of(
            "needy",
            p -> {
              p.res(Score.class);
              EventReader<Hit> hits = p.reader(Hit.class);
              return () -> failOnTheFifth(hits);
            }));
    sendAndFail(2, "missing-resource");
    world.insertResource(new Score(0));
    app.step(1);
    assertThat(seen).containsExactly(0, 1);
  }

  @Test
  void aSnapshotKeepsWhatIsStillToCome() {
    app.add(Phase.FIXED, reading(this::failOnTheFifth));
    sendAndFail(6, "system-threw");
    Snapshot afterTheThrow = world.snapshot();
    app.step(3);
    world.restore(afterTheThrow);
    app.step(3);
    assertThat(seen).containsExactly(0, 1, 2, 3, 5, 5);
  }

  @Test
  void despawnsComeAgainAsEventsDo() {
    app.add(
        Phase.UPDATE,
        Systems.of(
            "mourner",
            p -> {
              Despawned despawned = p.despawned();
              return () -> {
                for (Entity entity : despawned.read()) {
                  failIf(entity.index() == 1);
                  seen.add(entity.index());
                }
              };
            }));
    app.start();
    world.builder().spawn(4).forEach(world::despawn);
    refused("system-threw", () -> app.step(1));
    app.step(2);
    assertThat(seen).containsExactly(0, 2, 3);
  }

  @Test
  void aSystemThatAlwaysThrowsHoldsABoundedNumber() {
    app.add(Phase.UPDATE, reading(hits -> failIf(true)));
    for (int frame = 0; frame < 10; frame++) {
      for (int i = 0; i < 20_000; i++) {
        world.send(new Hit(i));
      }
      refused("system-threw", () -> app.step(1));
    }
    assertThat(Kernel.of(world).events.channel(Hit.class).size()).isEqualTo(65_536);
  }
}
