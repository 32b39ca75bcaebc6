package dev.weft.internal.rules;

import dev.weft.internal.storage.Cells;
import org.jspecify.annotations.Nullable;

/** Something that finds entities by their values of one type. {@link Rules} keeps it up to date. */
interface TypeIndex<T> {
  /** Makes the index agree with an entity's value, or with its having none. */
  void track(long entity, @Nullable T value);

  /** Makes the index agree with a row, by the time that {@link #trackWaiting} returns. */
  void trackSoon(Cells<T> column, int row);

  /** As {@link #trackSoon}, for every row of a column. */
  default void trackAllSoon(Cells<T> column) {
    for (int row = 0; row < column.owner.size; row++) {
      trackSoon(column, row);
    }
  }

  void trackWaiting();

  /** How many entities are in the index. */
  int size();

  void clear();
}
