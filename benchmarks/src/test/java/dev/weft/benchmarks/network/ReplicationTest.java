package dev.weft.benchmarks.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.weft.Entity;
import dev.weft.World;
import dev.weft.benchmarks.weft.ServerWorld;
import dev.weft.benchmarks.weft.ServerWorld.Spot;
import dev.weft.benchmarks.weft.ServerWorld.Wounds;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplicationTest {
  @ParameterizedTest
  @CsvSource({"0, false", "0, true", "9, false"})
  void eachClientGetsAllThatTheOtherContendersAreToldItSees(int enlarged, boolean bySets) {
    ServerWorld host = new ServerWorld(10_000).enlarged(enlarged);
    Replication replication = new Replication(host, bySets);
    replication.serve();
    replication.runClients();
    long[][] views = host.views();
    for (int i = 0; i < views.length; i++) {
      Replication.Peer peer = replication.peers.get(i);
      peer.client.update();
      World world = peer.app.world();
      assertThat(world.entityCount()).isPositive().isEqualTo(views[i].length);
      for (long handle : views[i]) {
        Entity source = Entity.fromLong(handle);
        Entity local = peer.client.local(source).orElseThrow();
        assertThat(world.get(local, Wounds.class)).isEqualTo(host.world.get(source, Wounds.class));
        assertThat(world.get(local, Spot.class).x())
            .isCloseTo(host.world.get(source, Spot.class).x(), within(0.04f));
      }
    }
  }
}
