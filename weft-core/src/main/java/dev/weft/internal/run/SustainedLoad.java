package dev.weft.internal.run;

/**
 * Tells whether a piece of work has been heavy for long enough to be worth starting threads. Its
 * first runs say little, since they load classes and are not yet compiled.
 */
public final class SustainedLoad {
  private static final long ENOUGH_NANOS = 25_000_000;

  private long previous;
  private long total;

  /** Records a run on one thread. One that is too light to share starts the count again. */
  public void record(long nanos, boolean heavy) {
    // Takes the lesser of the last two times, so that one pause of the JVM does not count as load.
    total = heavy ? total + Math.min(nanos, previous) : 0;
    previous = nanos;
  }

  /** Returns whether the latest heavy runs add up to enough. */
  public boolean isProven() {
    return total >= ENOUGH_NANOS;
  }
}
