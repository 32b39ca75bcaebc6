package dev.weft.benchmarks;

import com.sun.management.ThreadMXBean;
import dev.weft.benchmarks.workload.Trial;
import java.lang.management.ManagementFactory;

/** A contender's world, and how many operations fill one of its turns. */
final class Player {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private final Trial trial;
  private final long turnNanos;
  private long nanosEach;
  private long leastNanosEach = Long.MAX_VALUE;

  Player(Trial trial, long turnNanos) {
    this.trial = trial;
    this.turnNanos = turnNanos;
    nanosEach = turnNanos;
  }

  /** The operations of the next turn, at the pace of the last. */
  long operations() {
    return Math.max(1, turnNanos / nanosEach);
  }

  /** Plays a turn, and returns the bytes that this thread allocated in it. */
  long play() {
    long operations = operations();
    long start = System.nanoTime();
    long allocated = THREADS.getCurrentThreadAllocatedBytes();
    for (long i = 0; i < operations; i++) {
      trial.operate();
    }
    allocated = THREADS.getCurrentThreadAllocatedBytes() - allocated;
    nanosEach = Math.max(1, (System.nanoTime() - start) / operations);
    leastNanosEach = Math.min(leastNanosEach, nanosEach);
    return allocated;
  }

  /** The time of an operation in the fastest turn so far. */
  long leastNanosEach() {
    return leastNanosEach;
  }

  /** Brings back the data that others pushed out of the caches, unless it is too much to fit. */
  void refillCaches() {
    if (nanosEach < turnNanos) {
      trial.operate();
    }
  }

  void tidyUp() {
    trial.discard().run();
  }
}
