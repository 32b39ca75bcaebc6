package dev.weft.internal.access;

import dev.weft.internal.spi.ChangeFeed;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Marks;
import dev.weft.internal.storage.RemovalLog;
import dev.weft.internal.storage.Store;
import dev.weft.internal.storage.Table;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Finds a world's changes in its change marks and its logs of removals. */
public final class MarkFeed implements ChangeFeed {
  private final Store store;
  private final Supplier<? extends Collection<Class<?>>> types;

  private final List<Map.Entry<Class<?>, RemovalLog>> linkLogs;

  /** It has no stamps of its own, so it shows the births that it is told to share. */
  private final Marks births = new Marks();

  private long since;
  private long replacements;

  public MarkFeed(
      Store store,
      Supplier<? extends Collection<Class<?>>> types,
      Map<Class<?>, RemovalLog> linkLogs) {
    this.store = store;
    this.linkLogs = List.copyOf(linkLogs.entrySet());
    this.types = types;
    replacements = store.replacements.value;
    since = store.ticks.advance() - 1;
  }

  @Override
  public boolean poll(Listener listener) {
    boolean complete =
        !store.despawns.mayHaveAfter(since)
            || store.despawns.forEachSince(since, listener::despawned);
    int stamp = store.ticks.stampOf(since);
    for (int i = 0; i < store.tables.all.size(); i++) {
      Table table = store.tables.all.get(i);
      births.share(table.births);
      for (int row = 0; (row = births.nextAbove(row, table.size, stamp)) < table.size; row++) {
        listener.spawned(table.entities[row]);
      }
    }
    for (Class<?> javaType : types.get()) {
      ComponentType<?> type = store.types.of(javaType);
      if (type.removals.mayHaveAfter(since)) {
        complete &= type.removals.forEachSince(since, entity -> listener.removed(javaType, entity));
      }
      for (Cells<?> column : type.columns) {
        if (column != null) {
          tellWrites(column, stamp, listener);
        }
      }
    }
    for (int i = 0; i < linkLogs.size(); i++) {
      Map.Entry<Class<?>, RemovalLog> log = linkLogs.get(i);
      if (log.getValue().mayHaveAfter(since)) {
        complete &=
            log.getValue()
                .forEachSince(since, source -> listener.linksChanged(log.getKey(), source));
      }
    }
    complete &= replacements == store.replacements.value;
    replacements = store.replacements.value;
    // Later writes must get a later tick than those that have just been told.
    since = store.ticks.advance() - 1;
    return complete;
  }

  private static void tellWrites(Cells<?> column, int stamp, Listener listener) {
    Class<?> type = column.type.javaType;
    long[] entities = column.owner.entities;
    int size = column.owner.size;
    boolean anyAdded = column.added.anyAbove(stamp);
    for (int row = 0; (row = column.changed.nextAbove(row, size, stamp)) < size; ) {
      for (int end = column.changed.nextNotAbove(row, size, stamp); row < end; row++) {
        listener.written(type, entities[row], anyAdded && column.added.get(row) > stamp);
      }
    }
  }
}
