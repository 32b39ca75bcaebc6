package dev.weft.internal.run;

import java.util.BitSet;
import java.util.function.IntConsumer;

/**
 * The progress of one loop that is shared as numbered batches, claimed in order. Reusable; the
 * {@link TaskDispatcher}'s lock guards it.
 */
public final class SplitRun {
  final IntConsumer body;
  final FirstFailure failure = new FirstFailure();
  private final BitSet unfinished = new BitSet();
  private int batches;
  private int next;
  int task;

  /** Each lane's entry is read and written by that lane's thread alone. */
  int[] batchOfLane = new int[0];

  /** Prepares to run {@code body} for each batch. */
  public SplitRun(IntConsumer body) {
    this.body = body;
  }

  void reset(int task, int batches, int lanes) {
    this.task = task;
    this.batches = batches;
    next = 0;
    unfinished.set(0, batches);
    if (batchOfLane.length < lanes) {
      batchOfLane = new int[lanes];
    }
  }

  int unclaimed() {
    return batches - next;
  }

  int claim() {
    return next++;
  }

  void finish(int batch) {
    unfinished.clear(batch);
  }

  void fail(int batch, Throwable thrown) {
    failure.add(batch, thrown);
    unfinished.clear(next, batches);
    next = batches;
  }

  boolean isDone() {
    return unfinished.isEmpty();
  }

  boolean isTurnOf(int batch) {
    return unfinished.nextSetBit(0) >= batch;
  }
}
