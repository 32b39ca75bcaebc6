package dev.weft;

import dev.weft.internal.binding.Timeline;

/**
 * An app's time, as of the phase that is running.
 *
 * <p>Any system may read it, on any thread; outside systems, only the calling thread may.
 *
 * <pre>{@code
 * @Component
 * record Age(float seconds) {}
 *
 * final class Life {
 *   @EcsSystem
 *   static Age grow(Age age, Time time) {
 *     return new Age(age.seconds() + time.dt());
 *   }
 * }
 *
 * App app = new App().stepsPerSecond(4).add(Phase.FIXED, LifeSystems.grow());
 * Entity tree = app.world().spawn(new Age(0));
 * app.step(4);
 * assert app.world().get(tree, Age.class).seconds() == 1;
 * }</pre>
 */
public final class Time {
  private final Timeline timeline;

  private final Timeline.Span span;

  Time(Timeline timeline, Timeline.Span span) {
    this.timeline = timeline;
    this.span = span;
  }

  /**
   * Returns the seconds to advance by: the step inside {@link Phase#FIXED}, and elsewhere the
   * frame's time, clamped and then scaled. It is 0 outside {@code FIXED} while paused. For a system
   * that runs {@linkplain SystemDef#every at an interval}, it is the sum of those since the last
   * run.
   */
  public float dt() {
    return span.dt();
  }

  /** Returns the frame's clamped time in seconds, whatever the phase, pause and time scale. */
  public float unscaledDt() {
    return timeline.unscaledDt();
  }

  /** Returns the length of a fixed step in seconds. */
  public double step() {
    return timeline.step();
  }

  /**
   * Returns the number of finished fixed steps, so 0 in the first. It is unrelated to {@link
   * World#changeTick()}.
   */
  public long tick() {
    return timeline.tick();
  }

  /** Returns the number of the frame: 1 in the first, and 0 before it. */
  public long frame() {
    return timeline.frame();
  }

  /** Returns the simulated seconds: {@code tick() * step()}. */
  public double elapsed() {
    return timeline.elapsed();
  }

  /** Returns how far real time is into the next step, in [0, 1), for interpolation. */
  public float alpha() {
    return timeline.alpha();
  }

  /**
   * Returns the number of steps nearest to {@code seconds}, and at least 1.
   *
   * @throws WeftException {@code bad-time}
   */
  public int stepsFor(double seconds) {
    return timeline.stepsFor(seconds);
  }

  @Override
  public String toString() {
    return "Time[frame=" + frame() + ", tick=" + tick() + ", dt=" + dt() + "]";
  }
}
