package dev.weft.internal.event;

import dev.weft.Clock;
import dev.weft.WeftException;
import dev.weft.internal.spi.Unmodifiable;
import dev.weft.internal.spi.WorldData.PendingDeadline;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * Events that wait for a time. It belongs to the world's thread.
 *
 * <p>Order can be seen only within an event type, so each type has its own queue, and one can be
 * drained alone. The caller supplies the ids, which must be unique.
 */
public final class Deadlines {
  private record Entry(PendingDeadline deadline, long order) implements Comparable<Entry> {
    @Override
    public int compareTo(Entry other) {
      // Adding zero makes -0.0 tie with 0.0.
      int byTime = Double.compare(deadline.time() + 0.0, other.deadline.time() + 0.0);
      return byTime != 0 ? byTime : Long.compare(order, other.order);
    }
  }

  private final Events events;
  private final Map<Class<?>, TreeSet<Entry>> byType = new HashMap<>();
  private final List<TreeSet<Entry>> queues = new ArrayList<>();

  /** In the order scheduled. */
  private final Map<Long, Entry> byId = new LinkedHashMap<>();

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

  /** The time at which a delay from now ends. */
  public static double after(Clock clock, double delay) {
    double time = clock.now() + delay;
    // Rounding must not make a delay of a whole number of steps take one step more.
    return clock.kind() == Clock.Kind.SIMULATED ? time - 4 * Math.ulp(time) : time;
  }

  /** Adds a deadline. */
  public void schedule(long id, double time, Object event) {
    add(new PendingDeadline(id, requireTime(time), events.channelOf(event).type(), event));
  }

  /** Removes a deadline, and tells whether it was pending. */
  public boolean cancel(long id) {
    Entry entry = byId.remove(id);
    return entry != null && queueOf(entry.deadline.type()).remove(entry);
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
    for (int i = 0; i < queues.size(); i++) {
      fired += drain(queues.get(i), now);
    }
    return fired;
  }

  /** Sends the events of one type's deadlines that are due, and counts them. */
  public int fire(Class<?> type, double now) {
    return drain(queueOf(events.channel(type).type()), now);
  }

  /** Captures the pending deadlines, in the order scheduled. */
  public List<PendingDeadline> capture() {
    return byId.values().stream().map(Entry::deadline).collect(Unmodifiable.list());
  }

  /** Replaces the pending deadlines. */
  public void restore(List<PendingDeadline> pending) {
    byId.clear();
    queues.forEach(TreeSet::clear);
    pending.forEach(this::add);
  }

  private void add(PendingDeadline deadline) {
    Entry entry = new Entry(deadline, scheduled++);
    byId.put(deadline.id(), entry);
    queueOf(deadline.type()).add(entry);
  }

  private SortedSet<Entry> queueOf(Class<?> type) {
    if (!byType.containsKey(type)) {
      events.open(type);
      queues.add(byType.computeIfAbsent(type, key -> new TreeSet<>()));
    }
    return Objects.requireNonNull(byType.get(type));
  }

  private int drain(SortedSet<Entry> queue, double now) {
    int fired = 0;
    for (; !queue.isEmpty() && now >= queue.first().deadline.time(); fired++) {
      PendingDeadline due = queue.first().deadline;
      cancel(due.id());
      events.open(due.type()).send(due.event());
    }
    return fired;
  }
}
