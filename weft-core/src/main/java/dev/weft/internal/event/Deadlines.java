package dev.weft.internal.event;

import dev.weft.Clock;
import dev.weft.WeftException;
import dev.weft.internal.event.DeadlineHeap.Entry;
import dev.weft.internal.spi.WorldData.PendingDeadline;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Events that wait for a time. It belongs to the world's thread.
 *
 * <p>Order can be seen only within an event type, so each type has its own heap, and one can be
 * drained alone. The caller supplies the ids, which must be unique.
 */
public final class Deadlines {
  private final Events events;
  private final Map<Class<?>, DeadlineHeap> byType = new HashMap<>();
  private final List<DeadlineHeap> heaps = new ArrayList<>();
  private final Map<Long, Entry> byId = new HashMap<>();
  private long scheduled;

  public Deadlines(Events events) {
    this.events = events;
  }

  /** Refuses a time that no clock can reach or pass. */
  public static double requireTime(double seconds) {
    if (!Double.isFinite(seconds)) {
      throw new WeftException(
          "bad-time", "A deadline cannot be at " + seconds + " seconds.", "Give a finite time.");
    }
    return seconds;
  }

  /** Refuses a delay that is negative or not finite. */
  public static double requireDelay(double seconds) {
    if (seconds < 0 || !Double.isFinite(seconds)) {
      throw new WeftException(
          "bad-time",
          "A deadline cannot be " + seconds + " seconds from now.",
          "Give a finite delay that is not negative.");
    }
    return seconds;
  }

  /** The time at which a delay from now ends. */
  public static double after(Clock clock, double delay) {
    double time = clock.now() + delay;
    // Rounding must not make a delay of a whole number of steps take one step more.
    return clock.kind() == Clock.Kind.SIMULATED ? time - 4 * Math.ulp(time) : time;
  }

  /** Adds a deadline. */
  public void schedule(long id, double time, Object event) {
    add(id, requireTime(time), events.channelOf(event), event);
  }

  /** Removes a deadline, and tells whether it was pending. */
  public boolean cancel(long id) {
    Entry entry = byId.remove(id);
    if (entry == null) {
      return false;
    }
    entry.heap.remove(entry);
    return true;
  }

  /** Whether a deadline has neither fired nor been cancelled. */
  public boolean isPending(long id) {
    return byId.containsKey(id);
  }

  /** Whether no deadline is pending. */
  public boolean isEmpty() {
    return byId.isEmpty();
  }

  /** Sends the event of every deadline that is due, and counts them. */
  public int fire(double now) {
    int fired = 0;
    for (int i = 0; i < heaps.size(); i++) {
      fired += drain(heaps.get(i), now);
    }
    return fired;
  }

  /** Sends the events of one type's deadlines that are due, and counts them. */
  public int fire(Class<?> type, double now) {
    DeadlineHeap heap = byType.get(events.channel(type).type());
    return heap == null ? 0 : drain(heap, now);
  }

  /** Captures the pending deadlines, in the order scheduled. */
  public List<PendingDeadline> capture() {
    List<Entry> entries = new ArrayList<>(byId.values());
    entries.sort(Comparator.comparingLong(entry -> entry.order));
    List<PendingDeadline> pending = new ArrayList<>(entries.size());
    for (Entry entry : entries) {
      pending.add(
          new PendingDeadline(entry.id, entry.time, entry.heap.channel.type(), entry.event));
    }
    return pending;
  }

  /** Replaces the pending deadlines. */
  public void restore(List<PendingDeadline> pending) {
    byId.clear();
    heaps.forEach(DeadlineHeap::clear);
    for (PendingDeadline deadline : pending) {
      add(deadline.id(), deadline.time(), events.open(deadline.type()), deadline.event());
    }
  }

  private void add(long id, double time, Channel<Object> channel, Object event) {
    DeadlineHeap heap = byType.get(channel.type());
    if (heap == null) {
      heap = new DeadlineHeap(channel);
      byType.put(channel.type(), heap);
      heaps.add(heap);
    }
    Entry entry = new Entry(heap, id, time, scheduled++, event);
    byId.put(id, entry);
    heap.add(entry);
  }

  private int drain(DeadlineHeap heap, double now) {
    int fired = 0;
    for (; heap.hasDue(now); fired++) {
      Entry entry = heap.first();
      heap.remove(entry);
      byId.remove(entry.id);
      heap.channel.send(entry.event);
    }
    return fired;
  }
}
