package dev.weft.app;

import static dev.weft.app.Fixtures.writer;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.App;
import dev.weft.Commands;
import dev.weft.Condition;
import dev.weft.Entity;
import dev.weft.LookupMut;
import dev.weft.Phase;
import dev.weft.ReadWorld;
import dev.weft.SystemDef;
import dev.weft.Systems;
import dev.weft.Time;
import dev.weft.World;
import dev.weft.app.Fixtures.Health;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

class ChangeTest {
  private final App app = new App();
  private final World world = app.world();
  private final Entity first = world.spawn(new Health(0));
  private final List<Integer> counts = new ArrayList<>();
  private final AtomicBoolean on = new AtomicBoolean(true);
  private final Condition switchedOn = Condition.of("on", p -> on::get);

  private final SystemDef reader =
      Systems.of(
          "reader",
          p -> {
            var changed = p.query(Health.class).changed(Health.class);
            return () -> counts.add(changed.count());
          });

  @Test
  void onItsFirstRunEverythingIsNewAndThenEachChangeComesOnce() {
    world.spawn(new Health(1));
    app.add(Phase.UPDATE, reader).step(2);
    world.insert(first, new Health(5));
    app.step(2);
    assertThat(counts).containsExactly(2, 0, 1, 0);
  }

  @Test
  void aReaderOrderedBeforeTheWriterSeesTheChangeInTheNextFrame() {
    on.set(false);
    app.add(Phase.UPDATE, Systems.chain(reader, writer("w").runIf(switchedOn))).step(1);
    on.set(true);
    app.step(1);
    on.set(false);
    app.step(2);
    assertThat(counts).containsExactly(1, 0, 1, 0);
  }

  @Test
  void aReaderSkippedForAThousandFramesSeesTheChangeOnce() {
    app.add(Phase.UPDATE, reader.runIf(switchedOn)).step(1);
    on.set(false);
    world.insert(first, new Health(5));
    app.step(1000);
    on.set(true);
    app.step(2);
    assertThat(counts).containsExactly(1, 1, 0);
  }

  @Test
  void aSystemSeesWhatItsCommandsDidButNotItsOwnWrites() {
    app.add(
        Phase.UPDATE,
        Systems.of(
            "both",
            p -> {
              var changed = p.query(Health.class).changed(Health.class);
              LookupMut<Health> health = p.lookupMut(Health.class);
              Commands commands = p.commands();
              Time time = p.time();
              return () -> {
                counts.add(changed.count());
                health.set(first, new Health(1));
                if (time.frame() == 2) {
                  commands.insert(first, new Health(2));
                }
              };
            }));
    app.step(4);
    assertThat(counts).containsExactly(1, 0, 1, 0);
  }

  @Test
  void anExclusiveSystemsFiltersAlsoMeanSinceItLastRan() {
    app.add(
        Phase.UPDATE,
        Systems.exclusive(
            "x",
            w -> {
              counts.add(w.query(Health.class).changed(Health.class).count());
              w.insert(first, new Health(1));
            }));
    app.step(2);
    world.spawn(new Health(2));
    app.step(1);
    assertThat(counts).containsExactly(1, 0, 1);
  }

  @Test
  void removingAndAddingAgainWithinAFrameCountsAsAdded() {
    app.add(
        Phase.UPDATE,
        Systems.of(
            "added",
            p -> {
              var added = p.query(Health.class).added(Health.class);
              return () -> counts.add(added.count());
            }));
    app.step(1);
    world.insert(first, new Health(1));
    app.step(1);
    world.remove(first, Health.class);
    world.insert(first, new Health(2));
    app.step(1);
    assertThat(counts).containsExactly(1, 0, 1);
  }

  @Test
  void startAppliesQueuedCommandsEvenWithNothingToRun() {
    int alive = world.entityCount();
    world.commands().spawn();
    app.start();
    assertThat(world.entityCount()).isEqualTo(alive + 1);
  }

  @Test
  void theChangeTickAdvancesAtAFramesStartAndAfterEachSystemAndFlush() {
    app.add(Phase.UPDATE, writer("w"), reader).start();
    long before = world.changeTick();
    app.step(1);
    assertThat(world.changeTick() - before).isEqualTo(4);
    assertThat(world.query(Health.class).changedSince(before).count()).isEqualTo(1);
    assertThat(world.query(Health.class).changedSince(before + 1).count()).isZero();
  }

  @Test
  void theFiltersOfAReadOnlyWorldFollowItsSystemAndOnlyWhileThatRuns() {
    world.setChecked(false);
    app.add(
        Phase.UPDATE,
        Systems.of(
            "look",
            p -> {
              ReadWorld read = p.readWorld();
              return () -> counts.add(read.query(Health.class).changed(Health.class).count());
            }));
    app.step(2);
    assertThat(counts).containsExactly(1, 0);
    assertThat(world.query(Health.class).changed(Health.class).count()).isEqualTo(1);
  }
}
