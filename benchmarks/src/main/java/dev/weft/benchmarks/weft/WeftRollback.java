package dev.weft.benchmarks.weft;

import static dev.weft.benchmarks.workload.Entry.WEFT;

import dev.weft.App;
import dev.weft.Phase;
import dev.weft.Snapshot;
import dev.weft.World;
import dev.weft.benchmarks.workload.Entry;
import dev.weft.benchmarks.workload.Trial;
import dev.weft.benchmarks.workload.Workload;
import java.util.List;
import java.util.function.BiFunction;

/** The row that takes a snapshot and restores it. */
final class WeftRollback {
  private WeftRollback() {}

  static List<Entry> entries() {
    return List.of(
        new Entry(Workload.ROLLBACK, WEFT, n -> rollback(n, World::snapshot)),
        new Entry(Workload.ROLLBACK, "weft-spawning", n -> rollback(n, WeftRollback::amidSpawns)),
        new Entry(
            Workload.ROLLBACK,
            "weft-new-snapshot",
            n -> rollback(n, (world, old) -> world.snapshot())));
  }

  /** A spawn on each side makes both the snapshot and the restore copy handles and slots too. */
  private static Snapshot amidSpawns(World world, Snapshot buffer) {
    world.despawn(world.spawn());
    world.snapshot(buffer);
    world.despawn(world.spawn());
    return buffer;
  }

  private static Trial rollback(int n, BiFunction<World, Snapshot, Snapshot> take) {
    App app = new App().add(Phase.FIXED, MotionSystems.move());
    World world = app.world();
    Data.fill(world, n);
    Snapshot[] kept = {world.snapshot()};
    return Data.trial(world, () -> kept[0] = take.apply(world, kept[0]))
        .disturbedBy(() -> app.step(1))
        .undoneBy(() -> world.restore(kept[0]));
  }
}
