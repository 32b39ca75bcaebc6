package dev.weft.internal.space;

import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Store;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The grids of one spatial type: one for each filter that has been asked for. */
public final class Grids<T> {
  final Store store;
  final ComponentType<T> type;
  final Coordinates<T> coordinates;
  final Axis[] axes;
  final int dimensions;

  private volatile Grid[] all = new Grid[0];
  private @Nullable PlaceOrder<T> order;

  public Grids(Store store, ComponentType<T> type, Geometry geometry) {
    this.store = store;
    this.type = type;
    coordinates = new Coordinates<>(type);
    axes = geometry.axes(coordinates);
    dimensions = coordinates.dimensions();
  }

  /** The grid of a filter. A new one is first handed to whoever will tell it of changes. */
  public synchronized Grid of(Filter filter, Consumer<Grid> onNew) {
    for (Grid grid : all) {
      if (grid.filter.equals(filter)) {
        return grid;
      }
    }
    Grid grid = new Grid(this, filter);
    Grid[] more = Arrays.copyOf(all, all.length + 1);
    more[all.length] = grid;
    onNew.accept(grid);
    all = more;
    return grid;
  }

  /** Notes that an entity may have come, gone or moved. */
  public void changed(long entity) {
    for (Grid grid : all) {
      grid.changed(entity);
    }
  }

  public void allChanged() {
    for (Grid grid : all) {
      grid.allChanged();
    }
  }

  /** How many entities have the type. */
  public int rows() {
    int rows = 0;
    for (Cells<?> column : type.columns) {
      rows += column == null ? 0 : column.owner.size;
    }
    return rows;
  }

  /** Puts the rows of each table that has the type in the order of their cells. */
  public void sortTables() {
    if (order == null) {
      order = new PlaceOrder<>(this);
    }
    order.sortTables();
  }
}
