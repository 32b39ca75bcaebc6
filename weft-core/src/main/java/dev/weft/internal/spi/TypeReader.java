package dev.weft.internal.spi;

import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Reads one component type by handle, with no garbage. It stays valid as long as its world. */
public interface TypeReader {
  /** The column with an entity's value, or null if it is dead or has none. */
  @Nullable StoredColumn column(long entity);

  /** The row of that value. */
  int row(long entity);

  /** Visits each entity that has the type, disabled ones too. */
  void forEachHolder(LongConsumer action);

  /** The order of its sources, if it is a relationship. */
  WorldAccess.@Nullable LinkOrder linkOrder();

  /** An entity's value, if it has one. */
  default @Nullable Object find(long entity) {
    StoredColumn column = column(entity);
    return column == null ? null : column.get(row(entity));
  }
}
