package dev.weft.internal.storage;

import dev.weft.internal.base.Capacity;
import dev.weft.internal.base.Handles;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Packed rows: an entity's handle, and a value in each column. */
public class RowSet {
  public final Cells<?>[] columns;
  public long[] entities = new long[0];
  public int size;

  /** Changes when the arrays are replaced, or the bounds of any column's marks move. */
  long version;

  private @Nullable LaneGroup lanes;

  // As of a version: whether all marks are uniform, and which reserved rows are already marked.
  private long uniformAt = -1;
  private boolean uniform;
  private long markedAt;
  private int markedWith;
  private int markedTo;

  RowSet(Cells<?>[] columns) {
    this.columns = columns;
    for (Cells<?> column : columns) {
      column.owner = this;
      column.added.owner = this;
      column.changed.owner = this;
      column.resize(0, 0);
    }
  }

  /** Makes room for more rows, which may be written before they are counted in {@link #size}. */
  public final void reserve(int more) {
    if (more > entities.length - size) {
      grow(more);
    }
  }

  // Middling sets quadruple: most of the cost of filling one is the arrays it outgrows.
  private void grow(int more) {
    boolean middling = size >= 256 && size < 4096;
    resize(
        middling && more == 1
            ? Capacity.atLeast(3 * size)
            : Capacity.grown(entities.length, size + more));
  }

  private void resize(int capacity) {
    for (Cells<?> column : columns) {
      column.resize(size, capacity);
    }
    entities = Arrays.copyOf(entities, capacity);
    lanes = null;
    version++;
  }

  private LaneGroup lanes() {
    LaneGroup group = lanes;
    if (group == null) {
      group = new LaneGroup(columns, columns);
      lanes = group;
    }
    return group;
  }

  /** Counts in the reserved row at {@link #size}, whose values are written, as added now. */
  final int appendRow(long entity, int stamp) {
    int row = size++;
    entities[row] = entity;
    if (row >= markedTo || stamp != markedWith || version != markedAt) {
      // A second row at one tick is likely one of many, so the next few are marked too.
      markAdded(row, stamp == markedWith ? Math.min(entities.length, (row | 63) + 1) : size, stamp);
    }
    return row;
  }

  /** Marks the rows {@code [from, to)}, which come after all others, as added now. */
  final void markAdded(int from, int to, int stamp) {
    for (Cells<?> column : columns) {
      column.added.stamp(from, to, to, stamp);
      column.changed.stamp(from, to, to, stamp);
    }
    markedAt = version;
    markedWith = stamp;
    markedTo = to;
  }

  /**
   * Removes a row by moving the last into it, after its values have gone along an edge if one is
   * given. Returns the moved entity, or none.
   */
  final long removeRow(int row, @Nullable Edge edge) {
    int last = --size;
    if (edge == null) {
      lanes().close(row, last);
    } else {
      edge.move(row, last, edge.to.size - 1);
    }
    if (uniformAt != version || !uniform) {
      moveMarks(last, row);
    }
    if (row == last) {
      return Handles.NONE;
    }
    entities[row] = entities[last];
    return entities[row];
  }

  private void moveMarks(int from, int to) {
    boolean all = true;
    for (Cells<?> column : columns) {
      column.added.move(from, to);
      column.changed.move(from, to);
      all &= column.added.isUniform() && column.changed.isUniform();
    }
    uniform = all;
    uniformAt = version;
    markedWith = 0;
  }

  /** Lets go of objects written to reserved rows that will not be used after all. */
  public final void abandon(int count) {
    lanes().release(size, size + count);
  }

  /** Drops every row and keeps the arrays. */
  public void clear() {
    lanes().release(0, size);
    size = 0;
    version++;
  }

  void trim() {
    if (entities.length > size) {
      resize(size);
    }
  }

  /** The memory that the arrays take, without the objects that they refer to. */
  public final long bytes() {
    long total = 8L * entities.length;
    for (Cells<?> column : columns) {
      total += column.added.bytes() + column.changed.bytes();
      for (Lane lane : column.lanes) {
        total += (long) lane.bytes() * entities.length;
      }
    }
    return total;
  }

  /** Takes over an array of handles. Each column must then adopt arrays of the same length. */
  public final void adopt(long[] handles, int count) {
    entities = handles;
    size = count;
    lanes = null;
    version++;
  }
}
