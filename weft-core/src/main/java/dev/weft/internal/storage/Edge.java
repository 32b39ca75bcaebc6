package dev.weft.internal.storage;

import dev.weft.internal.base.OutOfLine;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The plan for moving rows from one table to another, or out of the world.
 *
 * <p>A move has two halves. {@link Store} settles the rows: handles, sizes and slots. This class
 * then copies the values and marks, either at once or, for moves that were put off, one array at a
 * time, which lets their cache misses overlap.
 */
@SuppressWarnings("NullAway.Init") // The lanes are found by the first call of prepare.
public final class Edge {
  /** How many moves may wait. More would gain nothing, and would outgrow the fastest cache. */
  private static final int MOST_WAITING = 256;

  /** Made in advance, since linking it takes memory, and finishing a move must need none. */
  private static final Consumer<Edge> COPY_WAITING = Edge::copyAllWaiting;

  public final Table from;

  /** The target; on the edge that despawns, the source again. */
  public final Table to;

  /** The first column that only the target has, if any. */
  final @Nullable Cells<?> added;

  private final boolean exits;
  private final boolean drops;
  private final int toggledCount;
  private final Cells<?>[] sources;
  private final Cells<?>[] targets;
  private final Cells<?>[] dropped;
  private LaneGroup sourceLanes;
  private LaneGroup targetLanes;
  private LaneGroup droppedLanes;

  // The sum of the tables' versions when the plan was made, and the marks that then needed work.
  private long plannedAt = -1;
  private final Marks[] sourceMarks;
  private final Marks[] targetMarks;
  private final Marks[] droppedMarks;
  private final int[] disagreeing;
  private final int[] uneven;
  private int disagreeingCount;
  private int unevenCount;
  private boolean stampsAgree;
  private boolean closesStamps;

  private long lanesFoundAt = -1;

  // The source row of each move that was put off.
  private int[] waiting = new int[0];
  private int waitingCount;

  // Room for the births of those moves, and for one of their marks.
  private int[] born = waiting;
  private int[] taken = waiting;

  Edge(Table from, Table to) {
    this.from = from;
    this.to = to;
    exits = from.id == to.id;
    sources = exits ? new Cells<?>[0] : columns(from, to, true);
    targets = exits ? sources : columns(to, from, true);
    dropped = exits ? from.columns : columns(from, to, false);
    drops = dropped.length > 0;
    added = Arrays.stream(columns(to, from, false)).findFirst().orElse(null);
    toggledCount = dropped.length + to.columns.length - targets.length;
    sourceMarks = marks(sources);
    targetMarks = marks(targets);
    droppedMarks = marks(dropped);
    disagreeing = new int[sourceMarks.length];
    uneven = new int[droppedMarks.length];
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

  /** Whether the two tables differ in exactly these types, of which no two are the same. */
  boolean toggles(ComponentType<?>[] types, int count) {
    boolean all = count == toggledCount;
    for (int i = 0; all && i < count; i++) {
      all = (types[i].column(from.id) == null) != (types[i].column(to.id) == null);
    }
    return all;
  }

  /** Copies the values of the move whose rows were settled last, and fills its gap. */
  void copy(int row) {
    int last = from.size;
    int targetRow = to.size - 1;
    if (!stampsAgree) {
      copyStamps(row, last, targetRow);
    }
    sourceLanes.move(row, last, targetLanes, targetRow);
    if (drops) {
      close(row);
    }
  }

  /** Fills a gap in the columns that are left behind. On the edge that despawns, that is all. */
  void close(int row) {
    int last = from.size;
    if (closesStamps) {
      closeStamps(row, last);
    }
    droppedLanes.close(row, last);
  }

  private void closeStamps(int row, int last) {
    if (exits) {
      from.births.move(last, row);
    }
    for (int i = 0; i < unevenCount; i++) {
      droppedMarks[uneven[i]].move(last, row);
    }
  }

  private void copyStamps(int row, int last, int targetRow) {
    int born = from.births.own(row);
    to.births.append(targetRow, born);
    from.births.move(last, row);
    for (int i = 0; i < disagreeingCount; i++) {
      Marks source = sourceMarks[disagreeing[i]];
      targetMarks[disagreeing[i]].receive(targetRow, source.own(row), born);
      source.move(last, row);
    }
  }

  /** Makes room for one more move to wait. Call it before that move's rows are settled. */
  void expectWaiting() {
    if (waitingCount == MOST_WAITING) {
      copyWaiting();
    } else if (waitingCount == waiting.length) {
      int capacity = Math.max(4, 4 * waitingCount);
      born = new int[capacity];
      taken = new int[capacity];
      waiting = Arrays.copyOf(waiting, capacity);
    }
  }

  /**
   * As {@link #copy}, but not before {@link #copyWaiting}. Until then neither table may gain or
   * lose a row by any other way.
   */
  void copyLater(int row) {
    waiting[waitingCount++] = row;
  }

  void copyWaiting() {
    OutOfLine.accept(COPY_WAITING, this);
  }

  private void copyAllWaiting() {
    int count = waitingCount;
    waitingCount = 0;
    if (count == 1 && exits) {
      close(waiting[0]);
    } else if (count == 1) {
      copy(waiting[0]);
    } else if (count > 1) {
      copyAll(waiting, count);
    }
  }

  // Move number i filled its gap from the row last - i, and went to the row first + i.
  private void copyAll(int[] rows, int count) {
    int last = from.size + count - 1;
    from.births.takeAll(rows, count, last, born);
    if (!exits) {
      int first = to.size - count;
      if (!stampsAgree) {
        to.births.appendAll(first, born, count);
        for (int i = 0; i < disagreeingCount; i++) {
          sourceMarks[disagreeing[i]].takeAll(rows, count, last, taken);
          targetMarks[disagreeing[i]].receiveAll(first, taken, born, count);
        }
      }
      sourceLanes.moveAll(rows, count, last, targetLanes, first);
    }
    for (int i = 0; i < unevenCount; i++) {
      droppedMarks[uneven[i]].takeAll(rows, count, last, taken);
    }
    droppedLanes.moveAll(rows, count, last, null, 0);
  }

  /** Call it before each move's rows are settled. Copying then needs no more memory. */
  void prepare(Entities entities) {
    if (plannedAt != from.version + to.version) {
      replan(entities);
    }
  }

  // One method of over 325 bytes, which the JIT does not inline. Inlined, it slows every move.
  private void replan(Entities entities) {
    if (!exits) {
      entities.expectPlace(to.id, to.entities.length - 1);
    }
    if (lanesFoundAt != from.arraysVersion + to.arraysVersion) {
      sourceLanes = new LaneGroup(sources);
      targetLanes = new LaneGroup(targets);
      droppedLanes = new LaneGroup(dropped);
      lanesFoundAt = from.arraysVersion + to.arraysVersion;
    }
    disagreeingCount = 0;
    for (int i = 0; i < sourceMarks.length; i++) {
      if (!sourceMarks[i].agreesWith(targetMarks[i])) {
        disagreeing[disagreeingCount++] = i;
        targetMarks[i].expect(sourceMarks[i]);
      }
    }
    unevenCount = 0;
    for (int i = 0; i < droppedMarks.length; i++) {
      if (!droppedMarks[i].isUniform()) {
        uneven[unevenCount++] = i;
      }
    }
    boolean birthsAgree = exits || from.births.agreesWith(to.births);
    if (!birthsAgree) {
      to.births.allocate();
    }
    stampsAgree = disagreeingCount == 0 && birthsAgree;
    closesStamps = unevenCount > 0 || (exits && !from.births.isUniform());
    plannedAt = from.version + to.version;
  }
}
