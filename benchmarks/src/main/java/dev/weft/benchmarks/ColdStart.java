package dev.weft.benchmarks;

import dev.weft.benchmarks.workload.Entry;
import dev.weft.benchmarks.workload.Trial;

/**
 * Prints the microseconds that a new JVM takes to set up the mixed frame and run a second of it.
 */
public final class ColdStart {
  private static final int FRAMES = 60;

  private ColdStart() {}

  public static void main(String[] args) {
    Entry entry = Contenders.get(Seat.parse(args[0]));
    long start = System.nanoTime();
    Trial trial = entry.trial(entry.workload().entities());
    for (int frame = 0; frame < FRAMES; frame++) {
      trial.operate();
    }
    System.out.println((System.nanoTime() - start) / 1e3);
    // Some libraries leave threads behind.
    System.exit(0);
  }
}
