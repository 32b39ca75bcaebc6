package dev.weft.inspector.internal.rpc;

import dev.weft.WeftException;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Where clients' threads leave calls and the app's thread serves them. The app's thread never
 * touches a socket and never waits for a client.
 */
public final class CallQueue {
  /** How long a call waits for an app that serves nothing. */
  static final long PATIENCE_SECONDS = 5;

  /** The calls of one HTTP request, served in order. */
  private static final class Ticket {
    final List<Call> calls;
    final CountDownLatch done = new CountDownLatch(1);

    /** Held for each slice by the app's thread, or for good by a client that has given up. */
    final AtomicBoolean taken = new AtomicBoolean();

    int next;

    Ticket(List<Call> calls) {
      this.calls = calls;
    }
  }

  private final Queue<Ticket> waiting = new ConcurrentLinkedQueue<>();

  /** The method of each open watch. */
  final Queue<String> watched = new ConcurrentLinkedQueue<>();

  private volatile @Nullable Thread sleeper;
  private volatile long lastServed = System.nanoTime();
  private volatile boolean closed;
  private boolean changed;

  public boolean isEmpty() {
    return waiting.isEmpty();
  }

  /** Whether some client has a watch of this method open. */
  public boolean isWatched(String method) {
    return watched.contains(method);
  }

  /** Serves calls until none is left or the deadline has passed; at least one slice. */
  public void serve(long deadline) {
    do {
      Ticket ticket = waiting.poll();
      if (ticket == null) {
        break;
      }
      if (ticket.taken.compareAndSet(false, true)) {
        advance(ticket, deadline);
      }
    } while (System.nanoTime() - deadline < 0);
  }

  private void advance(Ticket ticket, long deadline) {
    do {
      Call call = ticket.calls.get(ticket.next);
      changed |= call.writes();
      call.advance(deadline);
      ticket.next += call.finished() ? 1 : 0;
    } while (ticket.next < ticket.calls.size() && System.nanoTime() - deadline < 0);
    lastServed = System.nanoTime();
    if (ticket.next == ticket.calls.size()) {
      ticket.done.countDown();
    } else {
      // To the back, so that one client's long scan does not hold up the others.
      ticket.taken.set(false);
      waiting.add(ticket);
    }
  }

  /** Whether a method that writes has been called since this was last asked. */
  public boolean takeChanged() {
    boolean was = changed;
    changed = false;
    return was;
  }

  /** Parks the app's thread until a call arrives, or {@code done} holds and someone unparks it. */
  public void sleep(BooleanSupplier done) {
    sleeper = Thread.currentThread();
    if (waiting.isEmpty() && !done.getAsBoolean()) {
      LockSupport.park(this);
    }
    sleeper = null;
  }

  /** On a client's thread: returns when every call has a result or an error. */
  void complete(List<Call> calls) throws InterruptedException {
    Ticket ticket = new Ticket(calls.stream().filter(call -> !call.finished()).toList());
    if (ticket.calls.isEmpty()) {
      return;
    }
    long arrived = System.nanoTime();
    waiting.add(ticket);
    LockSupport.unpark(sleeper);
    try {
      while (!ticket.done.await(100, TimeUnit.MILLISECONDS)) {
        long now = System.nanoTime();
        long silence = Math.min(now - arrived, now - lastServed);
        boolean hopeless = closed || silence > TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        if (hopeless && withdraw(ticket)) {
          ticket.calls.forEach(call -> call.failUnlessFinished(unserved()));
          return;
        }
      }
    } catch (InterruptedException e) {
      withdraw(ticket);
      throw e;
    }
  }

  private boolean withdraw(Ticket ticket) {
    boolean withdrawn = ticket.taken.compareAndSet(false, true);
    if (withdrawn) {
      waiting.remove(ticket);
    }
    return withdrawn;
  }

  private static RpcError unserved() {
    return RpcError.of(
        new WeftException(
            "app-not-serving",
            "The app ran no frame for " + PATIENCE_SECONDS + " seconds, so the call was dropped.",
            "It may be at a breakpoint. A host that blocks between frames should wait inside"
                + " Inspector.await."));
  }

  public void close() {
    closed = true;
  }
}
