package dev.weft.net;

import static dev.weft.internal.spi.Arguments.given;

import dev.weft.App;
import dev.weft.Entity;
import dev.weft.Phase;
import dev.weft.Systems;
import dev.weft.Transient;
import dev.weft.WeftException;
import dev.weft.World;
import dev.weft.internal.spi.Failures;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.Unmodifiable;
import dev.weft.internal.spi.WorldAccess;
import dev.weft.net.Traffic.Drop;
import dev.weft.net.internal.receive.RemoteWorld;
import dev.weft.net.internal.receive.Twins;
import dev.weft.net.internal.receive.WorldWriter;
import dev.weft.net.internal.schema.MessageTypes;
import dev.weft.net.internal.schema.Schema;
import dev.weft.net.internal.wire.Bits;
import dev.weft.net.internal.wire.InputFrames;
import dev.weft.net.internal.wire.Malformed;
import dev.weft.net.internal.wire.Messages;
import dev.weft.net.internal.wire.Packets;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Keeps an app's world in step with a {@link NetServer}'s. In each frame, give it the packets that
 * have arrived, call {@link #update}, set the inputs, run the app's frame, and have it send.
 *
 * <p>While it {@linkplain Owner owns} an entity, and the protocol has inputs, it predicts: the app
 * runs ahead of the server, and each update rolls the whole world back and runs those steps again.
 * What was done to the world outside any step is then lost, unless it is {@link Transient} or was
 * done through {@link #runConfirmed}. Both apps must have the same rate of steps.
 *
 * <p>Use it on the app's thread, between frames. It has no transport, clock or thread of its own.
 */
public final class NetClient {
  /** How far a client has come. */
  public enum Status {
    /** It is greeting the server. It starts so, and comes back here after ten silent seconds. */
    CONNECTING,
    /** It gets state. */
    CONNECTED,
    /** It was closed, on either side, or refused. Only {@link #reconnect} goes on from here. */
    CLOSED
  }

  private final App app;
  private final World world;
  private final Schema schema;
  private final Packets packets;
  private final Traffic traffic = new Traffic(null);
  private final RemoteWorld remote;
  private final Twins twins;
  private final Failures failure = new Failures();
  private final WorldWriter writer;
  private final Prediction prediction;
  private final ClientInputs inputs;
  private final SmoothedOffset serverClock = new SmoothedOffset();
  private final Map<Class<?>, Consumer<Object>> handlers = new HashMap<>();
  private final ArrayDeque<Consumer<World>> actions = new ArrayDeque<>();
  private ServerLink link;
  private Runnable onConnect = () -> {};
  private double interpolationDelay = 3;

  /** Makes an app a client, and adds the system that sets its inputs before each fixed step. */
  public NetClient(App app, Protocol protocol) {
    this.app = given(app, "app");
    world = app.world();
    schema = given(protocol, "protocol").schema;
    packets = new Packets(schema.packetBytes);
    remote = new RemoteWorld(schema, Owner.class);
    twins = new Twins(remote);
    writer =
        new WorldWriter(
            world, remote, twins, LocalOnly.class, () -> traffic.drop(Drop.MALFORMED), failure);
    prediction = new Prediction(app, writer);
    inputs = new ClientInputs(world, schema.inputs, twins);
    link = new ServerLink(schema, packets, remote, prediction, traffic);
    app.add(
        Phase.before(Phase.FIXED, "net-before"),
        Systems.exclusive("NetClient.inputs", unused -> beginStep()));
    app.add(
        Phase.after(Phase.FIXED, "net-after"),
        Systems.exclusive("NetClient.changes", unused -> noteChanges(true)));
  }

  // With no rollback to tell them apart, what a step spawns is noted as it happens.
  private void noteChanges(boolean byStep) {
    if (!prediction.isRunning() && !prediction.replaying && link.status == Status.CONNECTED) {
      writer.poll(byStep);
    }
  }

  private void beginStep() {
    noteChanges(false);
    prediction.steps += prediction.replaying ? 0 : 1;
    if (prediction.isRunning()) {
      inputs.beginStep(app.time().tick(), prediction.replaying);
    }
  }

  /**
   * Takes the remaining bytes of a buffer as one packet, and leaves the buffer and the world as
   * they are. What is wrong is dropped and {@linkplain Traffic#dropped counted}.
   */
  public void receive(ByteBuffer packet) {
    link.receive(given(packet, "packet"));
  }

  /**
   * Puts what has been received into the world, as ordinary changes, and runs the handlers of
   * events. While the client predicts, it also rolls back, runs the steps again and adjusts the
   * app's tick. What your handlers and observers throw comes out once all that is done.
   *
   * @throws WeftException {@code protocol-mismatch} or {@code server-full}, once; {@code
   *     app-running}
   */
  public void update() {
    WorldAccess.of(world).require(app).requireIdle("update a client");
    WeftException refusal = link.refusal;
    if (refusal != null) {
      link.refusal = null;
      throw refusal;
    }
    if (link.status != Status.CLOSED
        && prediction.steps - link.heardAt > app.time().stepsFor(Packets.TIMEOUT_SECONDS)) {
      reconnect();
    }
    if (link.hasNews && link.status == Status.CONNECTED) {
      serverClock.add((double) (remote.tick() - prediction.steps));
    }
    if (link.hasNews || (!actions.isEmpty() && link.status != Status.CLOSED)) {
      link.hasNews = false;
      app.start();
      prediction.reconcile(remote.tick(), this::whenConfirmed);
    }
    if (link.status == Status.CLOSED) {
      prediction.stop();
      runActions();
    }
    failure.throwIfAny();
  }

  private boolean whenConfirmed() {
    inputs.prune();
    if (link.status == Status.CONNECTED && !link.announced) {
      link.announced = true;
      failure.attempt(onConnect);
    }
    for (Bits bits; (bits = link.messages.poll()) != null; ) {
      MessageTypes.Message event;
      try {
        event = schema.toClients.decode(bits, twins::toLocal);
      } catch (Malformed malformed) {
        traffic.drop(Drop.MALFORMED);
        continue;
      }
      failure.attempt(
          () -> handlers.getOrDefault(event.type(), unheard -> {}).accept(event.value()));
    }
    runActions();
    return !schema.inputs.isEmpty() && !owned().isEmpty();
  }

  private void runActions() {
    for (int left = actions.size(); left > 0; left--) {
      failure.attempt(() -> actions.remove().accept(world));
    }
  }

  /**
   * Hands the next packet, if there is one, to a transport. Call it about once a step. The buffer
   * is used again, so the transport must send or copy it at once.
   */
  public void send(Consumer<ByteBuffer> transport) {
    given(transport, "transport");
    ByteBuffer packet =
        link.next(inputs.frames, prediction.isRunning() ? app.time().tick() - 1 : -1);
    if (packet != null) {
      traffic.sent(packet.remaining(), 0);
      transport.accept(packet);
    }
  }

  /**
   * Sets an input of an entity that it owns, for the next step and until it is set again. It
   * becomes a component of that entity before the same step here and on the server.
   *
   * @throws WeftException {@code not-in-protocol}, {@code not-owner} or {@code unsendable-value}
   */
  public void input(Entity entity, Object input) {
    inputs.set(given(entity, "entity"), given(input, "input"));
  }

  /**
   * Queues an event for the server. What a session has not delivered is lost with it. In a step
   * that is run again, this does nothing.
   *
   * @throws WeftException {@code not-in-protocol}, {@code unsendable-value}, or {@code
   *     too-many-events} with 4,096 reliable ones unacknowledged
   */
  public void sendEvent(Object event) {
    Bits bits = schema.toServer.encode(given(event, "event"), twins::toSource);
    if (!prediction.replaying && !link.messages.offer(bits, schema.toServer.isReliable(event))) {
      throw new WeftException(
          "too-many-events",
          Messages.BACKLOG
              + " reliable events are waiting for the server, and this one was not added.",
          "Send fewer, or wait until the client is connected.");
    }
  }

  /**
   * Adds a handler for a type of event from the server. {@link #update} runs it once, as it does
   * the actions of {@link #runConfirmed}.
   *
   * @throws WeftException {@code not-in-protocol}
   */
  public <E> NetClient on(Class<E> type, Consumer<? super E> handler) {
    schema.toClients.requireListed(given(type, "type"));
    given(handler, "handler");
    handlers.merge(type, event -> handler.accept(type.cast(event)), Consumer::andThen);
    return this;
  }

  /**
   * Adds an action for the start of each session, which {@link #update} runs before any handler.
   */
  public NetClient onConnect(Runnable action) {
    given(action, "action");
    Runnable earlier = onConnect;
    onConnect =
        () -> {
          earlier.run();
          action.run();
        };
    return this;
  }

  /** Returns whether the app is running a step again. Any of its systems may ask. */
  public boolean isReplaying() {
    return prediction.replaying;
  }

  /**
   * Has the next update run an action on the world as the server confirmed it, so that it lasts.
   */
  public void runConfirmed(Consumer<World> action) {
    actions.add(given(action, "action"));
  }

  /** Returns the entities here that it owns, disabled ones too. */
  public List<Entity> owned() {
    return world.query(Owner.class).includeDisabled().entities().stream()
        .filter(twins::isOwned)
        .collect(Unmodifiable.list());
  }

  /**
   * Returns a component as it should be drawn. For another's entity, its floats and doubles lie
   * between two of the server's values, a few steps in the past. For any other, this returns {@code
   * current}. One system at a time may call it.
   *
   * @throws WeftException {@code not-in-protocol}
   */
  public <T> T interpolated(Entity entity, Class<T> type, T current) {
    given(current, "current");
    double tick =
        (double) prediction.steps + app.time().alpha() + serverClock.value() - interpolationDelay;
    Object shown =
        twins.interpolated(
            given(entity, "entity"), schema.requireComponent(given(type, "type")), tick);
    return shown == null ? current : type.cast(shown);
  }

  /**
   * Sets how many steps behind the newest packets others are drawn; 3 by default, and at most 30.
   * It should span the gap that two lost packets leave.
   *
   * @throws WeftException {@code bad-setting}
   */
  public NetClient interpolationDelay(double steps) {
    if (!(steps >= 0 && steps <= 30)) {
      throw new WeftException(
          "bad-setting",
          "The delay of interpolation cannot be " + steps + " steps.",
          "Give from 0 to 30.");
    }
    interpolationDelay = steps;
    return this;
  }

  /** Returns the entity here that stands for one of the server's. */
  public Optional<Entity> local(Entity source) {
    return Optional.ofNullable(twins.local(given(source, "source").toLong()));
  }

  /** Returns the server's entity that one here stands for. */
  public Optional<Entity> source(Entity local) {
    return Optional.ofNullable(Handles.unpack(twins.source(given(local, "local"))));
  }

  /** Returns how far it has come. */
  public Status status() {
    return link.status;
  }

  /** Returns its {@link Connection#id} on the server, or 0 until it is connected. */
  public int id() {
    return remote.client();
  }

  /** Returns how many steps the server had run when it sent the newest packet. */
  public long serverTick() {
    return remote.tick();
  }

  /** Returns how many updates have shown a predicted write, spawn or despawn to be wrong. */
  public long corrections() {
    return prediction.corrections;
  }

  /** Returns what has passed through it, in all its sessions. */
  public Traffic traffic() {
    return traffic;
  }

  /** Starts a new session, with a new id. The next update despawns what the last one brought. */
  public void reconnect() {
    remote.clear();
    inputs.frames = new InputFrames();
    link = new ServerLink(schema, packets, remote, prediction, traffic);
    link.hasNews = true;
  }

  /** Ends the session. The next few sendings tell the server. The world keeps its entities. */
  public void close() {
    link.close();
  }
}
