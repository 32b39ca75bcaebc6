package dev.weft.benchmarks.weft;

import static dev.weft.benchmarks.workload.Entry.WEFT;

import dev.weft.Entity;
import dev.weft.Lookup;
import dev.weft.Storage;
import dev.weft.World;
import dev.weft.benchmarks.workload.Entry;
import dev.weft.benchmarks.workload.Start;
import dev.weft.benchmarks.workload.Trial;
import dev.weft.benchmarks.workload.Workload;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** The rows that spawn, move, fetch and despawn entities one by one. */
final class WeftStructure {
  private WeftStructure() {}

  static List<Entry> entries() {
    return List.of(
        new Entry(Workload.INSERT, WEFT, n -> insert(world -> spawnEach(world, n))),
        new Entry(Workload.INSERT, "weft-batch", n -> insert(world -> Data.four(world).spawn(n))),
        new Entry(Workload.ADD_REMOVE, WEFT, n -> addRemove(n, Storage.TABLE, false)),
        new Entry(
            Workload.ADD_REMOVE, "weft-distinct-ticks", n -> addRemove(n, Storage.TABLE, true)),
        new Entry(Workload.ADD_REMOVE, "weft-sparse", n -> addRemove(n, Storage.SPARSE, false)),
        new Entry(Workload.RANDOM_GET, WEFT, n -> randomGet(n, false)),
        new Entry(Workload.RANDOM_GET, "weft-4-tables", n -> randomGet(n, true)),
        new Entry(Workload.CHURN, WEFT, n -> churn(new World(), n)),
        new Entry(Workload.MEMORY, WEFT, n -> insert(world -> spawnMovers(world, n, false))),
        new Entry(
            Workload.MEMORY,
            "weft-distinct-ticks",
            n -> insert(world -> spawnMovers(world, n, true))),
        new Entry(Workload.MEMORY_WORST, WEFT, n -> oneMoreMover(false)),
        new Entry(Workload.MEMORY_WORST, "weft-distinct-ticks", n -> oneMoreMover(true)));
  }

  private static Trial insert(Consumer<World> fill) {
    World[] made = {new World()};
    return Trial.of(
        () -> {
          World world = new World();
          fill.accept(world);
          made[0] = world;
        },
        digest -> Data.digest(made[0], digest));
  }

  private static void spawnEach(World world, int n) {
    for (int serial = 0; serial < n; serial++) {
      Data.spawnFour(world, serial);
    }
  }

  private static void spawnMovers(World world, int n, boolean distinctTicks) {
    for (int serial = 0; serial < n; serial++) {
      spawnMover(world, serial, distinctTicks);
    }
  }

  private static Trial oneMoreMover(boolean distinctTicks) {
    World world = new World();
    return Data.trial(world, () -> spawnMover(world, world.entityCount(), distinctTicks));
  }

  /** With distinct ticks, every entity needs change marks of its own: the worst case. */
  private static void spawnMover(World world, int serial, boolean distinctTicks) {
    world.spawn(Data.position(serial), Data.velocity(serial));
    if (distinctTicks) {
      world.advanceTick();
    }
  }

  private static Trial addRemove(int n, Storage storage, boolean distinctTicks) {
    World world = new World();
    world.register(Data.Health.class).storage(storage);
    Entity[] entities = new Entity[n];
    for (int serial = 0; serial < n; serial++) {
      entities[serial] = Data.spawnFour(world, serial);
      if (distinctTicks) {
        world.advanceTick();
      }
    }
    return Data.trial(
            world,
            () -> {
              for (int serial = 0; serial < n; serial++) {
                world.insert(entities[serial], Data.health(serial));
              }
            })
        .undoneBy(
            () -> {
              for (Entity entity : entities) {
                world.remove(entity, Data.Health.class);
              }
            });
  }

  private static Trial randomGet(int n, boolean spread) {
    World world = new World();
    Entity[] entities = Data.fill(world, n);
    if (spread) {
      Tags.spread(world);
    }
    long[] order = Arrays.stream(Start.shuffled(n)).mapToLong(s -> entities[s].toLong()).toArray();
    Lookup<Data.Position> positions = world.lookup(Data.Position.class);
    long[] total = {0};
    return Trial.of(
        () -> {
          long sum = 0;
          for (long entity : order) {
            sum += Float.floatToRawIntBits(positions.get(entity).x());
          }
          total[0] += sum;
        },
        digest -> digest.total(total[0]));
  }

  static Trial churn(World world, int n) {
    long[] handles = new long[n];
    return Data.trial(
            world,
            () -> {
              for (int serial = 0; serial < n; serial++) {
                handles[serial] = Data.spawnFour(world, serial).toLong();
              }
            })
        .undoneBy(
            () -> {
              for (long handle : handles) {
                world.despawn(Entity.fromLong(handle));
              }
            });
  }
}
