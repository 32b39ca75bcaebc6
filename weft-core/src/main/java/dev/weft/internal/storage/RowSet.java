package dev.weft.internal.storage;

import dev.weft.internal.base.Capacity;
import dev.weft.internal.base.OutOfLine;
import dev.weft.internal.spi.Lane;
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

  /** Changes when the arrays are replaced. */
  long arraysVersion;

  private long removed;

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
  }

  /** Makes room for more rows, which may be written before they are counted in {@link #size}. */
  public final void reserve(int more) {
    if (more > entities.length - size) {
      OutOfLine.run(() -> grow(more));
    }
  }

  // A set of middling size grows fourfold, since outgrown arrays are most of the cost of filling
  // it.
  private void grow(int more) {
    boolean middling = size >= 256 && size < 4096;
    resize(
        middling && more == 1
            ? Capacity.atLeast(3 * size)
            : Capacity.grown(entities.length, size + more));
  }

  // If memory runs out midway, some arrays have been replaced and the capacity is as it was.
  private void resize(int capacity) {
    arraysVersion++;
    version++;
    if (capacity < entities.length) {
      entities = Arrays.copyOf(entities, capacity);
    }
    for (Cells<?> column : columns) {
      column.resize(size, capacity);
    }
    births.resize(capacity);
    if (capacity > entities.length) {
      entities = Arrays.copyOf(entities, capacity);
    }
    arraysReplaced();
  }

  void arraysReplaced() {}

  /** Grows whenever a row comes, goes or moves. */
  public final long layoutVersion() {
    return 2 * removed + size;
  }

  /** Counts in the reserved row at {@link #size}, whose values are written, as added now. */
  final int appendRow(long entity, int stamp) {
    int row = size;
    births.append(row, stamp);
    entities[row] = entity;
    size = row + 1;
    return row;
  }

  /**
   * Gives up a row, and returns the entity that moves into it from the last row. That is the
   * leaving entity itself if it was the last. The values and marks are left to the caller.
   */
  final long closeGap(int row) {
    long[] handles = entities;
    long filler = handles[--size];
    handles[row] = filler;
    removed++;
    return filler;
  }

  /** See {@link Store#reorder}. Each cycle of rows turns through the reserved row. */
  final void reorder(int[] sources) {
    reserve(1);
    LaneGroup lanes = new LaneGroup(columns);
    for (int start = 0; start < size; start++) {
      if (sources[start] != start) {
        moveRow(lanes, start, size);
        for (int row = start, source; sources[row] != row; row = source) {
          source = sources[row];
          moveRow(lanes, source == start ? size : source, row);
          sources[row] = row;
        }
      }
    }
    removed++;
  }

  private void moveRow(LaneGroup lanes, int from, int to) {
    entities[to] = entities[from];
    lanes.move(from, from, lanes, to);
    for (Stamps own : stamps) {
      own.move(from, to);
    }
  }

  private void release(int from, int to) {
    for (Cells<?> column : columns) {
      for (Object array : column.arrays) {
        if (array instanceof Object[] references) {
          Arrays.fill(references, from, to, null);
        }
      }
    }
  }

  /** Lets go of objects written to reserved rows that will not be used after all. */
  public final void abandon(int count) {
    release(size, size + count);
  }

  /** Drops every row and keeps the arrays. */
  public void clear() {
    release(0, size);
    removed += size + 1;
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
    arraysVersion++;
    version++;
  }
}
