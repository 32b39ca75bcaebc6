package dev.weft.internal.rules;

import dev.weft.internal.space.Geometry;
import dev.weft.internal.space.Grids;
import dev.weft.internal.storage.Cells;
import org.jspecify.annotations.Nullable;

/** Tells a type's grids which entities have changed. They read those when they are next asked. */
record SpatialIndex<T>(Geometry geometry, Grids<T> grids) implements TypeIndex<T> {
  @Override
  public void track(long entity, @Nullable T value) {
    grids.changed(entity);
  }

  @Override
  public void trackSoon(Cells<T> column, int row) {
    grids.changed(column.owner.entities[row]);
  }

  @Override
  public void trackAllSoon(Cells<T> column) {
    grids.allChanged();
  }

  @Override
  public void trackWaiting() {}

  @Override
  public int size() {
    return grids.rows();
  }

  @Override
  public void clear() {
    grids.allChanged();
  }
}
