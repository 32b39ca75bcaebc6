package dev.weft.net;

import dev.weft.App;
import dev.weft.internal.spi.Failures;
import dev.weft.internal.spi.WorldAccess;
import dev.weft.net.Traffic.Drop;
import dev.weft.net.internal.schema.MessageTypes;
import dev.weft.net.internal.schema.Schema;
import dev.weft.net.internal.wire.BitReader;
import dev.weft.net.internal.wire.Bits;
import dev.weft.net.internal.wire.Malformed;
import dev.weft.net.internal.wire.Packets;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A server's connections, and all that it does with what they send. */
final class Sessions<A> {
  /** The most packets that are taken from one client between two sendings. */
  private static final int MOST_PACKETS = 64;

  /** A client may save up the events of so many sendings. */
  private static final int BURST = 64;

  /** In the order of their ids. */
  final List<Connection<A>> connections = new ArrayList<>();

  final Map<Class<?>, BiConsumer<Connection<A>, Object>> handlers = new HashMap<>();
  Consumer<Connection<A>> onConnect = connection -> {};
  Consumer<Connection<A>> onDisconnect = connection -> {};
  int maxClients = 1_024;
  int eventBytes = 64;

  private final App app;
  private final Schema schema;
  private final Packets packets;
  private final Traffic traffic;
  private final ServerInputs inputs;
  private final Failures failure;
  private final Handshakes<A> handshakes = new Handshakes<>();
  private final Map<A, Connection<A>> byAddress = new HashMap<>();
  private final WorldAccess access;
  private long replacements;
  private int lastId;

  Sessions(App app, Schema schema, Packets packets, Traffic traffic, Failures failure) {
    this.failure = failure;
    this.app = app;
    this.schema = schema;
    this.packets = packets;
    this.traffic = traffic;
    access = WorldAccess.of(app.world());
    inputs = new ServerInputs(app.world(), schema.inputs);
  }

  @Nullable Connection<A> withId(int id) {
    int low = 0;
    int high = connections.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (connections.get(middle).id() < id) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low < connections.size() && connections.get(low).id() == id
        ? connections.get(low)
        : null;
  }

  void receive(A from, ByteBuffer packet) {
    Connection<A> known = byAddress.get(from);
    Traffic counts = known == null ? traffic : known.traffic();
    if (packets.isOversized(packet)) {
      counts.drop(Drop.OVERSIZED);
      return;
    }
    try {
      BitReader in = packets.open(packet);
      int kind = (int) in.read(Byte.SIZE);
      Malformed.unless(kind == Packets.HELLO || kind == Packets.INPUT || kind == Packets.GOODBYE);
      Drop drop =
          kind == Packets.HELLO
              ? greet(from, in)
              : readInSession(from, kind, in, packet.remaining());
      if (drop != null) {
        counts.drop(drop);
      } else if (kind == Packets.HELLO) {
        traffic.received(packet.remaining());
      }
    } catch (Malformed malformed) {
      counts.drop(Drop.MALFORMED);
    }
  }

  private @Nullable Drop greet(A from, BitReader in) {
    long version = in.read(Byte.SIZE);
    long nonce = in.read(Long.SIZE);
    long fingerprint = in.read(Long.SIZE);
    if (!handshakes.canAnswer(from)) {
      return Drop.TOO_FREQUENT;
    }
    int reason = reasonToRefuse(from, version, fingerprint);
    if (reason != 0) {
      handshakes.refuse(from, nonce, reason);
      return Drop.REFUSED;
    }
    handshakes.welcome(from, nonce);
    return null;
  }

  /** It is 0 if there is none. */
  private int reasonToRefuse(A from, long version, long fingerprint) {
    if (version != Packets.VERSION) {
      return Packets.OTHER_VERSION;
    }
    if (fingerprint != schema.fingerprint) {
      return Packets.OTHER_TYPES;
    }
    return isFull(from) ? Packets.FULL : 0;
  }

  private boolean isFull(A address) {
    return connections.size() >= maxClients && !byAddress.containsKey(address);
  }

  private @Nullable Drop readInSession(A from, int kind, BitReader in, int bytes) {
    long secret = in.read(Long.SIZE);
    Connection<A> connection = byAddress.get(from);
    if (connection == null || connection.offer.secret() != secret) {
      Handshakes.Offer<A> offer = kind == Packets.INPUT ? handshakes.redeem(from, secret) : null;
      if (offer == null || (connection != null && offer.serial() < connection.offer.serial())) {
        return Drop.FORGED;
      }
      if (isFull(from)) {
        handshakes.refuse(from, offer.nonce(), Packets.FULL);
        return Drop.REFUSED;
      }
      connection = open(offer, connection);
    }
    if (kind == Packets.GOODBYE) {
      connection.close();
      connection.traffic().received(bytes);
      return null;
    }
    return read(connection, in, bytes);
  }

  private Connection<A> open(Handshakes.Offer<A> offer, @Nullable Connection<A> replaced) {
    if (replaced != null) {
      remove(replaced);
    }
    Connection<A> connection = new Connection<>(nextId(), offer, app.world(), schema, traffic);
    connection.eventCredit = (long) Byte.SIZE * BURST * eventBytes;
    connections.add(connection);
    byAddress.put(offer.address(), connection);
    failure.attempt(() -> onConnect.accept(connection));
    return connection;
  }

  /** A world that was loaded may name the clients of an earlier server. */
  private int nextId() {
    Set<Integer> named = new HashSet<>();
    app.world()
        .query(Owner.class)
        .includeDisabled()
        .forEach((entity, owner) -> named.add(owner.client()));
    do {
      lastId++;
    } while (named.contains(lastId));
    return lastId;
  }

  private void remove(Connection<A> connection) {
    connection.close();
    connections.remove(connection);
    byAddress.remove(connection.address());
    failure.attempt(() -> inputs.removeLost(connection));
    failure.attempt(() -> onDisconnect.accept(connection));
  }

  private @Nullable Drop read(Connection<A> from, BitReader in, int bytes) {
    if (!from.acks.readHead(in) || !from.isOpen()) {
      return Drop.STALE;
    }
    if (from.recentPackets == MOST_PACKETS) {
      return Drop.TOO_FREQUENT;
    }
    from.recentPackets++;
    from.messages.read(in);
    from.inputs.read(in, schema.inputs.mostBits());
    in.end();
    from.acks.take();
    from.view.acknowledge(from.acks);
    for (int lost = from.messages.take(); lost > 0; lost--) {
      from.traffic().drop(Drop.TOO_FREQUENT);
    }
    from.inputs.take(app.time().tick());
    from.silentSteps = 0;
    from.traffic().received(bytes);
    deliverEvents(from);
    return null;
  }

  private void deliverEvents(Connection<A> from) {
    for (Bits bits;
        from.isOpen() && from.eventCredit > 0 && (bits = from.messages.poll()) != null; ) {
      from.eventCredit -= Math.max(Long.SIZE, bits.size);
      MessageTypes.Message event;
      try {
        event = schema.toServer.decode(bits, LongUnaryOperator.identity());
      } catch (Malformed malformed) {
        from.traffic().drop(Drop.MALFORMED);
        continue;
      }
      failure.attempt(
          () ->
              handlers
                  .getOrDefault(event.type(), (connection, unheard) -> {})
                  .accept(from, event.value()));
    }
  }

  /** Sets the inputs of the step that is about to run. */
  void beginStep() {
    if (replacements != access.replacements()) {
      replacements = access.replacements();
      inputs.adopt(this::withId);
    }
    int timeout = app.time().stepsFor(Packets.TIMEOUT_SECONDS);
    for (int i = 0; i < connections.size(); i++) {
      Connection<A> connection = connections.get(i);
      if (++connection.silentSteps > timeout) {
        connection.close();
      }
      inputs.removeLost(connection);
    }
    for (int i = 0; i < connections.size(); i++) {
      Connection<A> connection = connections.get(i);
      Bits frame = connection.inputs.remove(app.time().tick());
      if (frame != null && connection.isOpen()) {
        inputs.set(connection, frame);
      }
    }
  }

  /** Answers the greetings, ends the connections that are closed, and renews the others' limits. */
  void beginSending(BiConsumer<? super A, ByteBuffer> transport) {
    handshakes.send(packets, transport, traffic);
    for (int i = connections.size() - 1; i >= 0; i--) {
      Connection<A> connection = connections.get(i);
      long gain = (long) Byte.SIZE * eventBytes;
      connection.eventCredit = Math.min(BURST * gain, connection.eventCredit + gain);
      connection.recentPackets = 0;
      if (!connection.isOpen()) {
        packets.begin(Packets.GOODBYE).write(connection.offer.secret(), Long.SIZE);
        ByteBuffer packet = packets.finish();
        connection.traffic().sent(packet.remaining(), 0);
        transport.accept(connection.address(), packet);
        remove(connection);
      }
    }
  }
}
