package dev.weft.internal.world;

import dev.weft.Clock;
import dev.weft.Deadline;
import dev.weft.internal.event.Deadlines;
import dev.weft.internal.event.Events;
import org.jspecify.annotations.Nullable;

/**
 * Joins deadlines to a world's clock, and gives them ids.
 *
 * <p>An id is an entity handle that is reserved and then released unused. So it is never repeated,
 * is the same on any number of threads, and needs no state of its own in saves.
 */
public final class Timetable {
  /** A deadline that has been asked for, at a time or after a delay. */
  public record Request(double seconds, boolean isDelay, Object event) {
    public static Request at(double time, Object event) {
      return new Request(Deadlines.requireTime(time), false, Events.requireEvent(event));
    }

    public static Request after(double delay, Object event) {
      return new Request(Deadlines.requireDelay(delay), true, Events.requireEvent(event));
    }
  }

  private final Kernel kernel;

  Timetable(Kernel kernel) {
    this.kernel = kernel;
  }

  public Deadline schedule(Request request) {
    kernel.guard.direct("schedule a deadline");
    // Whatever can be refused comes before the handle is used up.
    double time = timeOf(request);
    kernel.events.channelOf(request.event());
    long id = kernel.store.entities.reserve();
    kernel.store.entities.release(id);
    kernel.deadlines.schedule(id, time, request.event());
    return new Deadline(id);
  }

  /** Applies a command, which has reserved the id. */
  void enter(long id, Request request) {
    kernel.store.entities.release(id);
    kernel.deadlines.schedule(id, timeOf(request), request.event());
  }

  /** Fires what is due, of one event type or, given null, of all. */
  public int fire(@Nullable Class<?> type) {
    kernel.guard.direct("fire deadlines");
    Clock clock = kernel.resources.find(Clock.class);
    if (clock == null) {
      return 0;
    }
    return type == null
        ? kernel.deadlines.fire(clock.now())
        : kernel.deadlines.fire(type, clock.now());
  }

  private double timeOf(Request request) {
    return request.isDelay()
        ? Deadlines.requireTime(
            Deadlines.after(kernel.resources.get(Clock.class), request.seconds()))
        : request.seconds();
  }
}
