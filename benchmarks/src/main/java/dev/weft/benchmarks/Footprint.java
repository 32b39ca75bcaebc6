package dev.weft.benchmarks;

import dev.weft.benchmarks.workload.Trial;
import dev.weft.benchmarks.workload.Workload;
import java.lang.ref.Reference;

/** A JVM of its own that prints the heap that one contender keeps, in bytes an entity. */
final class Footprint {
  private Footprint() {}

  public static void main(String[] args) {
    int entities = Workload.MEMORY.entities();
    Trial trial = Contenders.get(Seat.parse(args[0])).trial(entities);
    long before = liveBytes();
    try {
      trial.operate();
      System.out.println((double) (liveBytes() - before) / entities);
    } finally {
      Reference.reachabilityFence(trial);
    }
  }

  private static long liveBytes() {
    System.gc();
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }
}
