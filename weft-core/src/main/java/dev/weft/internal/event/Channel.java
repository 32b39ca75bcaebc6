package dev.weft.internal.event;

import dev.weft.internal.spi.WorldData.ChannelKind;
import dev.weft.internal.spi.WorldData.ChannelState;
import dev.weft.internal.storage.ComponentType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The live events of one type, and the rule that ends their life.
 *
 * <p>Events are numbered in the order sent, and the numbers never go back, not even on a restore.
 * So a reader is just a number, and {@code head <= previousStart <= frameStart <= tail}. Subclasses
 * keep the events in a ring whose size is a power of two.
 */
public abstract class Channel<E> {
  static final int INITIAL_CAPACITY = 8;

  final Events events;
  final List<ReadPosition<E>> holders = new ArrayList<>();
  private final ChannelKind kind;
  private final Class<?> type;

  /** The oldest live event. */
  long head;

  /** The next event to be sent. */
  long tail;

  private long previousStart;
  private long frameStart;
  private int capacity = INITIAL_CAPACITY;
  private boolean active;

  Channel(Events events, ChannelKind kind, Class<?> type) {
    this.events = events;
    this.kind = kind;
    this.type = type;
  }

  /** The event type, or the component type whose removals this carries. */
  public final Class<?> type() {
    return type;
  }

  /** Whether it carries users' events, rather than removals or despawns. */
  public final boolean carriesEvents() {
    return kind == ChannelKind.EVENTS;
  }

  /** What descriptions of a schedule call it. */
  public final String name() {
    return kind == ChannelKind.DESPAWNS
        ? "despawns"
        : (carriesEvents() ? "event " : "removals of ") + ComponentType.name(type);
  }

  /** A reader that holds no event back. */
  public final ReadPosition<E> cursor() {
    return new ReadPosition<>(this, 0);
  }

  /** A reader that holds every event back until its turn has come. */
  public final ReadPosition<E> systemCursor() {
    return new ReadPosition<>(this, Integer.MAX_VALUE);
  }

  /** A reader whose turn may never come, and which holds only the newest events for it. */
  public final ReadPosition<E> onDemandCursor() {
    return new ReadPosition<>(this, Events.HOLD_CAP);
  }

  /** How many events are alive. */
  public final int size() {
    return (int) (tail - head);
  }

  /** A copy of the events sent during the previous frame. */
  public final List<E> previousFrame() {
    return copy(previousStart, frameStart);
  }

  /** Publishes an event at once. */
  public abstract void send(E event);

  /** Publishes the first so many events of an array, which are all of this channel's type. */
  @SuppressWarnings({"unchecked", "NullAway"})
  void sendAll(@Nullable Object[] sent, int count) {
    for (int i = 0; i < count; i++) {
      send((E) sent[i]);
    }
  }

  /** Adds an event that no render queue is to see. */
  void append(E event) {
    send(event);
  }

  abstract E get(long number);

  /** Moves the live events to a ring of another size. */
  abstract void resize(int newCapacity);

  /** Lets go of a range of events. */
  abstract void release(long from, long to);

  /** Numbers a new event and gives its slot. It may replace the ring, so call it first. */
  final int claim() {
    return claim(1);
  }

  /** As {@link #claim()}, for several events; it gives the slot of the first. */
  final int claim(int count) {
    if (!active) {
      active = true;
      events.activate(this);
    }
    while (count > capacity - size()) {
      resize(capacity * 2);
      capacity *= 2;
    }
    tail += count;
    return slot(tail - count, capacity);
  }

  static int slot(long number, int capacity) {
    return (int) number & (capacity - 1);
  }

  /** Applies the lifetime rule, and tells whether any event is left. */
  final boolean endFrame() {
    long keepFrom = frameStart;
    for (int i = 0; i < holders.size(); i++) {
      keepFrom = Math.min(keepFrom, holders.get(i).holdsFrom());
    }
    dropBefore(keepFrom);
    previousStart = frameStart;
    frameStart = tail;
    active = head != tail;
    return active;
  }

  final void dropBefore(long number) {
    if (number > head) {
      release(head, number);
      head = number;
    }
  }

  final void clear() {
    dropBefore(tail);
    previousStart = tail;
    frameStart = tail;
  }

  final void trim() {
    int needed = Math.max(INITIAL_CAPACITY, Integer.highestOneBit(size()) * 2);
    if (needed < capacity) {
      resize(needed);
      capacity = needed;
    }
  }

  final ChannelState capture() {
    return new ChannelState(
        kind,
        type,
        List.copyOf(copy(head, tail)),
        (int) (frameStart - previousStart),
        (int) (tail - frameStart));
  }

  /** Puts captured events back in an empty channel, each with the age that it had. */
  @SuppressWarnings("unchecked") // They were captured from a channel of this type.
  final void restore(ChannelState state) {
    state.events().forEach(event -> append((E) event));
    frameStart = Math.max(head, tail - state.thisFrame());
    previousStart = Math.max(head, frameStart - state.previousFrame());
  }

  private List<E> copy(long from, long to) {
    List<E> copy = new ArrayList<>((int) (to - from));
    for (long number = from; number < to; number++) {
      copy.add(get(number));
    }
    return copy;
  }
}
