package dev.weft.internal.event;

import java.util.ArrayList;
import java.util.List;

/** One event type's deadlines, in a binary heap whose entries know their place in it. */
final class DeadlineHeap {
  /** A pending deadline. */
  static final class Entry {
    final DeadlineHeap heap;
    final long id;
    final double time;
    final long order;
    final Object event;
    private int place;

    Entry(DeadlineHeap heap, long id, double time, long order, Object event) {
      this.heap = heap;
      this.id = id;
      this.time = time;
      this.order = order;
      this.event = event;
    }

    private boolean firesBefore(Entry other) {
      return time < other.time || (time == other.time && order < other.order);
    }
  }

  final Channel<Object> channel;
  private final List<Entry> entries = new ArrayList<>();

  DeadlineHeap(Channel<Object> channel) {
    this.channel = channel;
  }

  boolean hasDue(double now) {
    return !entries.isEmpty() && now >= first().time;
  }

  Entry first() {
    return entries.get(0);
  }

  void add(Entry entry) {
    entries.add(entry);
    put(entry, rise(entry, entries.size() - 1));
  }

  void remove(Entry entry) {
    Entry last = entries.remove(entries.size() - 1);
    if (last != entry) {
      put(last, rise(last, sink(last, entry.place)));
    }
  }

  void clear() {
    entries.clear();
  }

  /** Moves a hole up to where the entry belongs. */
  private int rise(Entry entry, int from) {
    int hole = from;
    while (hole > 0 && entry.firesBefore(entries.get((hole - 1) / 2))) {
      put(entries.get((hole - 1) / 2), hole);
      hole = (hole - 1) / 2;
    }
    return hole;
  }

  /** Moves a hole down to where the entry belongs. */
  private int sink(Entry entry, int from) {
    int hole = from;
    for (int child = 2 * hole + 1; child < entries.size(); child = 2 * hole + 1) {
      boolean right =
          child + 1 < entries.size() && entries.get(child + 1).firesBefore(entries.get(child));
      Entry earlier = entries.get(right ? child + 1 : child);
      if (!earlier.firesBefore(entry)) {
        break;
      }
      int next = earlier.place;
      put(earlier, hole);
      hole = next;
    }
    return hole;
  }

  private void put(Entry entry, int place) {
    entries.set(place, entry);
    entry.place = place;
  }
}
