package dev.weft.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.App;
import dev.weft.Clock;
import dev.weft.Commands;
import dev.weft.Component;
import dev.weft.Condition;
import dev.weft.Despawned;
import dev.weft.Entity;
import dev.weft.EventReader;
import dev.weft.EventWriter;
import dev.weft.Phase;
import dev.weft.Removed;
import dev.weft.Res;
import dev.weft.ResMut;
import dev.weft.Selection;
import dev.weft.Storage;
import dev.weft.SystemDef;
import dev.weft.Systems;
import dev.weft.Time;
import dev.weft.World;
import dev.weft.app.Fixtures.Hit;
import dev.weft.app.Fixtures.Score;
import dev.weft.app.Fixtures.Tag;
import dev.weft.internal.app.Engine;
import dev.weft.internal.world.Kernel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Random schedules must leave the same world, marks and events on any number of threads. */
@Timeout(120)
class DeterminismTest {
  private static final int SEEDS = Integer.getInteger("weft.seeds", 40);
  private static final int FRAMES = 5;

  sealed interface Value {
    int n();
  }

  @Component
  record A(int n) implements Value {}

  @Component
  record B(int n) implements Value {}

  record C(int n) implements Value {}

  @Component(storage = Storage.SPARSE)
  record Sparse(int n) implements Value {}

  record Rare(int n) implements Value {}

  record Kind<T extends Value>(Class<T> type, Function<Integer, T> make) {}

  private static final List<Kind<?>> KINDS =
      List.of(
          new Kind<>(A.class, A::new),
          new Kind<>(B.class, B::new),
          new Kind<>(C.class, C::new),
          new Kind<>(Sparse.class, Sparse::new),
          new Kind<>(Rare.class, Rare::new));

  private static Kind<?> pick(Random random) {
    return KINDS.get(random.nextInt(KINDS.size()));
  }

  private static int mix(long a, long b) {
    long z = (a * 31 + b) * 0x9E3779B97F4A7C15L;
    return (int) ((z ^ z >>> 29) >>> 33);
  }

  /** Unseeded on purpose: the delays must differ between the runs that are compared. */
  private static void dawdle(int oneIn) {
    if (ThreadLocalRandom.current().nextInt(oneIn) == 0) {
      LockSupport.parkNanos(20_000);
    }
  }

  /** Visits one kind, and as the seed says writes it, spawns, despawns, edits and sends. */
  private static <T extends Value> SystemDef rows(String name, long seed, Kind<T> kind) {
    return Systems.of(
        name,
        p -> {
          Random random = new Random(seed);
          Selection.Of1<T> all = p.query(kind.type());
          Class<?> other = pick(random).type();
          if (!other.equals(kind.type()) && random.nextBoolean()) {
            all =
                switch (random.nextInt(4)) {
                  case 0 -> all.with(other);
                  case 1 -> all.without(other);
                  case 2 -> all.changed(other);
                  default -> all.added(other);
                };
          }
          boolean writes = random.nextBoolean();
          all = writes ? all.writes(kind.type()) : all;
          Selection.Of1<T> selection = random.nextBoolean() ? all.parallel() : all;
          Commands commands = random.nextInt(4) > 0 ? p.commands() : null;
          EventWriter<Hit> hits = random.nextBoolean() ? p.writer(Hit.class) : null;
          Res<Score> score = random.nextInt(4) == 0 ? p.res(Score.class) : null;
          Kind<?> made = pick(random);
          Time time = p.time();
          BiFunction<Entity, T, T> row =
              (e, value) -> {
                dawdle(200);
                int salt = score == null ? 0 : score.get().points();
                int n = mix(mix(seed, time.tick() + salt), e.toLong() + value.n());
                if (commands != null) {
                  switch (n % 40) {
                    case 0 -> commands.despawn(e);
                    case 1 -> commands.spawnLater(made.make().apply(n));
                    case 2 -> commands.insert(commands.spawn(new Tag()), made.make().apply(n));
                    case 3 -> commands.insert(e, made.make().apply(n));
                    case 4 -> commands.remove(e, made.type());
                    case 5 -> commands.scheduleAfter(0.02, new Hit(n));
                    default -> {}
                  }
                }
                if (hits != null && n % 7 == 0) {
                  hits.send(new Hit(n));
                }
                return n % 3 == 0 ? null : kind.make().apply(n);
              };
          return () -> {
            dawdle(2);
            if (writes) {
              selection.update(row);
            } else {
              selection.forEach(
                  (e, value) -> {
                    var unused = row.apply(e, value);
                  });
            }
          };
        });
  }

  /** Folds events, removals and despawns, in order, into the score or into a spawned entity. */
  private static SystemDef listener(String name, boolean scores, Class<?> watched) {
    return Systems.of(
        name,
        p -> {
          EventReader<Hit> hits = p.reader(Hit.class);
          Removed<?> removed = p.removed(watched);
          Despawned despawned = p.despawned();
          ResMut<Score> score = scores ? p.resMut(Score.class) : null;
          Commands commands = scores ? null : p.commands();
          return () -> {
            dawdle(2);
            int[] sum = {0};
            hits.read().forEach(hit -> sum[0] = mix(sum[0], hit.damage()));
            removed.read().forEach(e -> sum[0] = mix(sum[0], e.toLong()));
            despawned.read().forEach(e -> sum[0] = mix(sum[0], e.toLong()));
            if (scores) {
              score.set(new Score(mix(score.peek().points(), sum[0])));
            } else {
              commands.spawn(new A(sum[0]));
            }
          };
        });
  }

  private static SystemDef system(String name, Random random, int depth) {
    SystemDef system =
        switch (random.nextInt(depth > 1 ? 10 : 13)) {
          case 0, 1 -> listener(name, random.nextBoolean(), pick(random).type());
          case 2 -> Systems.exclusive(name, w -> w.spawn(new B(w.entityCount())));
          case 10, 11 ->
              Systems.chain(
                  system(name + "a", random, depth + 1), system(name + "b", random, depth + 1));
          case 12 -> Systems.chain(system(name + "a", random, depth + 1), Systems.sync());
          default -> rows(name, random.nextLong(), pick(random));
        };
    return switch (random.nextInt(12)) {
      case 0 -> system.runIf(Condition.resource(Score.class, score -> score.points() % 3 != 0));
      case 1 -> system.runIf(Condition.onEvent(Hit.class));
      case 2 -> system.onCallingThread();
      default -> system;
    };
  }

  private static List<String> run(long seed, int threads) {
    Random random = new Random(seed);
    try (App app = new App().threads(threads).allowWriteConflicts(true)) {
      ((Engine) Kernel.of(app.world()).app()).threadBudget.shareEagerly(seed % 4 != 0);
      World world = app.world();
      world.setChecked(seed % 3 == 0);
      world.register(Rare.class).storage(Storage.SPARSE);
      world.insertResource(new Score(1));
      world.insertResource(Clock.simulated());
      for (int i = 0; i < 300; i++) {
        Entity e = world.spawn();
        KINDS.stream()
            .filter(k -> random.nextBoolean())
            .forEach(k -> world.insert(e, k.make().apply(7)));
      }
      for (int i = 0, count = 4 + random.nextInt(10); i < count; i++) {
        app.add(random.nextInt(4) > 0 ? Phase.FIXED : Phase.UPDATE, system("s" + i, random, 0));
      }
      EventReader<Hit> hits = world.reader(Hit.class);
      List<String> trace = new ArrayList<>();
      for (int frame = 0; frame < FRAMES; frame++) {
        long from = world.changeTick();
        app.step(1);
        hits.read().forEach(hit -> trace.add(hit.toString()));
        trace.add(world.resource(Score.class) + " " + world.entities());
        for (Kind<?> kind : KINDS) {
          world.query(kind.type()).forEach((e, value) -> trace.add(e + " " + value));
          for (long tick = from - 1; tick <= world.changeTick(); tick++) {
            trace.add(
                "marks "
                    + world.query(kind.type()).changedSince(tick).entities().hashCode()
                    + world.query(kind.type()).addedSince(tick).entities().hashCode());
          }
        }
      }
      return trace;
    }
  }

  @Test
  void randomSchedulesGiveTheSameWorldOnAnyNumberOfThreads() {
    for (long seed = 0; seed < SEEDS; seed++) {
      List<String> alone = run(seed, 1);
      for (int threads : new int[] {2, 3, 8, 16}) {
        List<String> shared = run(seed, threads);
        int differs = Arrays.mismatch(alone.toArray(), shared.toArray());
        assertThat(differs)
            .as("first difference, seed %d on %d threads", seed, threads)
            .isNegative();
      }
    }
  }
}
