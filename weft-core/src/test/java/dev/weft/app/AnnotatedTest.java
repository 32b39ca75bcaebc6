package dev.weft.app;

import static dev.weft.app.Fixtures.refused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.App;
import dev.weft.Commands;
import dev.weft.Component;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.EventWriter;
import dev.weft.Local;
import dev.weft.Phase;
import dev.weft.Query;
import dev.weft.Res;
import dev.weft.ResMut;
import dev.weft.Rng;
import dev.weft.Row;
import dev.weft.Time;
import dev.weft.World;
import dev.weft.app.Fixtures.Hit;
import dev.weft.app.Fixtures.Score;
import dev.weft.internal.app.Engine;
import dev.weft.internal.world.Kernel;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The app under systems that the processor wrote. */
class AnnotatedTest {
  @Component
  record Mass(float kg) {}

  record Total(double kg) {}

  @Row
  interface Body {
    Mass mass();
  }

  static final class Physics {
    private Physics() {}

    @EcsSystem(parallel = true)
    static Mass erode(
        Entity e, Mass m, Res<Rng> rng, Time time, Commands commands, EventWriter<Hit> hits) {
      float loss = rng.get().floatFor(e, time.tick());
      if (loss < 0.02f) {
        commands.spawnLater(new Mass(loss));
        hits.send(new Hit(commands.spawn(new Mass(m.kg())).hashCode()));
      }
      return new Mass(m.kg() * (1 - loss / 3));
    }

    @EcsSystem
    static void weigh(Query<Body> bodies, Commands commands) {
      Total total = new Total(bodies.sumParallel(body -> body.mass().kg() * 1e9 / 7));
      commands.run(world -> world.insertResource(total));
    }

    @EcsSystem
    static void count(Local<Integer> runs, @Nullable ResMut<Score> score) {
      runs.set(runs.get() + 1);
      if (score != null) {
        score.set(new Score(runs.get()));
      }
    }
  }

  static final class Hoarder {
    private MassRef kept;

    @EcsSystem
    void keep(MassRef mass) {
      kept = kept == null ? mass : kept;
    }

    @EcsSystem
    void use(ResMut<Total> total) {
      total.set(new Total(kept.kg()));
    }
  }

  private static List<Object> run(int threads) {
    try (App app = new App().threads(threads)) {
      ((Engine) Kernel.of(app.world()).app()).threadBudget.shareEagerly(true);
      World world = app.world();
      world.insertResource(new Rng(7));
      for (int i = 0; i < 5000; i++) {
        world.spawn(new Mass(i));
      }
      app.add(Phase.FIXED, PhysicsSystems.erode(), PhysicsSystems.weigh()).step(10);
      List<Object> result = new ArrayList<>(List.of(world.resource(Total.class)));
      world.reader(Hit.class).read().forEach(result::add);
      world.query(Mass.class).forEach((e, mass) -> result.add(List.of(e, mass)));
      return result;
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 16})
  void splitLoopsSumsAndRandomNumbersGiveTheSameBitsOnAnyNumberOfThreads(int threads) {
    assertThat(run(threads)).hasSizeGreaterThan(6000).isEqualTo(run(1));
  }

  @Test
  void localsAndOptionalResourcesAreInjected() {
    App app = new App().add(Phase.UPDATE, PhysicsSystems.count());
    app.step(2);
    app.world().insertResource(new Score(0));
    app.step(1);
    assertThat(app.world().resource(Score.class)).isEqualTo(new Score(3));
  }

  @Test
  void checkedModeFindsAViewThatWasKept() {
    Hoarder hoarder = new Hoarder();
    App app =
        new App().add(Phase.UPDATE, HoarderSystems.keep(hoarder), HoarderSystems.use(hoarder));
    app.world().spawn(new Mass(1));
    app.world().insertResource(new Total(0));
    assertThat(refused("system-threw", () -> app.step(1))).hasMessageContaining("stale-view");
  }
}
