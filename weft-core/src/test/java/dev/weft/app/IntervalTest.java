package dev.weft.app;

import static dev.weft.app.Fixtures.refused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.App;
import dev.weft.Condition;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.EventReader;
import dev.weft.Phase;
import dev.weft.Removed;
import dev.weft.Snapshot;
import dev.weft.SystemDef;
import dev.weft.Systems;
import dev.weft.Time;
import dev.weft.World;
import dev.weft.app.Fixtures.Hit;
import dev.weft.app.Fixtures.Tag;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Systems that run every so many seconds. */
class IntervalTest {
  private final App app = new App();
  private final World world = app.world();
  private final List<Float> spans = new ArrayList<>();
  private final List<Integer> counts = new ArrayList<>();

  @EcsSystem
  void tally(Time time, EventReader<Hit> hits, Removed<Tag> untagged) {
    spans.add(time.dt());
    int count = 0;
    for (Hit hit : hits.read()) {
      count += hit.damage();
    }
    for (Entity unused : untagged.read()) {
      count += 1_000;
    }
    counts.add(count);
  }

  private SystemDef tally() {
    return IntervalTestSystems.tally(this);
  }

  private static SystemDef sender() {
    return Systems.exclusive(
        "send",
        world -> {
          world.send(new Hit(1));
          world.remove(world.spawn(new Tag()), Tag.class);
        });
  }

  @Test
  void itGetsAllTheTimeAndEveryEvent() {
    app.add(Phase.FIXED, sender(), tally().every(1)).step(179);
    assertThat(spans).containsExactly(1f, 1f);
    assertThat(counts).containsExactly(60_060, 60_060);
    assertThat(app.describe()).contains("1.0 s have passed");
  }

  @Test
  void itDoesNotDrift() {
    app.add(Phase.FIXED, tally().every(0.1f)).step(60_000);
    assertThat(spans).hasSize(10_000).containsOnly(0.1f);
  }

  @Test
  void unevenFramesLoseNoTimeAndOwedRunsDoNotPileUp() {
    app.maxFrameTime(9).add(Phase.UPDATE, tally().every(0.5));
    for (double seconds : new double[] {0.375, 0.375, 0.25, 2.125, 0.25, 0.125}) {
      app.frame(seconds);
    }
    assertThat(spans).containsExactly(0.75f, 0.25f, 2.125f, 0.375f);
  }

  @Test
  void aPauseLosesNoEvent() {
    app.add(Phase.FIXED, sender(), tally().every(0.5)).step(20);
    app.paused(true);
    for (int i = 0; i < 10; i++) {
      app.frame(0.1);
    }
    app.paused(false).step(10);
    assertThat(counts).containsExactly(30_030);
  }

  @Test
  void aGroupRunsTogetherUnderAConditionThatSeesEveryEvent() {
    SystemDef group =
        Systems.chain(tally(), tally().named("again"))
            .every(0.5)
            .runIf(Condition.onEvent(Hit.class));
    app.add(Phase.FIXED, group).step(1);
    world.send(new Hit(7));
    app.step(59);
    assertThat(counts).containsExactly(7, 7);
    assertThat(spans).containsExactly(0.5f, 0.5f);
  }

  @Test
  void aRollbackRepeatsIt() {
    app.add(Phase.FIXED, sender(), tally().every(0.5)).step(20);
    Snapshot snapshot = world.snapshot();
    app.step(15);
    long hash = world.stateHash();
    world.restore(snapshot);
    app.step(15);
    assertThat(counts).containsExactly(30_030, 30_030);
    assertThat(world.stateHash()).isEqualTo(hash);
  }

  @Test
  void misuseIsRefused() {
    refused("bad-time", () -> tally().every(0));
    refused("bad-time", () -> tally().every(Double.NaN));
    refused("bad-interval", () -> new App().add(Phase.STARTUP, tally().every(1)).start());
    refused(
        "bad-interval",
        () -> new App().add(Phase.FIXED, Systems.chain(tally().every(1)).every(2)).start());
    app.add(Phase.FIXED, tally().inSet("slow")).step(1);
    refused("bad-interval", () -> app.add(Phase.FIXED, Systems.set("slow").every(1)).step(1));
    app.step(1);
    assertThat(spans).hasSize(2);
  }
}
