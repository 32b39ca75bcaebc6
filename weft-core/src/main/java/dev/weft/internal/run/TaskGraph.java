package dev.weft.internal.run;

import java.util.BitSet;
import java.util.function.BiPredicate;

/** Tasks numbered in their one-thread order, each waiting only for earlier ones. Immutable. */
public final class TaskGraph {
  final int size;
  final int[] blockers;
  final int[][] successors;
  final BitSet callerOnly;
  final BitSet takesTurns;

  /**
   * Builds the graph, dropping the edges that others imply.
   *
   * @param waits whether a task must wait for an earlier one. It is not asked about a pair that
   *     others already order, so a chain costs one question for each task
   * @param callerOnly the tasks that only the calling thread may run
   * @param takesTurns the tasks that may call {@link TaskDispatcher#awaitTurn}
   */
  public TaskGraph(
      int size, BiPredicate<Integer, Integer> waits, BitSet callerOnly, BitSet takesTurns) {
    this.size = size;
    this.callerOnly = callerOnly;
    this.takesTurns = takesTurns;
    blockers = new int[size];
    BitSet[] ancestors = new BitSet[size];
    BitSet[] next = new BitSet[size];
    for (int task = 0; task < size; task++) {
      ancestors[task] = new BitSet();
      next[task] = new BitSet();
      BitSet known = ancestors[task];
      for (int i = task - 1; i >= 0; i = known.previousClearBit(i - 1)) {
        if (waits.test(task, i)) {
          ancestors[task].set(i);
          ancestors[task].or(ancestors[i]);
          next[i].set(task);
          blockers[task]++;
        }
      }
    }
    successors = new int[size][];
    for (int task = 0; task < size; task++) {
      successors[task] = next[task].stream().toArray();
    }
  }

  /** Returns the cost of the dearest chain of tasks, overwriting {@code costs} as it goes. */
  public long criticalPath(long[] costs) {
    long longest = 0;
    for (int task = size - 1; task >= 0; task--) {
      long tail = 0;
      for (int successor : successors[task]) {
        tail = Math.max(tail, costs[successor]);
      }
      costs[task] += tail;
      longest = Math.max(longest, costs[task]);
    }
    return longest;
  }
}
