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

  private @Nullable LaneGroup lanes;

  RowSet(Cells<?>[] columns) {
    this.columns = columns;
    for (Cells<?> column : columns) {
      column.owner = this;
      column.resize(0, 0);
    }
  }

  /** Makes room for more rows, which may be written before they are counted in {@link #size}. */
  public final void reserve(int more) {
    if (more > entities.length - size) {
      resize(Capacity.atLeast(size + more));
    }
  }

  private void resize(int capacity) {
    for (Cells<?> column : columns) {
      column.resize(size, capacity);
    }
    entities = Arrays.copyOf(entities, capacity);
    lanes = null;
  }

  /** The group of all arrays. It is a new object whenever they have been replaced. */
  final LaneGroup lanes() {
    LaneGroup group = lanes;
    if (group == null) {
      group = new LaneGroup(columns);
      lanes = group;
    }
    return group;
  }

  /** Removes a row by moving the last into it. Returns the moved entity, or none. */
  final long removeRow(int row) {
    int last = --size;
    LaneGroup group = lanes();
    long moved = Handles.NONE;
    if (row != last) {
      moved = entities[last];
      entities[row] = moved;
      group.copy(last, group, row);
      for (Cells<?> column : columns) {
        column.added.move(last, row);
        column.changed.move(last, row);
      }
    }
    group.release(last);
    return moved;
  }

  /** Lets go of objects written to reserved rows that will not be used after all. */
  public final void abandon(int count) {
    lanes().release(size, size + count);
  }

  /** Drops every row and keeps the arrays. */
  public void clear() {
    lanes().release(0, size);
    size = 0;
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
  }
}
