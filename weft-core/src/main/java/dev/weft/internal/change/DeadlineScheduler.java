package dev.weft.internal.change;

import dev.weft.Clock;
import dev.weft.Deadline;
import dev.weft.WeftException;
import dev.weft.internal.access.Resources;
import dev.weft.internal.event.Deadlines;
import dev.weft.internal.event.Events;
import dev.weft.internal.query.Guard;
import dev.weft.internal.storage.Entities;
import org.jspecify.annotations.Nullable;

/**
 * Joins deadlines to a world's clock, and gives them ids.
 *
 * <p>An id is an entity handle that is reserved and then released unused. So it is never repeated,
 * is the same on any number of threads, and needs no state of its own in saves.
 */
public record DeadlineScheduler(
    Entities entities, Guard guard, Resources resources, Events events, Deadlines deadlines) {
  /** A deadline that has been asked for, at a time or after a delay. */
  public record Request(double seconds, boolean isDelay, Object event) {
    public static Request at(double time, Object event) {
      return new Request(Deadlines.requireTime(time), false, Events.requireEvent(event));
    }

    public static Request after(double delay, Object event) {
      if (delay < 0 || !Double.isFinite(delay)) {
        throw new WeftException(
            "bad-time",
            "A deadline cannot be " + delay + " seconds from now.",
            "Give a finite delay that is not negative.");
      }
      return new Request(delay, true, Events.requireEvent(event));
    }
  }

  public Deadline schedule(Request request) {
    guard.direct("schedule a deadline");
    // Whatever can be refused comes before the handle is used up.
    double time = timeOf(request);
    events.channelOf(request.event());
    long id = entities.reserve();
    entities.release(id);
    deadlines.schedule(id, time, request.event());
    return new Deadline(id);
  }

  /** Applies a command, which has reserved the id. */
  void enter(long id, Request request) {
    entities.release(id);
    deadlines.schedule(id, timeOf(request), request.event());
  }

  /** Returns whether the deadline was still pending. */
  public boolean cancel(Deadline deadline) {
    guard.direct("cancel a deadline");
    return deadlines.cancel(deadline.id());
  }

  /** Fires what is due, of one event type or, given null, of all. */
  public int fire(@Nullable Class<?> type) {
    guard.direct("fire deadlines");
    Clock clock = resources.find(Clock.class);
    if (clock == null) {
      return 0;
    }
    return type == null ? deadlines.fire(clock.now()) : deadlines.fire(type, clock.now());
  }

  private double timeOf(Request request) {
    return request.isDelay()
        ? Deadlines.requireTime(Deadlines.after(resources.get(Clock.class), request.seconds()))
        : request.seconds();
  }
}
