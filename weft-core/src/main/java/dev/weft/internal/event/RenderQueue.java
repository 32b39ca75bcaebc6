package dev.weft.internal.event;

/**
 * Copies of a type's events that wait for the host. They have a channel of their own, so that
 * ordinary readers, snapshots and hashes do not depend on when the host drains them.
 */
final class RenderQueue<E> extends PreparingReader<E> {
  private final ObjectChannel<E> channel;

  RenderQueue(ObjectChannel<E> channel) {
    super(channel.onDemandCursor());
    this.channel = channel;
  }

  void add(E event) {
    channel.append(event);
  }

  @Override
  protected void beforeRead() {
    cursor.turn();
  }
}
