package dev.weft.internal.event;

import dev.weft.EventReader;
import dev.weft.internal.spi.WorldData.ChannelKind;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A channel of users' events, which also feeds the render queue if its type has one. */
final class ObjectChannel<E> extends Channel<E> {
  private @Nullable Object[] ring = new Object[INITIAL_CAPACITY];

  /**
   * Copies of the events that wait for the host. They have a channel of their own, so that ordinary
   * readers, snapshots and hashes do not depend on when the host drains them.
   */
  private @Nullable ObjectChannel<E> renderQueue;

  @Nullable EventReader<E> renderReader;

  ObjectChannel(Events events, Class<?> type) {
    super(events, ChannelKind.EVENTS, type);
  }

  @Override
  public void send(E event) {
    append(event);
    if (renderQueue != null && !events.replaying) {
      renderQueue.append(event);
    }
  }

  // An array copy pays the collector's write barrier once, and single stores pay it each time.
  @Override
  void sendAll(@Nullable Object[] sent, int count) {
    if (renderQueue != null) {
      super.sendAll(sent, count);
      return;
    }
    int slot = claim(count);
    int beforeWrap = Math.min(count, ring.length - slot);
    System.arraycopy(sent, 0, ring, slot, beforeWrap);
    System.arraycopy(sent, beforeWrap, ring, 0, count - beforeWrap);
  }

  @Override
  void append(E event) {
    int slot = claim();
    ring[slot] = event;
  }

  void markForRendering() {
    if (renderQueue == null) {
      renderQueue = new ObjectChannel<>(events, type());
      ReadPosition<E> position = renderQueue.onDemandCursor();
      position.beforeRead(position::turn);
      renderReader = position;
    }
  }

  @Override
  @SuppressWarnings("unchecked") // Only append writes to the ring.
  E get(long number) {
    return (E) Objects.requireNonNull(ring[slot(number, ring.length)]);
  }

  @Override
  void resize(int newCapacity) {
    @Nullable Object[] resized = new Object[newCapacity];
    for (long number = head; number < tail; number++) {
      resized[slot(number, newCapacity)] = ring[slot(number, ring.length)];
    }
    ring = resized;
  }

  @Override
  void release(long from, long to) {
    int slot = slot(from, ring.length);
    int count = (int) (to - from);
    int beforeWrap = Math.min(count, ring.length - slot);
    Arrays.fill(ring, slot, slot + beforeWrap, null);
    Arrays.fill(ring, 0, count - beforeWrap, null);
  }
}
