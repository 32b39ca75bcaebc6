package dev.weft.internal.binding;

import dev.weft.internal.query.Scope;
import dev.weft.internal.query.Splitter;
import dev.weft.internal.run.SplitRun;
import dev.weft.internal.run.SustainedLoad;
import dev.weft.internal.run.TaskDispatcher;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * One system's dealings with other threads: it spreads the system's loops over them, and makes a
 * spawn wait until the handle that it takes is the one it would get on one thread.
 */
public final class LoopSplitter implements Splitter {
  /** What {@link #batch} gives outside a shared loop. */
  static final int NO_BATCH = -1;

  private static final int BATCHES_PER_THREAD = 16;
  private static final double WORTHWHILE_NANOS = 50_000;
  private static final int MEASURE_EVERY = 64;

  /** A system's loops are told apart by their order within a run, up to this many. */
  private static final int LOOPS = 4;

  /** Whether the system stays on the calling thread. */
  private boolean confined = true;

  private final Scope scope;
  private final int scopeNumber;
  private final ThreadBudget threadBudget;
  private final WorldPort port;
  private final SystemOutput output;
  private final SplitRun run = new SplitRun(this::runBatch);
  private final double[] nanosPerRow = new double[LOOPS];
  private final int[] untilMeasured = new int[LOOPS];
  private final SustainedLoad[] loads = new SustainedLoad[LOOPS];
  private long tickOfLoop;
  private int loop;
  private int rows;

  private int task = TaskDispatcher.NO_TASK;
  private boolean hasTurn = true;

  private @Nullable TaskDispatcher splitOn;
  private IntConsumer chunk = number -> {};
  private int chunks;
  private int batches;
  private long[] batchNanos = new long[0];
  private boolean[] batchHasTurn = new boolean[0];

  LoopSplitter(
      Scope scope,
      int scopeNumber,
      ThreadBudget threadBudget,
      WorldPort port,
      SystemOutput output) {
    this.scope = scope;
    this.scopeNumber = scopeNumber;
    this.threadBudget = threadBudget;
    this.port = port;

    this.output = output;
    Arrays.fill(nanosPerRow, WORTHWHILE_NANOS);
    Arrays.setAll(loads, each -> new SustainedLoad());
  }

  public void confine(boolean toCallingThread) {
    confined = toCallingThread;
  }

  /** Says which task of a shared segment the system now is, if any. */
  public void task(int number) {
    task = number;
    hasTurn = number == TaskDispatcher.NO_TASK;
  }

  /** Returns the batch that this thread is running. */
  int batch() {
    return splitOn == null ? NO_BATCH : splitOn.batch(run);
  }

  void awaitTurn() {
    if (splitOn != null) {
      int batch = splitOn.batch(run);
      if (!batchHasTurn[batch]) {
        splitOn.awaitTurn(task, run);
        batchHasTurn[batch] = true;
      }
    } else if (!hasTurn) {
      Objects.requireNonNull(threadBudget.dispatcher()).awaitTurn(task, null);
      hasTurn = true;
    }
  }

  @Override
  public boolean worthSplitting(int size) {
    if (threadBudget.dispatcher() == null || confined) {
      return false;
    }
    loop = tickOfLoop == scope.tick() ? (loop + 1) % LOOPS : 0;
    tickOfLoop = scope.tick();
    rows = size;
    return isLarge() || --untilMeasured[loop] <= 0;
  }

  private boolean isLarge() {
    return threadBudget.isEager() || rows * nanosPerRow[loop] > WORTHWHILE_NANOS;
  }

  @Override
  public void split(int count, IntConsumer body) {
    untilMeasured[loop] = MEASURE_EVERY;
    long nanos = 0;
    if (isLarge() && (threadBudget.isEager() || !port.isSmall() || loads[loop].isProven())) {
      share(Objects.requireNonNull(threadBudget.dispatcher()), count, body);
      for (int batch = 0; batch < batches; batch++) {
        nanos += batchNanos[batch];
      }
    } else {
      long start = System.nanoTime();
      for (int number = 0; number < count; number++) {
        body.accept(number);
      }
      nanos = System.nanoTime() - start;
      loads[loop].record(nanos, nanos > WORTHWHILE_NANOS);
    }
    nanosPerRow[loop] = (double) nanos / Math.max(1, rows);
  }

  private void share(TaskDispatcher dispatcher, int count, IntConsumer body) {
    chunk = body;
    chunks = count;
    batches = Math.min(count, dispatcher.threads() * BATCHES_PER_THREAD);
    if (batchNanos.length < batches) {
      batchNanos = new long[batches];
      batchHasTurn = new boolean[batches];
    }
    Arrays.fill(batchHasTurn, false);
    output.openBatches(batches);
    splitOn = dispatcher;
    try {
      dispatcher.split(run, task, batches);
    } finally {
      splitOn = null;
      output.mergeBatches(batches);
    }
  }

  private void runBatch(int batch) {
    long start = System.nanoTime();
    boolean amongSystems = port.currentSystem.isSharing();
    Scope outer = amongSystems ? port.currentSystem.enter(scopeNumber) : null;
    try {
      for (int number = firstChunk(batch), end = firstChunk(batch + 1); number < end; number++) {
        chunk.accept(number);
      }
    } finally {
      if (amongSystems) {
        port.currentSystem.exit(outer);
      }
    }
    batchNanos[batch] = System.nanoTime() - start;
  }

  private int firstChunk(int batch) {
    return (int) ((long) chunks * batch / batches);
  }
}
