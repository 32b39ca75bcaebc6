package dev.weft.internal.space;

import dev.weft.internal.spi.Handles;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Entities;

/**
 * Reads the entities of one space from the world: those that pass its filter, and whose coordinates
 * are all finite. It gives the coordinates reduced.
 */
final class Members<T> {
  /** Few enough for a batch to stay in the fastest cache. */
  private static final int BATCH = 256;

  /** The current batch: its handles, and its coordinates by axis. */
  final long[] handles = new long[BATCH];

  final double[][] at;
  int count;

  private final Grids<T> owner;
  private final Entities entities;
  private final ComponentType<?>[] with;
  private final ComponentType<?>[] without;

  // Where the next batch starts.
  private int table;
  private int row;

  Members(Grids<T> owner, Filter filter) {
    this.owner = owner;
    entities = owner.store.entities;
    with = filter.with().toArray(new ComponentType<?>[0]);
    without = filter.without().toArray(new ComponentType<?>[0]);
    at = new double[owner.dimensions][BATCH];
  }

  /** Every member's slot is below this. */
  int slots() {
    return entities.issued;
  }

  /** The member in a slot, whose coordinates go into an array, or none. Any thread may ask. */
  long read(int slot, double[] into) {
    long entity = entities.at(slot);
    return locate(entity, into) && passes(entity, entities.table(entity)) ? entity : Handles.NONE;
  }

  /** Puts any entity's coordinates into an array, and returns whether it is anywhere. */
  boolean locate(long entity, double[] into) {
    int itsTable = entities.table(entity);
    int itsRow = itsTable == 0 ? -1 : owner.type.row(entity, itsTable, entities);
    if (itsRow < 0) {
      return false;
    }
    for (int axis = 0; axis < at.length; axis++) {
      double value = owner.coordinates.of(owner.type.cells(itsTable), itsRow, axis);
      if (!Double.isFinite(value)) {
        return false;
      }
      into[axis] = owner.axes[axis].reduce(value);
    }
    return true;
  }

  private boolean passes(long entity, int itsTable) {
    for (ComponentType<?> type : with) {
      if (!type.isOn(entity, itsTable)) {
        return false;
      }
    }
    for (ComponentType<?> type : without) {
      if (type.isOn(entity, itsTable)) {
        return false;
      }
    }
    return true;
  }

  /** Starts a pass over all the members. */
  void rewind() {
    table = 0;
    row = 0;
  }

  /** Moves to the next batch, which may be empty, and returns whether there was one. */
  boolean nextBatch() {
    boolean byRow = isFilteredByRow();
    for (; table < owner.type.columns.length; table++, row = 0) {
      Cells<T> column = owner.type.column(table);
      if (column != null
          && row < column.owner.size
          && (byRow || passes(column.owner.entities[row], table))) {
        load(column, byRow);
        return true;
      }
    }
    return false;
  }

  private boolean isFilteredByRow() {
    return with.length + without.length > 0
        && (owner.type.sparse != null || anySparse(with) || anySparse(without));
  }

  private static boolean anySparse(ComponentType<?>[] types) {
    for (ComponentType<?> type : types) {
      if (type.sparse != null) {
        return true;
      }
    }
    return false;
  }

  private void load(Cells<T> column, boolean byRow) {
    count = Math.min(BATCH, column.owner.size - row);
    System.arraycopy(column.owner.entities, row, handles, 0, count);
    boolean reduced = true;
    for (int axis = 0; axis < at.length; axis++) {
      owner.coordinates.read(column, row, count, axis, at[axis]);
      reduced &= owner.axes[axis].areReduced(at[axis], count);
    }
    row += count;
    if (byRow || !reduced) {
      keepMembers(byRow);
    }
  }

  private void keepMembers(boolean byRow) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
      boolean member = !byRow || passes(handles[i], entities.table(handles[i]));
      handles[kept] = handles[i];
      for (int axis = 0; member && axis < at.length; axis++) {
        member = Double.isFinite(at[axis][i]);
        at[axis][kept] = owner.axes[axis].reduce(at[axis][i]);
      }
      kept += member ? 1 : 0;
    }
    count = kept;
  }
}
