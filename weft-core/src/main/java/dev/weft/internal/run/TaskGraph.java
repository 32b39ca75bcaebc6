package dev.weft.internal.run;

import java.util.BitSet;
import java.util.List;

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
   * @param waitsFor for each task, the earlier tasks that must finish before it starts
   * @param callerOnly the tasks that only the calling thread may run
   * @param takesTurns the tasks that may call {@link Board#awaitTurn}
   */
  public TaskGraph(List<BitSet> waitsFor, BitSet callerOnly, BitSet takesTurns) {
    this.size = waitsFor.size();
    this.callerOnly = callerOnly;
    this.takesTurns = takesTurns;
    blockers = new int[size];
    BitSet[] ancestors = new BitSet[size];
    BitSet[] next = new BitSet[size];
    for (int task = 0; task < size; task++) {
      ancestors[task] = new BitSet();
      next[task] = new BitSet();
      BitSet direct = waitsFor.get(task);
      for (int i = direct.previousSetBit(task - 1); i >= 0; i = direct.previousSetBit(i - 1)) {
        if (!ancestors[task].get(i)) {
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
