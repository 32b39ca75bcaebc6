package dev.weft.internal.storage;

import dev.weft.internal.base.Capacity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Packed rows: an entity's handle, and a value in each column. */
public class RowSet {
  public final Cells<?>[] columns;
  public long[] entities = new long[0];
  public int size;

  /** When each row's entity was spawned or, in a sparse set, was given the component. */
  public final Stamps births = new Stamps();

  /** The births, and each column's two marks. */
  public final Stamps[] stamps;

  /** Changes when the arrays are replaced, or when any of the stamps tell of a change. */
  long version;

  // As of a version: the lanes, and those stamps that differ from row to row.
  private long plannedAt = -1;
  private long[] plannedFor = entities;
  private LaneGroup lanes;
  private final int[] uneven;
  private int unevenCount;

  RowSet(Cells<?>[] columns) {
    this.columns = columns;
    List<Stamps> all = new ArrayList<>(List.of(births));
    for (Cells<?> column : columns) {
      column.owner = this;
      column.share(births);
      column.resize(0, 0);
      Collections.addAll(all, column.added, column.changed);
    }
    all.forEach(own -> own.owner = this);
    stamps = all.toArray(new Stamps[0]);
    uneven = new int[stamps.length];
    lanes = new LaneGroup(columns, columns);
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
    births.resize(capacity);
    entities = Arrays.copyOf(entities, capacity);
    version++;
  }

  private LaneGroup lanes() {
    if (plannedAt != version) {
      plan();
    }
    return lanes;
  }

  private void plan() {
    if (plannedFor != entities) {
      lanes = new LaneGroup(columns, columns);
      plannedFor = entities;
    }
    unevenCount = 0;
    for (int i = 0; i < stamps.length; i++) {
      if (!stamps[i].isUniform()) {
        uneven[unevenCount++] = i;
      }
    }
    plannedAt = version;
  }

  /** Counts in the reserved row at {@link #size}, whose values are written, as added now. */
  final int appendRow(long entity, int stamp) {
    int row = size++;
    entities[row] = entity;
    births.append(row, stamp);
    return row;
  }

  /** Removes a row by moving the last into it, and returns the last row's entity. */
  final long removeRow(int row) {
    int last = size - 1;
    long moved = closeGap(row, last);
    lanes.close(row, last);
    return moved;
  }

  /** As {@link #removeRow}, but leaves the values to the caller. */
  final long closeGap(int row, int last) {
    if (plannedAt != version) {
      plan();
    }
    long[] handles = entities;
    long moved = handles[last];
    int count = unevenCount;
    size = last;
    handles[row] = moved;
    for (int i = 0; i < count; i++) {
      stamps[uneven[i]].move(last, row);
    }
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
    version++;
  }

  void trim() {
    if (entities.length > size) {
      resize(size);
    }
  }

  /** The memory that the arrays take, without the objects that they refer to. */
  public final long bytes() {
    long total = 8L * entities.length + births.bytes();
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
    births.resize(0);
    births.resize(handles.length);
    version++;
  }
}
