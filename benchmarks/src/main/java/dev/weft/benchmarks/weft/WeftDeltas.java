package dev.weft.benchmarks.weft;

import dev.weft.Entity;
import dev.weft.benchmarks.weft.ServerWorld.Spot;
import dev.weft.benchmarks.weft.ServerWorld.Wounds;
import dev.weft.benchmarks.workload.Entry;
import dev.weft.benchmarks.workload.Trial;
import dev.weft.benchmarks.workload.Workload;
import dev.weft.save.DeltaWriter;
import dev.weft.save.SaveFormat;
import java.util.BitSet;
import java.util.List;

/** A delta writer for each client. What each sees is worked out beforehand, untimed. */
final class WeftDeltas {
  private WeftDeltas() {}

  static List<Entry> entries() {
    return List.of(new Entry(Workload.REPLICATE, "weft-deltas", WeftDeltas::trial));
  }

  private static Trial trial(int entities) {
    ServerWorld server = new ServerWorld(entities);
    SaveFormat format = SaveFormat.builder().version(1).saved(Spot.class, Wounds.class).build();
    List<BitSet> seen = server.centres.stream().map(centre -> new BitSet()).toList();
    List<DeltaWriter> writers =
        seen.stream()
            .map(
                slots ->
                    new DeltaWriter(format, server.world, Spot.class, Wounds.class)
                        .only(entity -> slots.get(entity.index())))
            .toList();
    Runnable tick =
        () -> {
          server.tick();
          long[][] views = server.views();
          for (int client = 0; client < views.length; client++) {
            seen.get(client).clear();
            for (long handle : views[client]) {
              seen.get(client).set(Entity.fromLong(handle).index());
            }
          }
        };
    long[] bytes = {0};
    Trial trial =
        Trial.of(
                () -> writers.forEach(writer -> bytes[0] += writer.next().length),
                digest -> digest.total(bytes[0]))
            .discardedBy(tick);
    tick.run();
    return trial;
  }
}
