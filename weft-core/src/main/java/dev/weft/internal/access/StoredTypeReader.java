package dev.weft.internal.access;

import dev.weft.internal.spi.StoredColumn;
import dev.weft.internal.spi.TypeReader;
import dev.weft.internal.spi.WorldAccess;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Entities;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Reads a type's columns for another module. */
public record StoredTypeReader(ComponentType<?> type, Entities entities) implements TypeReader {
  @Override
  public @Nullable StoredColumn column(long entity) {
    int table = entities.table(entity);
    return table != 0 && type.isOn(entity, table) ? type.cells(table) : null;
  }

  @Override
  public int row(long entity) {
    return type.sparse == null ? entities.row(entity) : type.sparse.row(entity);
  }

  @Override
  public void forEachHolder(LongConsumer action) {
    for (Cells<?> column : type.columns) {
      for (int row = 0; column != null && row < column.owner.size; row++) {
        action.accept(column.owner.entities[row]);
      }
    }
  }

  @Override
  public WorldAccess.@Nullable LinkOrder linkOrder() {
    return type.links;
  }
}
