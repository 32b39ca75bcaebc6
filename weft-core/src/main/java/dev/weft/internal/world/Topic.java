package dev.weft.internal.world;

import dev.weft.internal.base.Handles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The observers of one kind of happening. Lists are replaced, never changed, so firing is safe. */
final class Topic<O> {
  /** One registration. */
  static final class Entry<O> {
    final O observer;
    final long entity;
    private final Topic<O> topic;
    private final long order;
    boolean active = true;

    private Entry(Topic<O> topic, long entity, O observer) {
      this.topic = topic;
      this.entity = entity;
      this.observer = observer;
      order = topic.registered++;
    }

    void cancel() {
      active = false;
      List<Entry<O>> rest = new ArrayList<>(topic.own(entity));
      rest.remove(this);
      topic.replace(entity, rest);
    }
  }

  private final Map<Long, List<Entry<O>>> byEntity = new HashMap<>();
  private List<Entry<O>> global = new ArrayList<>();
  private long registered;

  /** Adds an observer of one entity or, given none, of all. */
  Entry<O> add(long entity, O observer) {
    Entry<O> entry = new Entry<>(this, entity, observer);
    List<Entry<O>> more = new ArrayList<>(own(entity));
    more.add(entry);
    replace(entity, more);
    return entry;
  }

  /** The observers of exactly this entity or, given none, the global ones. */
  List<Entry<O>> own(long entity) {
    return entity == Handles.NONE ? global : byEntity.getOrDefault(entity, List.of());
  }

  /** The global observers and the entity's, in the order registered. */
  List<Entry<O>> all(long entity) {
    List<Entry<O>> own = byEntity.isEmpty() ? null : byEntity.get(entity);
    if (own == null) {
      return global;
    }
    List<Entry<O>> both = new ArrayList<>(global);
    both.addAll(own);
    both.sort(Comparator.comparingLong(entry -> entry.order));
    return both;
  }

  private void replace(long entity, List<Entry<O>> entries) {
    if (entity == Handles.NONE) {
      global = entries;
    } else if (entries.isEmpty()) {
      byEntity.remove(entity);
    } else {
      byEntity.put(entity, entries);
    }
  }
}
