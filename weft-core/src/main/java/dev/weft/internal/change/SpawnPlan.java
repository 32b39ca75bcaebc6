package dev.weft.internal.change;

import dev.weft.internal.rules.RuleRegistry;
import dev.weft.internal.rules.Rules;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.SparseSet;
import dev.weft.internal.storage.Store;
import dev.weft.internal.storage.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Where each value goes when entities with one list of types are spawned. */
final class SpawnPlan {
  /** The types given, and after them those that these require. */
  final ComponentType<?>[] types;

  final Cells<?>[] columns;
  final SparseSet[] sets;
  final Table table;
  final boolean hasHooks;

  /**
   * Whether {@link #offer} can be used: values that are each of its own class, all for the table.
   */
  final boolean simple;

  /** What makes the value of each required type. */
  final List<Supplier<?>> defaults = new ArrayList<>();

  private final Class<?>[] classes;
  private final int rulesVersion;

  /**
   * A plan for exactly these types, or {@code withRequired} also for those that they require.
   *
   * @param classes those of the values, if the plan will be looked up by them
   */
  SpawnPlan(
      Store store,
      RuleRegistry rules,
      List<ComponentType<?>> given,
      boolean withRequired,
      Class<?>... classes) {
    this.classes = classes;
    List<ComponentType<?>> all = new ArrayList<>(given);
    for (int i = 0; withRequired && i < all.size(); i++) {
      for (Rules.Requirement required : rules.requirements(all.get(i))) {
        ComponentType<?> type = store.types.use(required.type());
        if (!all.contains(type)) {
          all.add(type);
          defaults.add(() -> type.checked(required.value().get()));
        }
      }
    }
    types = all.toArray(new ComponentType<?>[0]);
    List<ComponentType<?>> inTable = new ArrayList<>();
    List<SparseSet> beside = new ArrayList<>();
    boolean anyHooks = false;
    for (ComponentType<?> type : types) {
      anyHooks |= type.hasHooks;
      if (type.sparse == null) {
        inTable.add(type);
      } else {
        beside.add(type.sparse);
      }
    }
    hasHooks = anyHooks;
    sets = beside.toArray(new SparseSet[0]);
    table = store.tables.of(inTable);
    columns = new Cells<?>[types.length];
    Arrays.setAll(columns, i -> types[i].cells(table.id));
    simple =
        !hasHooks
            && sets.length == 0
            && classes.length > 0
            && IntStream.range(0, classes.length).allMatch(i -> classes[i] == types[i].javaType);
    rulesVersion = rules.version();
  }

  boolean fits(@Nullable Object[] values, int from, int count, int currentRules) {
    boolean fits = count == classes.length && currentRules == rulesVersion;
    for (int i = 0; fits && i < count; i++) {
      Object value = values[from + i];
      fits = value != null && value.getClass() == classes[i];
    }
    return fits;
  }

  /**
   * Does the work of {@link #fits}, {@link #reserve} and {@link #write} in one pass, where the
   * table has room. The first calls are written out, as the JIT can inline each that meets few
   * types.
   */
  boolean offer(@Nullable Object[] values, int from, int count, int currentRules) {
    Cells<?>[] all = columns;
    int row = table.size;
    if (count != all.length || currentRules != rulesVersion || row == table.entities.length) {
      return false;
    }
    boolean taken =
        all[0].offer(row, values[from])
            && (count < 2 || all[1].offer(row, values[from + 1]))
            && (count < 3 || all[2].offer(row, values[from + 2]))
            && (count < 4 || all[3].offer(row, values[from + 3]));
    for (int i = 4; taken && i < count; i++) {
      taken = all[i].offer(row, values[from + i]);
    }
    if (!taken) {
      table.abandon(1);
    }
    return taken;
  }

  /**
   * Writes a value for each type past the end of its column, where it does not count yet. Null
   * stands for one that is there already.
   */
  void write(@Nullable Object[] values, int from) {
    for (int i = 0; i < columns.length; i++) {
      Object value = values[from + i];
      if (value != null) {
        columns[i].store(columns[i].owner.size, value);
      }
    }
  }

  /** Fills an array with the values of one row, at an offset from the end of each column. */
  Object[] read(int offset, Object[] row) {
    for (int i = 0; i < columns.length; i++) {
      row[i] = Objects.requireNonNull(columns[i].get(columns[i].owner.size + offset));
    }
    return row;
  }

  /** Whether this is still the plan for exactly a set's types. */
  boolean fits(ChangeSet change, int currentRules) {
    boolean fits = change.size() == types.length && currentRules == rulesVersion;
    for (int i = 0; fits && i < types.length; i++) {
      fits = types[i] == change.type(i);
    }
    return fits;
  }

  void reserve(int count) {
    table.reserve(count);
    for (SparseSet set : sets) {
      set.reserve(count);
    }
  }
}
