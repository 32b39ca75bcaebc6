package dev.weft.internal.world;

import dev.weft.internal.base.Handles;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The observers of one kind of happening. */
final class Topic<O> {
  /** One registration. */
  static final class Entry<O> {
    final O observer;
    final long order;
    boolean active = true;
    private final Topic<O> topic;
    private final long entity;

    private Entry(Topic<O> topic, long entity, O observer) {
      this.topic = topic;
      this.entity = entity;
      this.observer = observer;
      order = topic.registered++;
    }

    void cancel() {
      if (active) {
        active = false;
        topic.cancelled(entity);
      }
    }
  }

  /**
   * Registrations in order, with cancelled ones among them. The entries below the size are never
   * changed in place, so whoever has read both fields can go on while others are added or
   * cancelled.
   */
  static final class Entries<O> {
    @SuppressWarnings("unchecked")
    Entry<O>[] items = (Entry<O>[]) new Entry<?>[0];

    int size;
    private int active;
  }

  private final Map<Long, Entries<O>> byEntity = new HashMap<>();
  private final Entries<O> global = new Entries<>();
  private long registered;
  private int active;

  boolean isEmpty() {
    return active == 0;
  }

  /** Adds an observer of one entity or, given none, of all. */
  Entry<O> add(long entity, O observer) {
    Entry<O> entry = new Entry<>(this, entity, observer);
    Entries<O> entries =
        entity == Handles.NONE ? global : byEntity.computeIfAbsent(entity, key -> new Entries<>());
    if (entries.size == entries.items.length) {
      entries.items = Arrays.copyOf(entries.items, 2 * entries.size + 1);
    }
    entries.items[entries.size++] = entry;
    entries.active++;
    active++;
    return entry;
  }

  /** The observers of every entity. */
  Entries<O> global() {
    return global;
  }

  /** The observers of exactly this entity, if it has any. */
  @Nullable Entries<O> own(long entity) {
    return byEntity.isEmpty() ? null : byEntity.get(entity);
  }

  // Cancelled entries are swept out once they are the majority, which costs each a constant time.
  private void cancelled(long entity) {
    Entries<O> entries = byEntity.getOrDefault(entity, global);
    active--;
    if (2 * --entries.active < entries.size) {
      Entry<O>[] kept = Arrays.copyOf(entries.items, entries.active);
      for (int from = 0, to = 0; to < kept.length; from++) {
        if (entries.items[from].active) {
          kept[to++] = entries.items[from];
        }
      }
      entries.items = kept;
      entries.size = kept.length;
    }
    if (entries.active == 0) {
      byEntity.remove(entity);
    }
  }
}
