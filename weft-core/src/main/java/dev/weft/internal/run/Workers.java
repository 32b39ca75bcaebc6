package dev.weft.internal.run;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * An app's own threads: daemons that start when needed, sleep when idle and end when long unused.
 * The JDK's pools allocate for every task and every sleep, which a steady frame must not.
 */
public final class Workers implements Executor {
  private static final long IDLE_NANOS = TimeUnit.SECONDS.toNanos(10);

  private final int limit;
  private final ArrayDeque<Runnable> jobs = new ArrayDeque<>();
  private final List<Thread> threads = new ArrayList<>();
  private int idle;
  private int started;
  private boolean closed;

  /** Creates a pool of at most {@code limit} threads. */
  public Workers(int limit) {
    this.limit = limit;
  }

  @Override
  public synchronized void execute(Runnable job) {
    if (closed) {
      throw new RejectedExecutionException("closed");
    }
    if (jobs.size() >= idle && threads.size() < limit) {
      Thread thread = new Thread(this::serve, "weft-worker-" + ++started);
      thread.setDaemon(true);
      try {
        thread.start();
      } catch (OutOfMemoryError noMoreThreads) {
        throw new RejectedExecutionException(noMoreThreads);
      }
      threads.add(thread);
    }
    jobs.add(job);
    notify();
  }

  /** Stops the threads and waits for them to end. */
  public void close() {
    List<Thread> running;
    synchronized (this) {
      closed = true;
      jobs.clear();
      notifyAll();
      running = new ArrayList<>(threads);
    }
    try {
      for (Thread thread : running) {
        thread.join();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void serve() {
    for (Runnable job = take(); job != null; job = take()) {
      job.run();
    }
  }

  private synchronized @Nullable Runnable take() {
    long end = System.nanoTime() + IDLE_NANOS;
    idle++;
    for (long left = IDLE_NANOS; jobs.isEmpty() && !closed && left > 0; ) {
      try {
        TimeUnit.NANOSECONDS.timedWait(this, left);
      } catch (InterruptedException e) {
        // A system left the flag set. Only close() and idleness end a worker.
      }
      left = end - System.nanoTime();
    }
    idle--;
    Runnable job = jobs.poll();
    if (job == null) {
      threads.remove(Thread.currentThread());
    }
    return job;
  }
}
