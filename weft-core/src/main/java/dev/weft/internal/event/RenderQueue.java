package dev.weft.internal.event;

import dev.weft.EventReader;

/**
 * Copies of a type's events that wait for the host. They have a channel of their own, so that
 * ordinary readers, snapshots and hashes do not depend on when the host drains them.
 */
final class RenderQueue<E> implements EventReader<E> {
  private final ObjectChannel<E> channel;
  private final Cursor<E> cursor;

  RenderQueue(ObjectChannel<E> channel) {
    this.channel = channel;
    this.cursor = channel.onDemandCursor();
  }

  void add(E event) {
    channel.append(event);
  }

  @Override
  public Iterable<E> read() {
    cursor.turn();
    return cursor.read();
  }

  @Override
  public boolean isEmpty() {
    return cursor.isEmpty();
  }

  @Override
  public long missed() {
    return cursor.missed();
  }
}
