package dev.weft.internal.binding;

import dev.weft.Local;

/**
 * Says at which turns a system or a group that runs every so many seconds is due. It keeps its time
 * in locals, which puts that in snapshots, saves and the state hash.
 */
public final class Interval {
  /** Sums of floats, and intervals given as floats, miss by less than this part of an interval. */
  private static final double SLACK = 1e-6;

  private final Timeline timeline;

  /** The time towards the next run. It keeps what a run overshot by, so that runs do not drift. */
  private final Local<Double> progress;

  private final Local<Double> sinceLastRun;
  private final double seconds;
  private boolean due;
  private float dt;

  Interval(Timeline timeline, double seconds, Local<Double> progress, Local<Double> sinceLastRun) {
    this.timeline = timeline;
    this.seconds = seconds;
    this.progress = progress;
    this.sinceLastRun = sinceLastRun;
  }

  public double seconds() {
    return seconds;
  }

  /** Counts the time of one turn. */
  public void advance() {
    double passed = timeline.inStep() ? timeline.step() : timeline.dt();
    double reached = progress.get() + passed;
    double elapsed = sinceLastRun.get() + passed;
    double whole = Math.floor(reached / seconds + SLACK);
    due = whole >= 1;
    dt = (float) elapsed;
    progress.set(due ? Math.max(0, reached - whole * seconds) : reached);
    sinceLastRun.set(due ? 0 : elapsed);
  }

  public boolean isDue() {
    return due;
  }

  /** Whether no time passes at this turn, so that the next run may never come. */
  public boolean isStopped() {
    return timeline.dt() == 0;
  }

  /** The time from the last turn that was due to this one. */
  public float dt() {
    return dt;
  }
}
