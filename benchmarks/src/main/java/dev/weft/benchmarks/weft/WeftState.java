package dev.weft.benchmarks.weft;

import static dev.weft.benchmarks.workload.Entry.WEFT;

import dev.weft.Entity;
import dev.weft.Snapshot;
import dev.weft.World;
import dev.weft.benchmarks.workload.Entry;
import dev.weft.benchmarks.workload.Scratch;
import dev.weft.benchmarks.workload.Trial;
import dev.weft.benchmarks.workload.Workload;
import dev.weft.save.SaveFormat;
import java.nio.file.Path;
import java.util.List;

/** The rows that copy a whole world and bring it back. */
public final class WeftState {
  private WeftState() {}

  public static List<Entry> entries() {
    return List.of(
        new Entry(Workload.ROLLBACK, WEFT, n -> rollback(n, false)),
        new Entry(Workload.ROLLBACK, "weft-after-a-spawn", n -> rollback(n, true)),
        new Entry(Workload.SAVE_LOAD_1M, WEFT, n -> saveLoad(n, ".weft")),
        new Entry(Workload.SAVE_LOAD_100K, WEFT, n -> saveLoad(n, ".weft")),
        new Entry(Workload.SAVE_LOAD_100K, "weft-json", n -> saveLoad(n, ".json")));
  }

  /**
   * A snapshot skips what has not changed, so before each copy every component is marked as
   * written, as a frame would have. A spawn makes it copy the handles and the allocator as well.
   */
  private static Trial rollback(int n, boolean structural) {
    World world = new World();
    Entity first = Data.four(world).spawn(n).get(0);
    Runnable touch =
        () -> {
          world.advanceTick();
          world.markChanged(first, Data.Position.class);
          world.markChanged(first, Data.Velocity.class);
          world.markChanged(first, Data.Rotation.class);
          world.markChanged(first, Data.Scale.class);
          if (structural) {
            world.despawn(Data.spawnFour(world, 0));
          }
        };
    Snapshot snapshot = world.snapshot();
    return Data.trial(
            world,
            () -> {
              touch.run();
              world.snapshot(snapshot);
            })
        .disturbedBy(() -> move(world))
        .undoneBy(
            () -> {
              touch.run();
              world.restore(snapshot);
            });
  }

  private static Trial saveLoad(int n, String suffix) {
    World world = new World();
    Data.four(world).spawn(n);
    SaveFormat format =
        SaveFormat.builder()
            .version(1)
            .saved(Data.Position.class, Data.Velocity.class, Data.Rotation.class, Data.Scale.class)
            .build();
    Path file = Scratch.file(suffix);
    return Data.trial(world, () -> format.save(world, file))
        .disturbedBy(() -> move(world))
        .undoneBy(() -> format.load(world, file));
  }

  private static void move(World world) {
    world.query(Data.Position.class, Data.Velocity.class).update((e, p, v) -> Motion.move(p, v));
  }
}
