package dev.weft.internal.run;

import java.util.function.IntConsumer;

/** The progress of one loop that is shared as numbered batches, claimed in order. */
public final class SplitRun extends SharedRun {
  private int batches;
  private int next;
  int task;

  /** Each lane's entry is read and written by that lane's thread alone. */
  int[] batchOfLane = new int[0];

  /** Prepares to run {@code body} for each batch. */
  public SplitRun(IntConsumer body) {
    super(body);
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

  @Override
  int finish(int batch) {
    unfinished.clear(batch);
    return 0; // Workers were called for all the batches at the start.
  }

  @Override
  void cancelAfter(int batch) {
    unfinished.clear(next, batches);
    next = batches;
  }

  boolean isTurnOf(int batch) {
    return unfinished.nextSetBit(0) >= batch;
  }
}
