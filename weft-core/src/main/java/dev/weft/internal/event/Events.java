package dev.weft.internal.event;

import dev.weft.Entity;
import dev.weft.EventReader;
import dev.weft.EventType;
import dev.weft.WeftException;
import dev.weft.internal.spi.WorldData.ChannelKind;
import dev.weft.internal.spi.WorldData.ChannelState;
import dev.weft.internal.spi.WorldData.LiveEvents;
import dev.weft.internal.storage.ComponentType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All of a world's channels.
 *
 * <p>It belongs to the world's thread, but different channels may be published to at once, and a
 * channel that nothing is publishing to may be read by several cursors at once.
 */
public final class Events {
  /** How many events a render queue or an on-demand phase keeps past their normal life. */
  public static final int HOLD_CAP = 65_536;

  private final EventTypes types = new EventTypes();
  private final Map<Class<?>, ObjectChannel<?>> byType = new HashMap<>();
  private final Map<Class<?>, ObjectChannel<Object>> byEventClass = new HashMap<>();
  private final Map<Class<?>, EntityChannel> removals = new HashMap<>();
  private final EntityChannel despawns =
      new EntityChannel(this, ChannelKind.DESPAWNS, Entity.class);

  /** The channels that hold events; a frame's end costs nothing for the others. */
  private final List<Channel<?>> active = new ArrayList<>();

  private long epoch;

  /** Set while steps are simulated again, whose events the host has already had. */
  boolean replaying;

  public void replaying(boolean on) {
    replaying = on;
  }

  /** Declares a type, so that it stands for its subtypes. What is queued stays. */
  public void register(Class<?> type, boolean render) {
    types.declare(type);
    ObjectChannel<?> channel = open(type);
    if (render) {
      channel.markForRendering();
    }
  }

  /** The event types that have been sent, read or declared. */
  public List<Class<?>> types() {
    return List.copyOf(byType.keySet());
  }

  /** The channel that readers of a type read. */
  public <E> Channel<E> channel(Class<E> type) {
    Class<?> sentAs = types.ofNamed(type);
    if (sentAs != type) {
      throw new WeftException(
          "event-type-conflict",
          ComponentType.name(type) + " events are sent as " + ComponentType.name(sentAs) + ".",
          "Read " + ComponentType.name(sentAs) + ", and test each event with instanceof.");
    }
    return open(type);
  }

  /** The channel that events of a named type are sent to. */
  public <E> Channel<E> channelFor(Class<E> type) {
    return open(types.ofNamed(type));
  }

  /** The channel that an event is sent to when no type is named. */
  public Channel<Object> channelOf(Object event) {
    Class<?> eventClass = requireEvent(event).getClass();
    ObjectChannel<Object> channel = byEventClass.get(eventClass);
    if (channel == null) {
      if (event instanceof Class<?> type) {
        throw new WeftException(
            "not-an-event",
            "The class " + ComponentType.name(type) + " was sent as an event.",
            "Send an instance of it.");
      }
      channel = open(types.of(eventClass));
      byEventClass.put(eventClass, channel);
    }
    return channel;
  }

  /** A new buffer for a system that sends a type. */
  public <E> Outbox<E> outbox(Class<E> type) {
    return new Outbox<>(channelFor(type));
  }

  /** The one reader that drains a render event's queue. */
  public <E> EventReader<E> renderQueue(Class<E> type) {
    EventReader<E> queue = ((ObjectChannel<E>) channel(type)).renderReader;
    if (queue == null) {
      throw new WeftException(
          "not-a-render-event",
          ComponentType.name(type) + " is not marked for rendering.",
          "Annotate it with @EventType(render = true), or call world.registerRenderEvent first.");
    }
    return queue;
  }

  /** The channel of entities that lost a component. */
  public EntityChannel removals(Class<?> componentType) {
    return removals.computeIfAbsent(
        componentType, type -> new EntityChannel(this, ChannelKind.REMOVALS, type));
  }

  /** The channel of entities that were despawned. */
  public EntityChannel despawns() {
    return despawns;
  }

  /** How many frames have ended. */
  public long epoch() {
    return epoch;
  }

  /** Ends a frame, and with it the life of the events that nothing holds. */
  public void endFrame() {
    epoch++;
    for (int i = active.size() - 1; i >= 0; i--) {
      if (!active.get(i).endFrame()) {
        active.set(i, active.get(active.size() - 1));
        active.remove(active.size() - 1);
      }
    }
  }

  /** Gives back the room that a burst of events took. */
  public void trim() {
    all().forEach(Channel::trim);
  }

  /** Captures every live event. */
  public LiveEvents capture() {
    List<ChannelState> states = new ArrayList<>();
    for (Channel<?> channel : all()) {
      if (channel.size() > 0) {
        states.add(channel.capture());
      }
    }
    states.sort(Comparator.comparing(ChannelState::kind).thenComparing(s -> s.type().getName()));
    return new LiveEvents(epoch, List.copyOf(states));
  }

  /**
   * Replaces every live event. Channels, cursors and outboxes stay valid, and a cursor that is not
   * itself restored goes on from the oldest restored event.
   */
  public void restore(LiveEvents state) {
    all().forEach(Channel::clear);
    epoch = state.epoch();
    state.channels().forEach(saved -> source(saved).restore(saved));
  }

  /**
   * How many of a captured channel's newest events some system that does not draw has yet to read.
   */
  public int unread(ChannelState state) {
    return source(state).holders.stream()
        .mapToInt(ReadPosition::unreadBySimulation)
        .max()
        .orElse(0);
  }

  /** Refuses a null event. */
  public static <E> E requireEvent(@Nullable E event) {
    if (event == null) {
      throw new WeftException(
          "not-an-event", "Null was sent as an event.", "Send a value; an empty record will do.");
    }
    return event;
  }

  synchronized void activate(Channel<?> channel) {
    active.add(channel);
  }

  @SuppressWarnings("unchecked") // Callers pass the type that E's events resolve to.
  <E> ObjectChannel<E> open(Class<?> type) {
    ObjectChannel<?> channel = byType.get(type);
    if (channel == null) {
      channel = new ObjectChannel<>(this, type);
      EventType annotation = type.getAnnotation(EventType.class);
      if (annotation != null && annotation.render()) {
        channel.markForRendering();
      }
      byType.put(type, channel);
    }
    return (ObjectChannel<E>) channel;
  }

  private Channel<?> source(ChannelState state) {
    return switch (state.kind()) {
      case EVENTS -> open(state.type());
      case REMOVALS -> removals(state.type());
      case DESPAWNS -> despawns;
    };
  }

  private List<Channel<?>> all() {
    List<Channel<?>> all = new ArrayList<>(byType.values());
    all.addAll(removals.values());
    all.add(despawns);
    return all;
  }
}
