package dev.weft.internal.storage;

import java.util.Arrays;
import java.util.stream.Stream;

/** The plan for moving a row from one table to another. */
@SuppressWarnings("NullAway.Init") // The constructor calls findLanes.
public final class Edge {
  public final Table from;
  public final Table to;

  private final Cells<?>[] sources;
  private final Cells<?>[] targets;
  private final Cells<?>[] dropped;
  private final boolean drops;
  private LaneGroup sharedLanes;
  private LaneGroup droppedLanes;

  // The sum of the tables' versions when the plan was made, and the marks that then disagreed.
  private long plannedAt = -1;
  private final Marks[] sourceMarks;
  private final Marks[] targetMarks;
  private final int[] disagreeing;
  private int disagreeingCount;
  private boolean stampsAgree;

  // The handle arrays are replaced along with every other, so they tell when the lanes are stale.
  private long[] sourceArrays;
  private long[] targetArrays;

  Edge(Table from, Table to) {
    this.from = from;
    this.to = to;
    sources = columns(from, to, true);
    targets = columns(to, from, true);
    dropped = columns(from, to, false);
    drops = dropped.length > 0;
    sourceMarks = marks(sources);
    targetMarks = marks(targets);
    disagreeing = new int[sourceMarks.length];
    findLanes();
  }

  private static Marks[] marks(Cells<?>[] columns) {
    return Arrays.stream(columns)
        .flatMap(column -> Stream.of(column.added, column.changed))
        .toArray(Marks[]::new);
  }

  private static Cells<?>[] columns(Table own, Table other, boolean shared) {
    return Arrays.stream(own.columns)
        .filter(column -> (column.type.column(other.id) != null) == shared)
        .toArray(Cells<?>[]::new);
  }

  /** Moves an entity's row to the target's reserved one, and the source's last row into the gap. */
  void move(long entity, int row, Entities entities) {
    Table source = from;
    Table target = to;
    if (plannedAt != source.version + target.version) {
      replan();
    }
    int last = source.size - 1;
    int targetRow = target.size;
    if (!stampsAgree) {
      copyStamps(row, targetRow);
    }
    target.entities[targetRow] = entity;
    target.size = targetRow + 1;
    entities.moved(source.closeGap(row, last), row, entity, target.id, targetRow);
    sharedLanes.move(row, last, targetRow);
    if (drops) {
      droppedLanes.close(row, last);
    }
  }

  private void copyStamps(int row, int targetRow) {
    int born = from.births.own(row);
    to.births.append(targetRow, born);
    for (int i = 0; i < disagreeingCount; i++) {
      int at = disagreeing[i];
      targetMarks[at].receive(targetRow, sourceMarks[at].own(row), born);
    }
  }

  private void replan() {
    if (sourceArrays != from.entities || targetArrays != to.entities) {
      findLanes();
    }
    plannedAt = from.version + to.version;
    disagreeingCount = 0;
    for (int i = 0; i < sourceMarks.length; i++) {
      if (!sourceMarks[i].agreesWith(targetMarks[i])) {
        disagreeing[disagreeingCount++] = i;
      }
    }
    stampsAgree = disagreeingCount == 0 && from.births.agreesWith(to.births);
  }

  private void findLanes() {
    sharedLanes = new LaneGroup(sources, targets);
    droppedLanes = new LaneGroup(dropped, dropped);
    sourceArrays = from.entities;
    targetArrays = to.entities;
  }
}
