package dev.weft.internal.world;

import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.RowSet;
import dev.weft.internal.storage.SparseSet;
import dev.weft.internal.storage.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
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
  final boolean hooked;

  /** What makes the value of each required type. */
  final List<Supplier<?>> defaults = new ArrayList<>();

  private final Class<?>[] classes;
private final int rulesVersion;

  /** A plan for exactly these types, or with {@code required} also for those that they require. */
  SpawnPlan(Kernel kernel, List<ComponentType<?>> given, boolean required) {
    this(kernel, given, required, new Class<?>[0]);
  }

  /** A plan that will be looked up by the classes of the values. */
  SpawnPlan(Kernel kernel, List<ComponentType<?>> given, Class<?>[] classes) {
    this(kernel, given, true, classes);
  }

  private SpawnPlan(Kernel kernel, List<ComponentType<?>> given, boolean withRequired, Class<?>[] classes) {
    this.classes = classes;
    List<ComponentType<?>> all = new ArrayList<>(given);
    for (int i = 0; withRequired && i < all.size(); i++) {
      for (Rules.Requirement required : kernel.rules.requirements(all.get(i))) {
        ComponentType<?> type = kernel.store.types.use(required.type());
        if (!all.contains(type)) {
          all.add(type);
          defaults.add(() -> type.checked(required.value().get()));
        }
      }
    }
    types = all.toArray(new ComponentType<?>[0]);
    List<ComponentType<?>> inTable = new ArrayList<>();
    List<SparseSet> beside = new ArrayList<>();
    boolean anyHooked = false;
    for (ComponentType<?> type : types) {
      anyHooked |= type.hooked;
      if (type.sparse == null) {
        inTable.add(type);
      } else {
        beside.add(type.sparse);
      }
    }
    hooked = anyHooked;
    sets = beside.toArray(new SparseSet[0]);
    table = kernel.store.tables.of(inTable);
    columns = new Cells<?>[types.length];
    Arrays.setAll(columns, i -> types[i].cells(table.id));
    rulesVersion = kernel.rules.version;
  }

  // The first values are written out, here and in write, since the JIT's set-up for a loop costs more
  // than its few steps, and it can inline a call that meets few types.
  boolean fits(@Nullable Object[] values, int from, int count, int currentRules) {
    Class<?>[] own = classes;
    boolean fits =
        count == own.length
            && currentRules == rulesVersion
            && (count < 1 || isOf(values[from], own[0]))
            && (count < 2 || isOf(values[from + 1], own[1]))
            && (count < 3 || isOf(values[from + 2], own[2]))
            && (count < 4 || isOf(values[from + 3], own[3]));
    for (int i = 4; fits && i < count; i++) {
      fits = isOf(values[from + i], own[i]);
    }
    return fits;
  }

  private static boolean isOf(@Nullable Object value, Class<?> exactly) {
 return value != null && value.getClass() == exactly;
}

/** Writes a value for each type past the end of its column, where it does not count yet. */
  @SuppressWarnings({"unchecked", "NullAway"}) // Each value is of its column's type.
  void write(@Nullable Object[] values, int from) {
    Cells<Object>[] all = (Cells<Object>[]) columns;
    if (all.length > 0) {
      all[0].set(all[0].owner.size, values[from]);
    }
    if (all.length > 1) {
      all[1].set(all[1].owner.size, values[from + 1]);
    }
    if (all.length > 2) {
      all[2].set(all[2].owner.size, values[from + 2]);
    }
    if (all.length > 3) {
      all[3].set(all[3].owner.size, values[from + 3]);
    }
    for (int i = 4; i < all.length; i++) {
      all[i].set(all[i].owner.size, values[from + i]);
    }
  }

  void reserve(int count) {
    table.reserve(count);
    for (SparseSet set : sets) {
      set.reserve(count);
    }
  }
}
