package dev.weft.internal.event;

import dev.weft.EventReader;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A channel of users' events, which also feeds the render queue if its type has one. */
final class ObjectChannel<E> extends Channel<E> {
  private @Nullable Object[] ring = new Object[INITIAL_CAPACITY];
  private @Nullable RenderQueue<E> renderQueue;

  ObjectChannel(Events events, Class<?> type) {
    super(events, type);
  }

  @Override
  public void send(E event) {
    append(event);
    if (renderQueue != null && !events.replaying) {
      renderQueue.add(event);
    }
  }

  /** Adds an event that the render queue is not to see. */
  void append(E event) {
    int slot = claim();
    ring[slot] = event;
  }

  void markForRendering() {
    if (renderQueue == null) {
      renderQueue = new RenderQueue<>(new ObjectChannel<>(events, type()));
    }
  }

  @Nullable EventReader<E> renderQueue() {
    return renderQueue;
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
    for (long number = from; number < to; number++) {
      ring[slot(number, ring.length)] = null;
    }
  }
}
