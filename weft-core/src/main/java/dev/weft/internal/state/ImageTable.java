package dev.weft.internal.state;

import dev.weft.internal.spi.Unmodifiable;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Stamps;
import java.util.Arrays;
import java.util.List;

/**
 * The rows of one table or sparse set in an {@link Image}.
 *
 * @param births what the marks of the columns count from
 * @param table the table that the image's slots name for these rows, or 0 if they name none
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record ImageTable(Cells<?>[] columns, Stamps births, long[] entities, int size, int table) {

  /** An empty table with arrays of its own, and room for so many rows. */
  static ImageTable of(List<? extends ComponentType<?>> types, int capacity) {
    Cells<?>[] columns = new Cells<?>[types.size()];
    Arrays.setAll(columns, i -> types.get(i).detachedColumn(capacity));
    Stamps births = new Stamps();
    births.resize(capacity);
    for (Cells<?> column : columns) {
      column.share(births);
    }
    return new ImageTable(columns, births, new long[capacity], 0, 0);
  }

  List<ComponentType<?>> types() {
    return Arrays.stream(columns)
        .<ComponentType<?>>map(column -> column.type)
        .collect(Unmodifiable.list());
  }
}
