package dev.weft.internal.run;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Where the calling thread posts work and workers come to take a share.
 *
 * <p>The caller can do everything alone, so nothing depends on the executor ever running a worker.
 * A thread that has to wait does work meanwhile, but only work that comes earlier in the one-thread
 * order than its own. The earliest unfinished piece therefore waits for nothing and is either
 * running or free to be claimed, which rules out deadlock.
 *
 * <p>One monitor guards all the bookkeeping. Unlike the locks of {@code java.util.concurrent}, it
 * allocates nothing when contended.
 */
public final class TaskDispatcher {
  /** The task number of a loop that is shared while no graph is running. */
  public static final int NO_TASK = -1;

  private static final int CALLER = 0;

  private final Object lock = new Object();
  private final Executor executor;
  private final int spins;
  private final Runnable worker = this::work;
  private final @Nullable Thread[] lanes;
  private final List<SplitRun> splits = new ArrayList<>();
  private @Nullable GraphRun graph;
  private int summoned;
  private int sleepers;

  /** Changes, under the lock, whenever something that a thread may be waiting for does. */
  private volatile int version;

  /**
   * Creates a dispatcher.
   *
   * @param threads the most threads at work at once, the caller included
   * @param spins how often an idle thread looks for news before it sleeps or leaves
   */
  public TaskDispatcher(int threads, Executor executor, int spins) {
    this.executor = executor;
    this.spins = spins;
    lanes = new Thread[threads];
  }

  /** Returns the most threads at work at once. */
  public int threads() {
    return lanes.length;
  }

  /** Runs every task, then throws the earliest failure, if any, once all threads have stopped. */
  public void run(GraphRun run) {
    int wanted;
    synchronized (lock) {
      lanes[CALLER] = Thread.currentThread();
      run.reset();
      graph = run;
      wanted = announce(run.readyCount());
    }
    summon(wanted);
    while (true) {
      int seen = version;
      synchronized (lock) {
        if (run.unfinished.isEmpty()) {
          graph = null;
          lanes[CALLER] = null;
          break;
        }
      }
      helpOrWait(CALLER, Integer.MAX_VALUE, null, seen);
    }
    run.rethrow();
  }

  /** Runs every batch of a loop that belongs to {@code task}, or to {@link #NO_TASK}. */
  public void split(SplitRun split, int task, int batches) {
    int wanted;
    synchronized (lock) {
      if (task == NO_TASK) {
        lanes[CALLER] = Thread.currentThread();
      }
      split.reset(task, batches, lanes.length);
      splits.add(split);
      wanted = announce(batches);
    }
    summon(wanted);
    int lane = lane();
    while (true) {
      int seen = version;
      synchronized (lock) {
        if (split.unfinished.isEmpty()) {
          splits.remove(split);
          if (task == NO_TASK) {
            lanes[CALLER] = null;
          }
          break;
        }
      }
      helpOrWait(lane, task, split, seen);
    }
    split.rethrow();
  }

  /** Returns the batch of {@code split} that this thread is running. */
  public int batch(SplitRun split) {
    return split.batchOfLane[lane()];
  }

  /**
   * Returns when all that comes earlier on one thread, and takes turns, has finished: the tasks
   * before {@code task} and, inside {@code split}, the batches before this thread's.
   */
  public void awaitTurn(int task, @Nullable SplitRun split) {
    int lane = lane();
    while (true) {
      int seen = version;
      synchronized (lock) {
        if ((graph == null || graph.isTurnOf(task))
            && (split == null || split.isTurnOf(split.batchOfLane[lane]))) {
          return;
        }
      }
      helpOrWait(lane, task, null, seen);
    }
  }

  // Needs no lock: a thread looks only for the entry that it wrote itself.
  private int lane() {
    int lane = laneOf(Thread.currentThread());
    if (lane < 0) {
      throw new IllegalStateException(
          "A system's parameters were used on a thread that is not running the system.");
    }
    return lane;
  }

  private int laneOf(Thread thread) {
    for (int lane = 0; lane < lanes.length; lane++) {
      if (lanes[lane] == thread) {
        return lane;
      }
    }
    return -1;
  }

  private void work() {
    int lane = CALLER + 1;
    synchronized (lock) {
      // An executor may run this on a thread that is in the middle of a task. Taking a later task
      // there could wait for the one underneath it.
      if (laneOf(Thread.currentThread()) >= 0) {
        summoned--;
        return;
      }
      while (lanes[lane] != null) {
        lane++;
      }
      lanes[lane] = Thread.currentThread();
    }
    while (true) {
      int seen = version;
      if (!help(lane, Integer.MAX_VALUE, null) && !spinUntilChange(seen)) {
        synchronized (lock) {
          if (version == seen) {
            lanes[lane] = null;
            summoned--;
            return;
          }
        }
      }
    }
  }

  private void helpOrWait(int lane, int below, @Nullable SplitRun own, int seen) {
    if (help(lane, below, own) || spinUntilChange(seen)) {
      return;
    }
    boolean interrupted = false;
    synchronized (lock) {
      sleepers++;
      while (version == seen) {
        try {
          lock.wait();
        } catch (InterruptedException e) {
          // Leaving now would hand the world back while other threads are writing to it.
          interrupted = true;
        }
      }
      sleepers--;
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private boolean spinUntilChange(int seen) {
    for (int i = 0; i < spins; i++) {
      if (version != seen) {
        return true;
      }
    }
    return false;
  }

  /**
   * Runs one batch of {@code own}, or one piece of a task before {@code below}, if there is any.
   */
  private boolean help(int lane, int below, @Nullable SplitRun own) {
    GraphRun run;
    SplitRun split = own;
    int claimed = -1;
    synchronized (lock) {
      run = graph;
      if (split == null || split.unclaimed() == 0) {
        claimed = run == null ? -1 : run.claim(lane == CALLER, below);
        split = claimed < 0 ? openSplit(below) : null;
      }
      if (split != null) {
        claimed = split.claim();
      }
    }
    if (split != null) {
      split.batchOfLane[lane] = claimed;
      runPiece(split, claimed);
    } else if (run != null && claimed >= 0) {
      runPiece(run, claimed);
    }
    return claimed >= 0;
  }

  private @Nullable SplitRun openSplit(int below) {
    for (int i = 0; i < splits.size(); i++) {
      SplitRun split = splits.get(i);
      if (split.task < below && split.unclaimed() > 0) {
        return split;
      }
    }
    return null;
  }

  private void runPiece(SharedRun run, int piece) {
    Throwable thrown = null;
    try {
      run.body.accept(piece);
    } catch (Throwable t) {
      thrown = t;
    }
    int wanted;
    synchronized (lock) {
      if (thrown != null) {
        run.fail(piece, thrown);
      }
      wanted = announce(run.finish(piece));
    }
    summon(wanted);
  }

  /** Wakes those who wait, and returns how many more workers {@code pieces} of work can use. */
  @SuppressWarnings("NonAtomicVolatileUpdate") // Always under the lock.
  private int announce(int pieces) {
    version++;
    if (sleepers > 0) {
      lock.notifyAll();
    }
    int wanted = Math.max(0, Math.min(pieces - 1, lanes.length - 1 - summoned));
    summoned += wanted;
    return wanted;
  }

  private void summon(int workers) {
    for (int i = 0; i < workers; i++) {
      try {
        executor.execute(worker);
      } catch (RuntimeException | OutOfMemoryError refused) {
        // An executor that is full, stopped or out of threads costs speed only.
        synchronized (lock) {
          summoned--;
        }
      }
    }
  }
}
