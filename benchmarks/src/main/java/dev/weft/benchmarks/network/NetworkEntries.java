package dev.weft.benchmarks.network;

import dev.weft.Lookup;
import dev.weft.benchmarks.weft.ServerWorld;
import dev.weft.benchmarks.weft.ServerWorld.Spot;
import dev.weft.benchmarks.workload.Entry;
import dev.weft.benchmarks.workload.Trial;
import dev.weft.benchmarks.workload.Workload;
import java.nio.ByteBuffer;
import java.util.List;

/** The contenders of the replicate row that the release has no part in. */
public final class NetworkEntries {
  private NetworkEntries() {}

  public static List<Entry> all() {
    return List.of(
        new Entry(Workload.REPLICATE, Entry.RAW, NetworkEntries::bareLoop),
        new Entry(
            Workload.REPLICATE,
            Entry.WEFT,
            entities -> new Replication(new ServerWorld(entities), false).trial()),
        new Entry(
            Workload.REPLICATE,
            "weft-sets",
            entities -> new Replication(new ServerWorld(entities), true).trial()),
        new Entry(
            Workload.REPLICATE,
            "weft-large-world",
            entities -> new Replication(new ServerWorld(entities).enlarged(9), false).trial()));
  }

  /** Copies each visible entity's handle and place into a buffer. It is told who sees what. */
  private static Trial bareLoop(int entities) {
    ServerWorld server = new ServerWorld(entities);
    Lookup<Spot> spots = server.world.lookup(Spot.class);
    ByteBuffer packet = ByteBuffer.allocate(1 << 16);
    long[][][] views = {server.views()};
    return Trial.of(
            () -> {
              for (long[] view : views[0]) {
                packet.clear();
                for (long handle : view) {
                  Spot spot = spots.get(handle);
                  packet.putInt((int) handle).putFloat(spot.x()).putFloat(spot.y());
                }
              }
            },
            digest -> digest.total(packet.position()))
        .discardedBy(
            () -> {
              server.tick();
              views[0] = server.views();
            });
  }
}
