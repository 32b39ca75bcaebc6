package dev.weft.internal.storage;

import java.util.List;

/** Holds a built-in marker: no arrays, and one shared instance. */
final class MarkerCells<T> extends Cells<T> {
  private final T marker;

  MarkerCells(T marker) {
    super(List.of());
    this.marker = marker;
  }

  @Override
  public T get(int row) {
    return marker;
  }

  @Override
  public void set(int row, T value) {}

  @Override
  public Cells<T> fresh() {
    return new MarkerCells<>(marker);
  }

  @Override
  protected void bind() {}
}
