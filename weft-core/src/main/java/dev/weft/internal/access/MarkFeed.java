package dev.weft.internal.access;

import dev.weft.internal.spi.ChangeFeed;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Marks;
import dev.weft.internal.storage.RowSet;
import dev.weft.internal.storage.Store;
import dev.weft.internal.storage.Table;
import java.util.Collection;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** Finds a world's changes in its change marks and its logs of removals. */
public final class MarkFeed implements ChangeFeed {
  private final Store store;
  private final Supplier<? extends Collection<Class<?>>> types;

  /** It has no stamps of its own, so it shows the births that it is told to share. */
  private final Marks births = new Marks();

  private long since;
  private long replacements;

  public MarkFeed(Store store, Supplier<? extends Collection<Class<?>>> types) {
    this.store = store;
    this.types = types;
    replacements = store.replacements.value;
    since = store.ticks.advance() - 1;
  }

  @Override
  public boolean poll(Listener listener) {
    boolean complete = store.despawns.forEachSince(since, listener::despawned);
    int stamp = store.ticks.stampOf(since);
    for (Table table : store.tables.all) {
      births.share(table.births);
      forEachAbove(births, table, stamp, row -> listener.spawned(table.entities[row]));
    }
    for (Class<?> javaType : types.get()) {
      ComponentType<?> type = store.types.of(javaType);
      complete &= type.removals.forEachSince(since, entity -> listener.removed(javaType, entity));
      for (Cells<?> column : type.columns) {
        if (column != null) {
          long[] entities = column.owner.entities;
          forEachAbove(
              column.changed,
              column.owner,
              stamp,
              row -> listener.written(javaType, entities[row], column.added.get(row) > stamp));
        }
      }
    }
    complete &= replacements == store.replacements.value;
    replacements = store.replacements.value;
    // Later writes must get a later tick than those that have just been told.
    since = store.ticks.advance() - 1;
    return complete;
  }

  private static void forEachAbove(Marks marks, RowSet rows, int stamp, IntConsumer action) {
    for (int row = 0; (row = marks.nextAbove(row, rows.size, stamp)) < rows.size; row++) {
      action.accept(row);
    }
  }
}
