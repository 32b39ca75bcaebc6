package dev.weft.internal.rules;

import dev.weft.internal.spi.Handles;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The observers of one kind of happening. */
public final class ObserverList<O> {
  /** One registration. */
  public static final class Entry<O> {
    public final O observer;
    public final long order;
    private boolean active = true;
    private final ObserverList<O> list;
    private final long entity;

    private Entry(ObserverList<O> list, long entity, O observer) {
      this.list = list;
      this.entity = entity;
      this.observer = observer;
      order = list.registered++;
    }

    public boolean isActive() {
      return active;
    }

    public void cancel() {
      if (active) {
        active = false;
        list.cancelled(entity);
      }
    }
  }

  /**
   * Registrations in order, with cancelled ones among them. The entries below the size are never
   * changed in place, so whoever has read the items and the size can go on while others are added
   * or cancelled.
   */
  public static final class Entries<O> {
    @SuppressWarnings("unchecked")
    private Entry<O>[] items = (Entry<O>[]) new Entry<?>[0];

    private int size;
    private int active;

    public Entry<O>[] items() {
      return items;
    }

    public int size() {
      return size;
    }
  }

  private final Map<Long, Entries<O>> byEntity = new HashMap<>();
  private final Entries<O> global = new Entries<>();
  private long registered;
  private int active;

  public boolean isEmpty() {
    return active == 0;
  }

  /** Adds an observer of one entity or, given none, of all. */
  public Entry<O> add(long entity, O observer) {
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
  public Entries<O> global() {
    return global;
  }

  /** The observers of exactly this entity, if it has any. */
  public @Nullable Entries<O> own(long entity) {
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
