package dev.weft.internal.storage;

import java.util.Arrays;

/** The plan for copying a row from one table to another. */
public final class Edge {
  public final Table from;
  public final Table to;

  private final Cells<?>[] sources;
  private final Cells<?>[] targets;
  private LaneGroup sourceLanes;
  private LaneGroup targetLanes;

  // The handle arrays are replaced along with every other, so they tell when the plan is stale.
  private long[] plannedFrom;
  private long[] plannedTo;

  Edge(Table from, Table to) {
    this.from = from;
    this.to = to;
    sources = shared(from, to);
    targets = shared(to, from);
    sourceLanes = new LaneGroup(sources);
    targetLanes = new LaneGroup(targets);
    plannedFrom = from.entities;
    plannedTo = to.entities;
  }

  private static Cells<?>[] shared(Table own, Table other) {
    return Arrays.stream(own.columns)
        .filter(column -> column.type.column(other.id) != null)
        .toArray(Cells<?>[]::new);
  }

  /** Copies the shared values and their marks to the new last row of the target. */
  void copy(int row, int targetRow) {
    if (plannedFrom != from.entities || plannedTo != to.entities) {
      replan();
    }
    sourceLanes.copy(row, targetLanes, targetRow);
    for (int i = 0; i < sources.length; i++) {
      Cells<?> source = sources[i];
      Cells<?> target = targets[i];
      target.added.append(targetRow, source.added.get(row));
      target.changed.append(targetRow, source.changed.get(row));
    }
  }

  private void replan() {
    sourceLanes = new LaneGroup(sources);
    targetLanes = new LaneGroup(targets);
    plannedFrom = from.entities;
    plannedTo = to.entities;
  }
}
