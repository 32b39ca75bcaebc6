package dev.weft.inspector.internal.http;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * The threads that talk to clients, and the alarm that frees one from a client that has stalled.
 */
final class HttpWorkers implements Executor {
  /** With this many busy, further connections are closed unanswered. */
  static final int MAX_THREADS = 48;

  /** How long a client may take to send a request, or to take a reply or an event. */
  static final long STALL_SECONDS = 10;

  private final ThreadPoolExecutor pool =
      new ThreadPoolExecutor(
          0, MAX_THREADS, 30, TimeUnit.SECONDS, new SynchronousQueue<>(), HttpWorkers::daemon);
  private final ScheduledThreadPoolExecutor alarms =
      new ScheduledThreadPoolExecutor(
          1, HttpWorkers::daemon, new ThreadPoolExecutor.DiscardPolicy());
  private final Map<Thread, ScheduledFuture<?>> armed = new HashMap<>();

  HttpWorkers() {
    alarms.setRemoveOnCancelPolicy(true);
  }

  static Thread daemon(Runnable body) {
    Thread thread = new Thread(body, "weft-inspector");
    thread.setDaemon(true);
    return thread;
  }

  @Override
  public void execute(Runnable exchange) {
    pool.execute(
        () -> {
          arm();
          try {
            exchange.run();
          } finally {
            disarm();
          }
        });
  }

  /** Starts this thread's time afresh. An interrupt closes the channel that it is blocked on. */
  synchronized void arm() {
    disarm();
    Thread thread = Thread.currentThread();
    armed.put(thread, alarms.schedule(() -> ring(thread), STALL_SECONDS, TimeUnit.SECONDS));
  }

  /** Stops this thread's time, while it is the app that is being waited for. */
  synchronized void disarm() {
    ScheduledFuture<?> alarm = armed.remove(Thread.currentThread());
    if (alarm != null) {
      alarm.cancel(false);
    }
  }

  private synchronized void ring(Thread thread) {
    ScheduledFuture<?> alarm = armed.get(thread);
    if (alarm != null && alarm.getDelay(TimeUnit.NANOSECONDS) <= 0) {
      thread.interrupt();
    }
  }

  void close() {
    pool.shutdownNow();
    alarms.shutdownNow();
  }
}
