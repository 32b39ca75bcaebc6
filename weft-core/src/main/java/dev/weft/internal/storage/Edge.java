package dev.weft.internal.storage;

import java.util.Arrays;

/** The plan for moving a row from one table to another. */
@SuppressWarnings("NullAway.Init") // The constructor calls findLanes.
public final class Edge {
  public final Table from;
  public final Table to;

  private final Cells<?>[] sources;
  private final Cells<?>[] targets;
  private final Cells<?>[] dropped;
  private LaneGroup sharedLanes;
  private LaneGroup droppedLanes;

  // The sum of the tables' versions when the plan was made, and whether their marks then agreed.
  private long plannedAt = -1;
  private boolean marksAgree;

  // The handle arrays are replaced along with every other, so they tell when the lanes are stale.
  private long[] sourceArrays;
  private long[] targetArrays;

  Edge(Table from, Table to) {
    this.from = from;
    this.to = to;
    sources = columns(from, to, true);
    targets = columns(to, from, true);
    dropped = columns(from, to, false);
    findLanes();
  }

  private static Cells<?>[] columns(Table own, Table other, boolean shared) {
    return Arrays.stream(own.columns)
        .filter(column -> (column.type.column(other.id) != null) == shared)
        .toArray(Cells<?>[]::new);
  }

  /** Moves a row's values and marks to the target, and the source's last values into the gap. */
  void move(int row, int last, int targetRow) {
    if (plannedAt != from.version + to.version) {
      replan();
    }
    sharedLanes.move(row, last, targetRow);
    if (dropped.length > 0) {
      droppedLanes.close(row, last);
    }
    if (!marksAgree) {
      copyMarks(row, targetRow);
    }
  }

  private void copyMarks(int row, int targetRow) {
    for (int i = 0; i < sources.length; i++) {
      Cells<?> source = sources[i];
      Cells<?> target = targets[i];
      target.added.append(targetRow, source.added.get(row));
      target.changed.append(targetRow, source.changed.get(row));
    }
  }

  private void replan() {
    if (sourceArrays != from.entities || targetArrays != to.entities) {
      findLanes();
    }
    plannedAt = from.version + to.version;
    marksAgree = true;
    for (int i = 0; i < sources.length; i++) {
      marksAgree &= sources[i].added.agreesWith(targets[i].added);
      marksAgree &= sources[i].changed.agreesWith(targets[i].changed);
    }
  }

  private void findLanes() {
    sharedLanes = new LaneGroup(sources, targets);
    droppedLanes = new LaneGroup(dropped, dropped);
    sourceArrays = from.entities;
    targetArrays = to.entities;
  }
}
