package dev.weft.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weft.App;
import dev.weft.WeftException;
import dev.weft.World;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.zip.CRC32;

/** A server and clients, joined by a seeded network that loses, repeats and reorders packets. */
final class Network {
  @SuppressWarnings("ArrayRecordComponent")
  private record Flight(long due, long order, int client, boolean toServer, byte[] bytes) {}

  /** A client with its app. Its address is its position in the list. */
  record Peer(App app, NetClient client) {
    World world() {
      return app.world();
    }
  }

  final App app = new App();
  final World world = app.world();
  final Protocol protocol;
  final NetServer<Integer> server;
  final List<Peer> peers = new ArrayList<>();

  /** The chance of a loss, and that of a repeat. */
  double loss;

  double repeats;

  /** A packet takes so many steps, and up to so many more. */
  int delay = 1;

  int jitter;

  /** Clients that neither run nor receive. */
  final Set<Integer> silent = new HashSet<>();

  /** See each packet as it is sent, with the client's address. */
  BiConsumer<Integer, byte[]> fromServer = (client, bytes) -> {};

  BiConsumer<Integer, byte[]> fromClient = (client, bytes) -> {};

  /** Runs for each client between its update and its step. */
  Consumer<Peer> play = peer -> {};

  private final Random random;
  private final Consumer<App> setUp;
  private final PriorityQueue<Flight> flights =
      new PriorityQueue<>(Comparator.comparingLong(Flight::due).thenComparingLong(Flight::order));
  private long now;
  private long order;

  /** {@code setUp} is given the server's app and each client's. */
  Network(Protocol protocol, long seed, Consumer<App> setUp) {
    this.protocol = protocol;
    this.setUp = setUp;
    random = new Random(seed);
    setUp.accept(app);
    server = new NetServer<>(app, protocol);
  }

  Network(Protocol protocol) {
    this(protocol, 1, app -> {});
  }

  Peer join() {
    return join(protocol);
  }

  Peer join(Protocol its) {
    App own = new App();
    setUp.accept(own);
    peers.add(new Peer(own, new NetClient(own, its)));
    return peers.get(peers.size() - 1);
  }

  /** Joins, and runs until both sides know. */
  Peer connect() {
    Peer peer = join();
    for (int i = 0; i < 1_000 && peer.client().status() != NetClient.Status.CONNECTED; i++) {
      step(1);
    }
    assertThat(peer.client().status()).isEqualTo(NetClient.Status.CONNECTED);
    return peer;
  }

  Peer connectSeeingAll() {
    Peer peer = connect();
    connectionOf(peer).seeAll();
    return peer;
  }

  Connection<Integer> connectionOf(Peer peer) {
    return server.connections().stream()
        .filter(one -> one.address() == peers.indexOf(peer))
        .findAny()
        .orElseThrow();
  }

  void step(int steps) {
    for (int i = 0; i < steps; i++) {
      now++;
      while (!flights.isEmpty() && flights.peek().due() <= now) {
        deliver(flights.remove());
      }
      app.step(1);
      server.send((client, packet) -> post(client, false, packet));
      for (int client = 0; client < peers.size(); client++) {
        if (!silent.contains(client)) {
          run(client);
        }
      }
    }
  }

  private void run(int address) {
    Peer peer = peers.get(address);
    peer.client().update();
    play.accept(peer);
    peer.app().step(1);
    peer.client().send(packet -> post(address, true, packet));
  }

  private void deliver(Flight flight) {
    if (flight.toServer()) {
      server.receive(flight.client(), ByteBuffer.wrap(flight.bytes()));
    } else if (flight.client() < peers.size() && !silent.contains(flight.client())) {
      peers.get(flight.client()).client().receive(ByteBuffer.wrap(flight.bytes()));
    }
  }

  static byte[] bytes(ByteBuffer packet) {
    byte[] bytes = new byte[packet.remaining()];
    packet.get(bytes);
    return bytes;
  }

  private void post(int client, boolean toServer, ByteBuffer packet) {
    byte[] bytes = bytes(packet);
    assertThat(bytes.length).isLessThanOrEqualTo(protocol.schema.packetBytes);
    (toServer ? fromClient : fromServer).accept(client, bytes);
    for (int copies = random.nextDouble() < repeats ? 2 : 1; copies > 0; copies--) {
      if (random.nextDouble() >= loss) {
        flights.add(
            new Flight(now + delay + random.nextInt(jitter + 1), order++, client, toServer, bytes));
      }
    }
  }

  /** Gives changed bytes the checksum that they need. */
  static ByteBuffer resealed(byte[] bytes) {
    ByteBuffer packet = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    if (bytes.length >= 4) {
      CRC32 checksum = new CRC32();
      checksum.update(bytes, 0, bytes.length - 4);
      packet.putInt(bytes.length - 4, (int) checksum.getValue());
    }
    return packet;
  }

  static void refused(String code, Runnable action) {
    assertThatThrownBy(action::run)
        .isInstanceOf(WeftException.class)
        .hasMessageStartingWith("[" + code + "]");
  }
}
