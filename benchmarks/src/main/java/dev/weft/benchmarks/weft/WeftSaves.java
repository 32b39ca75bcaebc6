package dev.weft.benchmarks.weft;

import static dev.weft.benchmarks.workload.Entry.WEFT;

import dev.weft.World;
import dev.weft.benchmarks.workload.Entry;
import dev.weft.benchmarks.workload.Scratch;
import dev.weft.benchmarks.workload.Trial;
import dev.weft.benchmarks.workload.Workload;
import dev.weft.save.SaveFormat;
import java.nio.file.Path;
import java.util.List;

/** The rows that save a world and load it. */
final class WeftSaves {
  private WeftSaves() {}

  static List<Entry> entries() {
    return List.of(
        new Entry(Workload.SAVE_LOAD_1M, WEFT, n -> saveLoad(n, ".weft")),
        new Entry(Workload.SAVE_LOAD_100K, WEFT, n -> saveLoad(n, ".weft")),
        new Entry(Workload.SAVE_LOAD_JSON, WEFT, n -> saveLoad(n, ".json")));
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
