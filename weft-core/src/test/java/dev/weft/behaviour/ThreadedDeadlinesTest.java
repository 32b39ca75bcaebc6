package dev.weft.behaviour;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.App;
import dev.weft.Clock;
import dev.weft.Commands;
import dev.weft.Deadline;
import dev.weft.Entity;
import dev.weft.EventReader;
import dev.weft.Phase;
import dev.weft.Rng;
import dev.weft.Selection;
import dev.weft.SystemDef;
import dev.weft.Systems;
import dev.weft.Time;
import dev.weft.World;
import dev.weft.internal.rules.Validator;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class ThreadedDeadlinesTest {
  record Fuse(Deadline deadline) {}

  record Bang(Entity entity, long tick) {}

  record Mine() {}

  record Bomb() {}

  @Test
  @Tag("scale")
  void systemsThatRunAtOnceGetTheSameHandlesAndFiringOrderOnAnyNumberOfThreads() {
    List<Object> alone = run(1);
    assertThat(alone.size()).isGreaterThan(10_000);
    assertThat(run(2).equals(alone)).isTrue();
    assertThat(run(8).equals(alone)).isTrue();
  }

  private static List<Object> run(int threads) {
    List<Object> seen = new ArrayList<>();
    try (App app = new App().threads(threads)) {
      World world = app.world();
      world.insertResource(Clock.simulated());
      world.builder().insert(new Mine()).spawn(3000);
      world.builder().insert(new Bomb()).spawn(3000);
      app.add(Phase.FIXED, lighter(Mine.class), lighter(Bomb.class));
      EventReader<Bang> bangs = world.reader(Bang.class);
      for (int step = 0; step < 12; step++) {
        app.step(1);
        bangs.read().forEach(seen::add);
      }
      world.query(Fuse.class).forEach((entity, fuse) -> seen.add(fuse));
      seen.add(world.stateHash());
      Validator.validate(world);
    }
    return seen;
  }

  private static <T> SystemDef lighter(Class<T> kind) {
    Rng rng = new Rng(3);
    return Systems.of(
        "light" + kind.getSimpleName(),
        params -> {
          Selection.Of2<T, Fuse> rows =
              params.query(kind, Fuse.class).optional(Fuse.class).parallel();
          Commands commands = params.commands();
          Time time = params.time();
          return () ->
              rows.forEach(
                  (entity, unused, fuse) -> {
                    int steps = rng.intFor(entity, time.tick(), 4);
                    if (fuse != null && steps == 0) {
                      commands.cancel(fuse.deadline());
                    }
                    Bang bang = new Bang(entity, time.tick());
                    commands.insert(entity, new Fuse(commands.scheduleAfter(steps / 60.0, bang)));
                  });
        });
  }
}
