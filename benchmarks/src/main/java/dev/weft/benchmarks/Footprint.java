package dev.weft.benchmarks;

import com.sun.management.ThreadMXBean;
import dev.weft.benchmarks.workload.Trial;
import dev.weft.benchmarks.workload.Workload;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;

/** A JVM of its own that prints the heap that one contender keeps, in bytes an entity. */
final class Footprint {
  /** A spawn that allocates this many bytes has grown an array. */
  private static final long GROWTH = 16_384;

  private Footprint() {}

  public static void main(String[] args) {
    Seat seat = Seat.parse(args[0]);
    int entities = seat.row().entities();
    Trial trial = Contenders.get(seat).trial(entities);
    long before = liveBytes();
    try {
      if (seat.row() == Workload.MEMORY_WORST) {
        System.out.println(worst(trial, entities, before));
      } else {
        trial.operate();
        System.out.println((double) (liveBytes() - before) / entities);
      }
    } finally {
      Reference.reachabilityFence(trial);
    }
  }

  /**
   * Weighs the world at half its size, and after every growth from there on. That finds the worst
   * size without knowing how the arrays grow, as long as they at most double.
   */
  private static double worst(Trial spawnOne, int entities, long before) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    double worst = 0;
    for (int size = 1; size <= entities; size++) {
      long allocated = threads.getCurrentThreadAllocatedBytes();
      spawnOne.operate();
      boolean grew = threads.getCurrentThreadAllocatedBytes() - allocated >= GROWTH;
      if (size == entities / 2 || (size > entities / 2 && grew)) {
        worst = Math.max(worst, (double) (liveBytes() - before) / size);
      }
    }
    return worst;
  }

  private static long liveBytes() {
    System.gc();
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }
}
