package dev.weft.internal.app;

import dev.weft.internal.binding.Timeline;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Runs frames in real time. */
public final class RealTimeLoop {
  /** Bounds how long an exit request goes unnoticed at a low frame rate. */
  private static final long LONGEST_SLEEP_NANOS = 20_000_000;

  private RealTimeLoop() {}

  /** Runs frames until an exit is requested or the thread is interrupted. */
  public static void run(Engine engine, double framesPerSecond, BooleanSupplier exitRequested) {
    Timeline.requirePositive("The number of frames a second", framesPerSecond);
    long period = (long) Math.min(1e9 / framesPerSecond, 1e18);
    engine.frames.start();
    long due = System.nanoTime();
    long last = due;
    while (sleepUntil(due + period, exitRequested)) {
      long now = System.nanoTime();
      // A frame on time counts as exactly one period, so that jitter in waking never turns one step
      // a frame into none and then two. After a late frame the periods are counted from now.
      boolean onTime = now - (due + period) < period;
      due = onTime ? due + period : now;
      engine.frame(onTime ? 1 / framesPerSecond : (double) (due - last) / 1e9);
      last = due;
    }
  }

  private static boolean sleepUntil(long time, BooleanSupplier exitRequested) {
    while (!exitRequested.getAsBoolean() && !Thread.currentThread().isInterrupted()) {
      long left = time - System.nanoTime();
      if (left <= 0) {
        return true;
      }
      LockSupport.parkNanos(Math.min(left, LONGEST_SLEEP_NANOS));
    }
    return false;
  }
}
