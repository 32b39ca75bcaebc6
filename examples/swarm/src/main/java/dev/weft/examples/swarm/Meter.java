package dev.weft.examples.swarm;

import com.sun.management.ThreadMXBean;
import dev.weft.App;
import java.lang.management.ManagementFactory;
import java.util.Arrays;

/** Measures the frames of a run. The first fifth is left out, since the JIT is still at work. */
final class Meter {
  private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private final int warmUp;
  private final long[] nanos;
  private int frame;
  private long allocatedBefore;
  private long allocated;

  Meter(int frames) {
    warmUp = frames / 5;
    nanos = new long[frames - warmUp];
  }

  /** Runs and measures some frames. What the caller allocates between calls is not counted. */
  void step(App app, int frames) {
    allocatedBefore = allocatedByAllThreads();
    for (int i = 0; i < frames; i++, frame++) {
      if (frame == warmUp) {
        allocatedBefore = allocatedByAllThreads();
      }
      long start = System.nanoTime();
      app.step(1);
      if (frame >= warmUp) {
        nanos[frame - warmUp] = System.nanoTime() - start;
      }
    }
    if (frame > warmUp) {
      allocated += allocatedByAllThreads() - allocatedBefore;
    }
  }

  private long allocatedByAllThreads() {
    long total = 0;
    for (long bytes : threads.getThreadAllocatedBytes(threads.getAllThreadIds())) {
      total += Math.max(0, bytes);
    }
    return total;
  }

  double millisAt(int percentile) {
    Arrays.sort(nanos);
    return nanos[(int) ((nanos.length - 1L) * percentile / 100)] / 1e6;
  }

  long garbagePerFrame() {
    return allocated / nanos.length;
  }

  int measured() {
    return nanos.length;
  }
}
