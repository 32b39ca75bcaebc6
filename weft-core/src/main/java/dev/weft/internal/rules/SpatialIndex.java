package dev.weft.internal.rules;

import dev.weft.internal.space.Geometry;
import dev.weft.internal.space.Grid;
import dev.weft.internal.space.Points;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ComponentType;
import org.jspecify.annotations.Nullable;

/** Keeps the points of a space up to date. Its grid follows them when it is next asked. */
record SpatialIndex<T>(Geometry geometry, Points<T> points, Grid grid) implements TypeIndex<T> {
  static <T> SpatialIndex<T> of(ComponentType<T> type, Geometry geometry) {
    Points<T> points = new Points<>(type, geometry);
    return new SpatialIndex<>(geometry, points, new Grid(points));
  }

  @Override
  public void track(long entity, @Nullable T value) {
    points.set(entity, value);
  }

  @Override
  public void trackSoon(Cells<T> column, int row) {
    points.set(column, row);
  }

  @Override
  public void trackAllSoon(Cells<T> column) {
    points.setAll(column);
  }

  @Override
  public void trackWaiting() {}

  @Override
  public int size() {
    return points.size();
  }

  @Override
  public void clear() {
    points.clear();
  }
}
