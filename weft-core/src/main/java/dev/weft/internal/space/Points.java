package dev.weft.internal.space;

import dev.weft.internal.base.Capacity;
import dev.weft.internal.base.IntList;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ComponentType;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Where each entity of one type is, by slot, and which of them the {@link Grid} has yet to follow.
 */
public final class Points<T> {
  final Coordinates<T> coordinates;
  final Axis[] axes;
  final int dimensions;

  /** By slot: the entity, or none. */
  long[] owners = new long[0];

  /** By axis and slot. */
  final double[][] at;

  /** The slots that have changed, perhaps with repeats, unless {@link #allMoved}. */
  final IntList moved = new IntList();

  boolean allMoved;

  /** Set by a change, and cleared once the grid has followed. Readers on any thread look at it. */
  volatile boolean pending;

  private int size;

  public Points(ComponentType<T> type, Geometry geometry) {
    coordinates = new Coordinates<>(type);
    axes = geometry.axes(coordinates);
    dimensions = coordinates.dimensions();
    at = new double[dimensions][0];
  }

  public int size() {
    return size;
  }

  /** Notes an entity's value, or its having none. */
  public void set(long entity, @Nullable T value) {
    int slot = own(entity, value != null);
    for (int axis = 0; value != null && axis < dimensions; axis++) {
      at[axis][slot] = coordinates.of(value, axis);
    }
    noteMove(slot);
  }

  public void set(Cells<T> column, int row) {
    int slot = own(column.owner.entities[row], true);
    for (int axis = 0; axis < dimensions; axis++) {
      at[axis][slot] = coordinates.of(column, row, axis);
    }
    noteMove(slot);
  }

  public void setAll(Cells<T> column) {
    for (int row = 0; row < column.owner.size; row++) {
      own(column.owner.entities[row], true);
    }
    for (int axis = 0; axis < dimensions; axis++) {
      coordinates.scatter(column, axis, at[axis]);
    }
    allMoved = true;
    pending = true;
  }

  public void clear() {
    Arrays.fill(owners, Handles.NONE);
    size = 0;
    allMoved = true;
    pending = true;
  }

  private int own(long entity, boolean present) {
    int slot = Handles.index(entity);
    if (slot >= owners.length) {
      grow(Capacity.atLeast(slot + 1));
    }
    size += (present ? 1 : 0) - (owners[slot] == Handles.NONE ? 0 : 1);
    owners[slot] = present ? entity : Handles.NONE;
    return slot;
  }

  private void grow(int capacity) {
    Arrays.setAll(at, axis -> Arrays.copyOf(at[axis], capacity));
    owners = Arrays.copyOf(owners, capacity);
  }

  // Past a quarter, filing every entity anew costs less than following each.
  private void noteMove(int slot) {
    allMoved |= moved.size() > owners.length / 4;
    if (!allMoved) {
      moved.add(slot);
    }
    if (!pending) {
      pending = true;
    }
  }

  /** Whether a slot has an entity that is somewhere. It reduces the coordinates of one that is. */
  boolean place(int slot) {
    boolean somewhere = owners[slot] != Handles.NONE;
    for (int axis = 0; somewhere && axis < dimensions; axis++) {
      somewhere = Double.isFinite(at[axis][slot]);
      at[axis][slot] = axes[axis].reduce(at[axis][slot]);
    }
    return somewhere;
  }
}
