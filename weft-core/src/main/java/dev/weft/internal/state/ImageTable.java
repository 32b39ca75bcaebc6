package dev.weft.internal.state;

import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Stamps;
import java.util.Arrays;
import java.util.List;

/** The rows of one table or sparse set in an {@link Image}. */
final class ImageTable {
  final Cells<?>[] columns;
  long[] entities;
  int size;

  /** What the marks of the columns count from. */
  final Stamps births;

  /** The table that the image's slots name for these rows, or 0 if they name none. */
  int table;

  ImageTable(Cells<?>[] columns, Stamps births, long[] entities, int size) {
    this.births = births;
    this.columns = columns;
    this.entities = entities;
    this.size = size;
  }

  /** A table with arrays of its own, for so many rows. */
  static ImageTable of(List<? extends ComponentType<?>> types, int size) {
    Cells<?>[] columns = new Cells<?>[types.size()];
    Arrays.setAll(columns, i -> types.get(i).detachedColumn(size));
    Stamps births = new Stamps();
    births.resize(size);
    for (Cells<?> column : columns) {
      column.share(births);
    }
    return new ImageTable(columns, births, new long[size], size);
  }

  List<ComponentType<?>> types() {
    return Arrays.stream(columns).<ComponentType<?>>map(column -> column.type).toList();
  }
}
