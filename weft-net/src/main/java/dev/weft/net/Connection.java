package dev.weft.net;

import static dev.weft.internal.spi.Arguments.given;

import dev.weft.Entity;
import dev.weft.Space;
import dev.weft.WeftException;
import dev.weft.World;
import dev.weft.internal.spi.Handles;
import dev.weft.net.internal.schema.Schema;
import dev.weft.net.internal.send.Interest;
import dev.weft.net.internal.send.View;
import dev.weft.net.internal.wire.Acks;
import dev.weft.net.internal.wire.Bits;
import dev.weft.net.internal.wire.InputFrames;
import dev.weft.net.internal.wire.Messages;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.LongUnaryOperator;

/**
 * One client's session with a {@link NetServer}. Use it on the server's thread.
 *
 * <p>The client sees the entities that it {@linkplain Owner owns}, those that it has been
 * {@linkplain #show shown}, and those of its area, which at first is nothing.
 *
 * @param <A> the transport's type of address
 */
public final class Connection<A> {
  final Handshakes.Offer<A> offer;
  final Interest interest = new Interest();
  final View view;
  final Acks acks = new Acks();
  final Messages messages;
  final InputFrames inputs = new InputFrames();

  /** The entities on which its inputs have been set. */
  final Set<Entity> steered = new LinkedHashSet<>();

  /** How many bits of events it may still send. */
  long eventCredit;

  /** Its packets since the last sending, and the steps since its last packet. */
  int recentPackets;

  int silentSteps;

  /** Whether events left no room for any entity in its last packet. */
  boolean crowdedOut;

  private final int id;
  private final World world;
  private final Schema schema;
  private final Traffic traffic;
  private boolean open = true;

  Connection(int id, Handshakes.Offer<A> offer, World world, Schema schema, Traffic total) {
    this.id = id;
    this.offer = offer;
    this.world = world;
    this.schema = schema;
    view = new View(id);
    messages = new Messages(schema.toClients.mostBits());
    traffic = new Traffic(total);
  }

  /**
   * Returns its number, for {@link Owner}. They count from 1. A server uses none twice, and skips
   * those that its world's entities name.
   */
  public int id() {
    return id;
  }

  /** Returns where the client is. */
  public A address() {
    return offer.address();
  }

  /** Makes its area every entity that has a replicated component which is not owner-only. */
  public Connection<A> seeAll() {
    interest.seeAll(true);
    return this;
  }

  /**
   * Makes its area the entities of a space that are within a radius of one, wherever that goes.
   * While the centre is dead or nowhere, the area is empty.
   *
   * @param space one that the server's world gave
   * @throws WeftException {@code bad-coordinate}
   */
  public Connection<A> seeAround(Space<?> space, Entity centre, double radius) {
    given(space, "space").around(given(centre, "centre"), radius).stop();
    interest.seeAround(space, centre, radius);
    return this;
  }

  /** Makes its area nothing. */
  public Connection<A> seeOnlyShown() {
    interest.seeAll(false);
    return this;
  }

  /**
   * Lets it see an entity wherever that is, until {@link #stopShowing} or its despawn.
   *
   * @throws WeftException {@code dead-entity}
   */
  public Connection<A> show(Entity entity) {
    if (!world.isAlive(entity)) {
      throw Handles.dead(entity.toLong(), "show it to a client");
    }
    interest.show(entity.toLong());
    return this;
  }

  /** Undoes {@link #show}. The client still sees the entity if it owns it or has it in its area. */
  public Connection<A> stopShowing(Entity entity) {
    interest.hide(given(entity, "entity").toLong());
    return this;
  }

  /**
   * Queues an event for the client. With 4,096 reliable ones unacknowledged, the connection closes.
   *
   * @throws WeftException {@code not-in-protocol} or {@code unsendable-value}
   */
  public void sendEvent(Object event) {
    queue(
        schema.toClients.encode(given(event, "event"), LongUnaryOperator.identity()),
        schema.toClients.isReliable(event));
  }

  void queue(Bits event, boolean reliable) {
    if (open && !messages.offer(event, reliable)) {
      close();
    }
  }

  /** Returns what has passed through it. */
  public Traffic traffic() {
    return traffic;
  }

  /** Returns whether it has neither been closed nor been lost. */
  public boolean isOpen() {
    return open;
  }

  /**
   * Ends the session. The server's next sending tells the client, and drops the events that are
   * still queued.
   */
  public void close() {
    open = false;
  }

  @Override
  public String toString() {
    return "client " + id + " at " + address();
  }
}
