package dev.weft.net;

import static dev.weft.internal.spi.Arguments.given;

import dev.weft.App;
import dev.weft.Phase;
import dev.weft.Systems;
import dev.weft.WeftException;
import dev.weft.World;
import dev.weft.internal.spi.Failures;
import dev.weft.internal.spi.TypeReader;
import dev.weft.internal.spi.Unmodifiable;
import dev.weft.internal.spi.WorldAccess;
import dev.weft.net.internal.schema.Schema;
import dev.weft.net.internal.send.StateWriter;
import dev.weft.net.internal.send.WorldEncoder;
import dev.weft.net.internal.wire.BitWriter;
import dev.weft.net.internal.wire.Bits;
import dev.weft.net.internal.wire.Packets;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.LongUnaryOperator;

/**
 * Replicates an app's world to any number of {@link NetClient}s. Give it each packet that arrives,
 * run a frame, and have it send. It has no transport, clock or thread of its own.
 *
 * <p>Use it on the app's thread, between frames. It trusts nothing that it receives: what is wrong
 * is dropped and {@linkplain Traffic#dropped counted}. Authentication and encryption belong to the
 * transport.
 *
 * @param <A> the transport's type of address, which must have {@code equals} and {@code hashCode}
 */
public final class NetServer<A> {
  private final App app;
  private final WorldAccess access;
  private final Schema schema;
  private final Packets packets;
  private final Traffic traffic = new Traffic(null);
  private final Failures failure = new Failures();
  private final Sessions<A> sessions;
  final WorldEncoder encoder;
  private final StateWriter states;

  /**
   * Serves an app, and adds the system that sets clients' inputs before each fixed step. An app has
   * one server; for several transports, give it a type of address that covers them all.
   *
   * @throws WeftException {@code not-a-component}, or {@code duplicate-system} for a second server
   */
  public NetServer(App app, Protocol protocol) {
    this.app = given(app, "app");
    World world = app.world();
    access = WorldAccess.of(world);
    schema = given(protocol, "protocol").schema;
    packets = new Packets(schema.packetBytes);
    sessions = new Sessions<>(app, schema, packets, traffic, failure);
    encoder =
        new WorldEncoder(world, schema, Owner.class, owner -> ((Owner) owner).client(), failure);
    TypeReader priorities = access.reader(SendPriority.class);
    states =
        new StateWriter(
            encoder,
            entity ->
                priorities.find(entity) instanceof SendPriority priority ? priority.weight() : 1);
    app.add(
        Phase.before(Phase.FIXED, "net-before"),
        Systems.exclusive("NetServer.inputs", unused -> sessions.beginStep()));
  }

  /**
   * Sets the most clients at a time; 1,024 by default. Further ones are refused.
   *
   * @throws WeftException {@code bad-setting}
   */
  public NetServer<A> maxClients(int count) {
    if (count < 0) {
      throw new WeftException(
          "bad-setting", "A server cannot have " + count + " clients.", "Give 0 or more.");
    }
    sessions.maxClients = count;
    return this;
  }

  /**
   * Sets how many bytes of events a client may send for each of the server's sendings; 64 by
   * default. It may save up 64 times that. Further events wait, and too many unreliable ones are
   * dropped.
   *
   * @throws WeftException {@code bad-setting}
   */
  public NetServer<A> maxEventBytes(int bytes) {
    if (bytes < 1) {
      throw new WeftException(
          "bad-setting",
          "A client cannot be held to " + bytes + " bytes of events.",
          "Give 1 or more.");
    }
    sessions.eventBytes = bytes;
    return this;
  }

  /** Adds an action for each new connection, which {@link #receive} runs. */
  public NetServer<A> onConnect(Consumer<? super Connection<A>> action) {
    given(action, "action");
    sessions.onConnect = sessions.onConnect.andThen(action);
    return this;
  }

  /**
   * Adds an action for each connection that ends: it was closed on either side, its address
   * connected anew, or it was silent for ten simulated seconds. What it owned stays until you
   * despawn it.
   */
  public NetServer<A> onDisconnect(Consumer<? super Connection<A>> action) {
    given(action, "action");
    sessions.onDisconnect = sessions.onDisconnect.andThen(action);
    return this;
  }

  /**
   * Adds a handler for a type of event from clients, which {@link #receive} runs. An event is only
   * what a client says: it may name any entity, and any of its references may be null.
   *
   * @throws WeftException {@code not-in-protocol}
   */
  public <E> NetServer<A> on(Class<E> type, BiConsumer<? super Connection<A>, ? super E> handler) {
    schema.toServer.requireListed(given(type, "type"));
    given(handler, "handler");
    sessions.handlers.merge(
        type, (from, event) -> handler.accept(from, type.cast(event)), BiConsumer::andThen);
    return this;
  }

  /**
   * Takes the remaining bytes of a buffer as one packet, and leaves the buffer as it is. It throws
   * nothing for any bytes, but for what your own actions throw.
   *
   * @throws WeftException {@code app-running}
   */
  public void receive(A from, ByteBuffer packet) {
    given(from, "from");
    given(packet, "packet");
    access.require(app).requireIdle("receive a packet");
    sessions.receive(from, packet);
    failure.throwIfAny();
  }

  /**
   * Hands one packet for each client to a transport. Call it after each step, or less often. The
   * buffer is used again, so the transport must send or copy it at once. What it throws for one
   * client comes out after the others have theirs.
   *
   * @throws WeftException {@code app-running}; {@code unsendable-value}, once and after all else
   *     has been sent, for an entity that clients cannot get until it is mended
   */
  public void send(BiConsumer<? super A, ByteBuffer> transport) {
    given(transport, "transport");
    access.require(app).requireIdle("send packets");
    BiConsumer<A, ByteBuffer> guarded =
        (to, packet) -> {
          try {
            transport.accept(to, packet);
          } catch (Exception refusal) {
            failure.add(refusal);
          }
        };
    sessions.beginSending(guarded);
    List<Connection<A>> all = sessions.connections;
    boolean restarted = encoder.beginRound();
    for (int i = 0; i < all.size(); i++) {
      if (restarted) {
        all.get(i).view.restart();
      }
      all.get(i).interest.gather(encoder);
    }
    for (int slot = encoder.nextOwned(0); slot >= 0; slot = encoder.nextOwned(slot + 1)) {
      Connection<A> owner = sessions.withId(encoder.ownerAt(slot));
      if (owner != null) {
        owner.interest.add(slot, encoder);
      }
    }
    encoder.encode();
    for (int i = 0; i < all.size(); i++) {
      guarded.accept(all.get(i).address(), write(all.get(i)));
    }
    failure.throwIfAny();
  }

  private ByteBuffer write(Connection<A> to) {
    BitWriter out = packets.begin(Packets.STATE);
    out.write(to.offer.secret(), Long.SIZE);
    to.acks.writeHead(out);
    to.messages.write(out, to.acks, to.crowdedOut);
    out.number(to.id());
    out.number(app.time().tick());
    int waiting = states.write(out, to.view, to.interest, to.acks.sent(), packets.room());
    to.crowdedOut = waiting < 0;

    ByteBuffer packet = packets.finish();
    to.traffic().sent(packet.remaining(), Math.abs(waiting));
    return packet;
  }

  /**
   * Queues an event for every client, as {@link Connection#sendEvent} does for one.
   *
   * @throws WeftException {@code not-in-protocol} or {@code unsendable-value}
   */
  public void broadcastEvent(Object event) {
    Bits bits = schema.toClients.encode(given(event, "event"), LongUnaryOperator.identity());
    boolean reliable = schema.toClients.isReliable(event);
    sessions.connections.forEach(connection -> connection.queue(bits, reliable));
  }

  /** Returns a copy of the list of open connections, oldest first. */
  public List<Connection<A>> connections() {
    return sessions.connections.stream().filter(Connection::isOpen).collect(Unmodifiable.list());
  }

  /** Returns what has passed through the server, from strangers too. */
  public Traffic traffic() {
    return traffic;
  }
}
