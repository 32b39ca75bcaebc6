package dev.weft.internal.space;

import dev.weft.internal.base.Capacity;
import dev.weft.internal.query.Sorter;
import dev.weft.internal.storage.Cells;

/**
 * Sorts tables by cell, so that entities that are near each other lie near each other in memory.
 */
final class PlaceOrder<T> {
  private final Grids<T> grids;
  private final Sorter sorter = new Sorter();
  private int[] rows = new int[0];

  PlaceOrder(Grids<T> grids) {
    this.grids = grids;
  }

  void sortTables() {
    if (grids.type.sparse != null) {
      throw grids.coordinates.refusal(
          "is of a sparse type, which has no tables to sort", "Store the type in tables.");
    }
    for (int table = 0; table < grids.type.columns.length; table++) {
      Cells<T> column = grids.type.column(table);
      if (column != null && column.owner.size > 1) {
        sort(column, table);
      }
    }
  }

  private void sort(Cells<T> column, int table) {
    int size = column.owner.size;
    sorter.begin();
    for (int index = grids.dimensions - 1; index >= 0; index--) {
      Axis axis = grids.axes[index];
      for (int row = 0; row < size; row++) {
        int cell = axis.cellOf(axis.reduce(grids.coordinates.of(column, row, index)));
        sorter.add(column.owner.entities[row], table, row, cell);
      }
      if (index > 0) {
        sorter.beginTieBreak();
      }
    }
    if (rows.length < size) {
      rows = new int[Capacity.atLeast(size)];
    }
    sorter.listRows(rows);
    grids.store.reorder(grids.store.tables.get(table), rows);
  }
}
