package dev.weft.internal.run;

import java.util.BitSet;
import java.util.function.IntConsumer;

/** The progress of one run of a task graph. */
public final class GraphRun extends SharedRun {
  private final TaskGraph graph;
  private final int[] blockers;
  private final BitSet ready;
  private final BitSet unstarted;
  private final BitSet unfinishedTurns;

  /** Prepares to run {@code body} for each task of the graph. */
  public GraphRun(TaskGraph graph, IntConsumer body) {
    super(body);
    this.graph = graph;
    blockers = new int[graph.size];
    ready = new BitSet(graph.size);
    unstarted = new BitSet(graph.size);
    unfinishedTurns = new BitSet(graph.size);
  }

  void reset() {
    unstarted.set(0, graph.size);
    unfinished.set(0, graph.size);
    unfinishedTurns.or(graph.takesTurns);
    for (int task = 0; task < graph.size; task++) {
      blockers[task] = graph.blockers[task];
      ready.set(task, blockers[task] == 0);
    }
  }

  /** Claims a ready task earlier than {@code below}, or returns -1. */
  int claim(boolean caller, int below) {
    int chosen = -1;
    for (int task = ready.nextSetBit(0);
        task >= 0 && task < below;
        task = ready.nextSetBit(task + 1)) {
      if (graph.callerOnly.get(task)) {
        if (caller) {
          // Nobody else can take this one, so it goes first.
          chosen = task;
          break;
        }
      } else if (chosen < 0) {
        chosen = task;
        if (!caller || graph.callerOnly.isEmpty()) {
          break;
        }
      }
    }
    if (chosen >= 0) {
      ready.clear(chosen);
      unstarted.clear(chosen);
    }
    return chosen;
  }

  @Override
  int finish(int task) {
    unfinished.clear(task);
    unfinishedTurns.clear(task);
    for (int successor : graph.successors[task]) {
      if (--blockers[successor] == 0 && unstarted.get(successor)) {
        ready.set(successor);
      }
    }
    return readyCount();
  }

  @Override
  void cancelAfter(int task) {
    for (int i = unstarted.nextSetBit(task); i >= 0; i = unstarted.nextSetBit(i + 1)) {
      unstarted.clear(i);
      ready.clear(i);
      unfinished.clear(i);
      unfinishedTurns.clear(i);
    }
  }

  int readyCount() {
    return ready.cardinality();
  }

  boolean isTurnOf(int task) {
    int first = unfinishedTurns.nextSetBit(0);
    return first < 0 || first >= task;
  }
}
