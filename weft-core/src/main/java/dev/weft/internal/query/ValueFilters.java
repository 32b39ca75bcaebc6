package dev.weft.internal.query;

import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.SparseSet;
import dev.weft.internal.storage.Store;
import dev.weft.internal.storage.Table;
import java.util.ArrayList;
import java.util.List;

/** The filters that ask which variant a component is, or whether any of several has changed. */
final class ValueFilters {
  /** It keeps those of some rows that pass. The bits stand for the rows from {@code first} on. */
  private interface Filter {
    long keep(Table table, int first, long bits, long[] since);
  }

  private final Store store;
  private final Filter[] filters;

  ValueFilters(Store store, QuerySpec spec) {
    this.store = store;
    List<Filter> all = new ArrayList<>();
    for (int i = 0; i < spec.since().size(); i++) {
      if (spec.since().get(i).isAnyOfSeveral()) {
        all.add(anyChanged(spec.since().get(i).types(), i));
      }
    }
    for (QuerySpec.Variants variants : spec.variants()) {
      all.add(variant(variants));
    }
    filters = all.toArray(new Filter[0]);
  }

  boolean any() {
    return filters.length > 0;
  }

  /** Those of a word's rows that pass every filter. They must have the required components. */
  long keep(Table table, int word, long bits, long[] since) {
    long kept = bits;
    for (int i = 0; i < filters.length && kept != 0; i++) {
      kept = filters[i].keep(table, word << 6, kept, since);
    }
    return kept;
  }

  boolean accepts(long entity, int table, long[] since) {
    int row = store.entities.row(entity);
    return keep(store.tables.get(table), row >> 6, 1L << row, since) != 0;
  }

  private Filter anyChanged(List<Class<?>> classes, int tickAt) {
    ComponentType<?>[] types =
        classes.stream().map(store.types::use).toArray(ComponentType<?>[]::new);
    return (table, first, bits, since) -> {
      long changed = 0;
      for (ComponentType<?> type : types) {
        changed |= changed(type, table, first, bits, store.ticks.stampOf(since[tickAt]));
      }
      return bits & changed;
    };
  }

  private static long changed(ComponentType<?> type, Table table, int first, long bits, int stamp) {
    SparseSet set = type.sparse;
    Cells<?> column = type.column(set == null ? table.id : 0);
    if (column == null || !column.changed.anyAbove(stamp)) {
      return 0;
    }
    if (set == null) {
      return column.changed.wordAbove(first, table.size, stamp);
    }
    long changed = 0;
    for (long rest = bits; rest != 0; rest &= rest - 1) {
      int row = set.row(table.entities[first + Long.numberOfTrailingZeros(rest)]);
      changed |= row >= 0 && column.changed.get(row) > stamp ? Long.lowestOneBit(rest) : 0;
    }
    return changed;
  }

  private Filter variant(QuerySpec.Variants variants) {
    ComponentType<?> type = store.types.use(variants.type());
    Class<?>[] wanted = variants.subtypes().toArray(new Class<?>[0]);
    return (table, first, bits, since) -> {
      Cells<?> column = type.cells(table.id);
      SparseSet set = type.sparse;
      long kept = 0;
      for (long rest = bits; rest != 0; rest &= rest - 1) {
        int row = first + Long.numberOfTrailingZeros(rest);
        Object value = column.get(set == null ? row : set.row(table.entities[row]));
        for (Class<?> subtype : wanted) {
          kept |= subtype.isInstance(value) ? Long.lowestOneBit(rest) : 0;
        }
      }
      return kept;
    };
  }
}
