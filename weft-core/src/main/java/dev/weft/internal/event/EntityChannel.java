package dev.weft.internal.event;

import dev.weft.Entity;
import dev.weft.internal.spi.WorldData.ChannelKind;

/** A channel of removals or despawns. It keeps handles as longs, so feeding it makes no garbage. */
public final class EntityChannel extends Channel<Entity> {
  private long[] ring = new long[INITIAL_CAPACITY];

  EntityChannel(Events events, ChannelKind kind, Class<?> type) {
    super(events, kind, type);
  }

  @Override
  public void send(Entity entity) {
    sendHandle(entity.toLong());
  }

  /** Publishes an entity in its long form. */
  public void sendHandle(long entity) {
    int slot = claim();
    ring[slot] = entity;
  }

  @Override
  Entity get(long number) {
    return Entity.fromLong(ring[slot(number, ring.length)]);
  }

  @Override
  void resize(int newCapacity) {
    long[] resized = new long[newCapacity];
    for (long number = head; number < tail; number++) {
      resized[slot(number, newCapacity)] = ring[slot(number, ring.length)];
    }
    ring = resized;
  }

  @Override
  void release(long from, long to) {}
}
