package dev.weft.benchmarks.network;

import dev.weft.App;
import dev.weft.Entity;
import dev.weft.Space;
import dev.weft.benchmarks.weft.ServerWorld;
import dev.weft.benchmarks.weft.ServerWorld.Spot;
import dev.weft.benchmarks.weft.ServerWorld.Wounds;
import dev.weft.benchmarks.workload.Trial;
import dev.weft.net.Connection;
import dev.weft.net.NetClient;
import dev.weft.net.NetServer;
import dev.weft.net.Protocol;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A server and its clients. Timed are the reading of the clients' packets, the finding of what each
 * sees through the space, and the writing of its packet into a buffer.
 */
final class Replication {
  /** Enough for every client to connect and to acknowledge all that it sees. */
  private static final int SETTLING_TICKS = 20;

  private static final Protocol PROTOCOL =
      Protocol.builder()
          .replicate(Spot.class, Wounds.class)
          .quantise(Spot.class, 0, ServerWorld.SIDE, 1 / 16.0)
          .build();

  /** A client, with its last packet in each direction. It is its own address. */
  static final class Peer {
    final App app = new App();
    final NetClient client = new NetClient(app, PROTOCOL);
    final ByteBuffer up = ByteBuffer.allocate(1_200).limit(0);
    final ByteBuffer down = ByteBuffer.allocate(1_200).limit(0);
    long[] view = {};
  }

  final List<Peer> peers = new ArrayList<>();
  final NetServer<Peer> server;
  private final boolean bySets;
  private final ServerWorld host;

  /** With {@code bySets} it is told who sees what, untimed, as the delta writers are. */
  Replication(ServerWorld host, boolean bySets) {
    this.bySets = bySets;
    this.host = host;
    host.world.register(Spot.class).spatial(ServerWorld.SIGHT / 4);
    Space<Spot> space = host.world.space(Spot.class);
    server = new NetServer<>(host.app, PROTOCOL);
    if (!bySets) {
      server.onConnect(
          connection ->
              connection.seeAround(
                  space, host.centres.get(peers.indexOf(connection.address())), ServerWorld.SIGHT));
    }
    host.centres.forEach(centre -> peers.add(new Peer()));
    for (int i = 0; i < SETTLING_TICKS; i++) {
      serve();
      runClients();
      tick();
    }
  }

  Trial trial() {
    return Trial.of(this::serve, digest -> digest.total(server.traffic().bytesSent()))
        .discardedBy(
            () -> {
              runClients();
              tick();
            });
  }

  private void tick() {
    host.tick();
    long[][] views = bySets ? host.views() : new long[0][];
    for (Connection<Peer> connection :
        bySets ? server.connections() : List.<Connection<Peer>>of()) {
      Peer peer = connection.address();
      Arrays.stream(peer.view).mapToObj(Entity::fromLong).forEach(connection::stopShowing);
      peer.view = views[peers.indexOf(peer)];
      Arrays.stream(peer.view).mapToObj(Entity::fromLong).forEach(connection::show);
    }
  }

  void serve() {
    for (int i = 0; i < peers.size(); i++) {
      server.receive(peers.get(i), peers.get(i).up);
    }
    server.send((peer, packet) -> peer.down.clear().put(packet).flip());
  }

  /** A client acknowledges a packet whether or not it has put it into its world. */
  void runClients() {
    for (Peer peer : peers) {
      peer.client.receive(peer.down);
      peer.client.send(packet -> peer.up.clear().put(packet).flip());
    }
  }
}
