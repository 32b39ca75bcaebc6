package dev.weft.internal.run;

/**
 * Decides from past runs whether a piece of work is worth sharing. The choice affects speed alone,
 * never the result. Work starts out shared, so that a first heavy frame is not wasted, unless it is
 * expected to be light.
 */
public final class ParallelCostModel {
  /** Roughly what it costs to wake a thread and hand the result back. */
  private static final long WORTHWHILE_NANOS = 25_000;

  private static final long NANOS_PER_PIECE = 1_000;
  private static final int STRIKES = 4;
  private static final int RETRY_AFTER = 256;

  private final SustainedLoad load = new SustainedLoad();
  private int strikes;
  private long lastTotal;
  private int runsAlone;
  private int largeRuns;

  /** Returns whether the next run should be shared. Work expected to be light must prove heavy. */
  public boolean share(boolean expectedLight) {
    return strikes < STRIKES && (!expectedLight || load.isProven());
  }

  /** Records a shared run: the sum of its pieces' times, and the part that no thread could save. */
  public void shared(long total, long serial, int pieces) {
    boolean paid = total - serial > WORTHWHILE_NANOS + pieces * NANOS_PER_PIECE;
    strikes = paid ? 0 : strikes + 1;
    lastTotal = total;
    runsAlone = 0;
    largeRuns = 0;
  }

  /** Records a run on one thread. */
  public void alone(long nanos, int pieces) {
    boolean heavy = nanos > WORTHWHILE_NANOS + pieces * NANOS_PER_PIECE;
    load.record(nanos, heavy);
    if (!heavy) {
      lastTotal = nanos;
      largeRuns = 0;
      return;
    }
    // One slow run is more often a collection or a descheduled thread than new work.
    boolean grew = nanos > 2 * lastTotal && ++largeRuns >= 2;
    if (grew || ++runsAlone >= RETRY_AFTER) {
      strikes = Math.min(strikes, STRIKES - 1);
    }
  }
}
