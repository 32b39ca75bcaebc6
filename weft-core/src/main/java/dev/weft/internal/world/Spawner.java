package dev.weft.internal.world;

import dev.weft.Bundle;
import dev.weft.internal.base.Handles;
import dev.weft.internal.query.Guard;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Refusals;
import dev.weft.internal.storage.SparseSet;
import dev.weft.internal.storage.Store;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Spawns single entities, with a cached plan for each list of classes. */
public final class Spawner {
  private static final int CACHE_SIZE = 512;

  private final Kernel kernel;
  private final Store store;
  private final @Nullable SpawnPlan[] plans = new SpawnPlan[CACHE_SIZE];
  private final Guard guard;
  private final RuleBook rules;

  // As in the editor: the plan that last came twice running, and where the very last one is.
  private @Nullable SpawnPlan recent;
  private int candidate;

  Spawner(Kernel kernel) {
    this.kernel = kernel;
    store = kernel.store;
    guard = kernel.guard;
    rules = kernel.rules;
  }

  public long spawn(@Nullable Object @Nullable [] components) {
    if (components == null) {
      throw Refusals.nullComponent("a component");
    }
    return spawn(components, 0, components.length, Handles.NONE, false);
  }

  /** Spawns from a range of an array, under a reserved handle or, given none, a new one. */
  long spawn(@Nullable Object[] parts, int from, int count, long reserved, boolean queued) {
    guard.structure("spawn");
    SpawnPlan plan = recent;
    if (plan != null) {
      if (plan.offer(parts, from, count, rules.version)) {
        return store.append(plan.table, reserved);
      }
      recent = null;
    }
    return spawnOther(parts, from, count, reserved, queued);
  }

  private long spawnOther(
      @Nullable Object[] parts, int from, int count, long reserved, boolean queued) {
    SpawnPlan plan = find(parts, from, count);
    if (plan != null && !plan.hooked) {
      return place(plan, parts, from, reserved);
    }
    // Copying the values into a set costs a GC barrier each, so it is done only to add to them.
    long entity =
        plan != null && plan.defaults.isEmpty()
            ? spawnInSteps(plan, parts, from, reserved, queued)
            : spawnExpanded(plan, parts, from, count, reserved, queued);
    kernel.flusher.settle();
    return entity;
  }

  /** Spawns from parts that include a bundle, or that lack a required type. */
  private long spawnExpanded(
      @Nullable SpawnPlan known,
      @Nullable Object[] parts,
      int from,
      int count,
      long reserved,
      boolean queued) {
    try (ChangeSet change = kernel.changes.borrow()) {
      for (int i = from; i < from + count; i++) {
        kernel.bundles.flatten(parts[i], change);
      }
      SpawnPlan plan =
          known != null ? known : Objects.requireNonNull(find(change.values, 0, change.size()));
      for (int i = 0; i < plan.defaults.size(); i++) {
        change.append(rules.make(plan.defaults.get(i)));
      }
      return plan.hooked
          ? spawnInSteps(plan, change.values, 0, reserved, queued)
          : place(plan, change.values, 0, reserved);
    }
  }

  private long spawnInSteps(
      SpawnPlan plan, @Nullable Object[] values, int from, long reserved, boolean queued) {
    check(plan, values, from, reserved, queued);
    long entity = place(plan, values, from, reserved);
    track(plan, values, from, entity);
    announce(plan, values, from, entity);
    for (int i = 0; queued && i < plan.types.length; i++) {
      kernel.despawner.dropIfDangling(entity, plan.types[i]);
    }
    return entity;
  }

  /** Refuses values that break their types' rules. The entity is none unless it is reserved. */
  void check(SpawnPlan plan, @Nullable Object[] values, int from, long entity, boolean queued) {
    for (int i = 0; i < plan.types.length; i++) {
      if (plan.types[i].wholeOnly) {
        rules.of(plan.types[i]).check(entity, Objects.requireNonNull(values[from + i]), queued);
      }
    }
  }

  /** Enters a new entity in its relationships and indexes. */
  void track(SpawnPlan plan, @Nullable Object[] values, int from, long entity) {
    for (int i = 0; i < plan.types.length; i++) {
      if (plan.types[i].rules != null) {
        rules.of(plan.types[i]).track(entity, values[from + i]);
      }
    }
  }

  /** Runs the observers of a new entity's values, in order. */
  void announce(SpawnPlan plan, @Nullable Object[] values, int from, long entity) {
    if (kernel.observers.any) {
      announceThrough(plan.types.length - 1, plan.types, values, from, entity);
    }
  }

  // The array may be the user's, and an observer may use it again. So the recursion reads every
  // value on its way down, before the first observer runs.
  private void announceThrough(
      int last, ComponentType<?>[] types, @Nullable Object[] values, int from, long entity) {
    if (last >= 0) {
      Object value = Objects.requireNonNull(values[from + last]);
      announceThrough(last - 1, types, values, from, entity);
      kernel.observers.inserted(entity, types[last], null, value);
    }
  }

  // Null if there is a bundle among the parts.
  private @Nullable SpawnPlan find(@Nullable Object[] parts, int from, int count) {
    int hash = 0;
    for (int i = from; i < from + count; i++) {
      Object part = parts[i];
      if (part == null) {
        throw Refusals.nullComponent("a component");
      }
      hash = 31 * hash + part.getClass().hashCode();
    }
    int at = hash & (CACHE_SIZE - 1);
    for (int way = 0; way < 2; way++) {
      SpawnPlan plan = plans[at ^ way];
      if (plan != null && plan.fits(parts, from, count, rules.version)) {
        if (candidate == (at ^ way) && plan.simple) {
          recent = plan;
        }
        candidate = at ^ way;
        return plan;
      }
    }
    return newPlan(parts, from, count, at);
  }

  private @Nullable SpawnPlan newPlan(@Nullable Object[] parts, int from, int count, int at) {
    for (int i = from; i < from + count; i++) {
      if (parts[i] instanceof Bundle) {
        return null;
      }
    }
    SpawnPlan plan = plan(parts, from, count);
    plans[at ^ 1] = plans[at] == null ? plans[at ^ 1] : plans[at];
    plans[at] = plan;

    return plan;
  }

  private SpawnPlan plan(@Nullable Object[] parts, int from, int count) {
    Set<ComponentType<?>> types = new LinkedHashSet<>();
    Class<?>[] classes = new Class<?>[count];
    for (int i = 0; i < count; i++) {
      Object part = Objects.requireNonNull(parts[from + i]);
      ComponentType<?> type = store.types.ofValue(part);
      if (!types.add(type)) {
        throw ChangeSet.duplicate(type);
      }
      classes[i] = part.getClass();
    }
    return new SpawnPlan(kernel, new ArrayList<>(types), classes);
  }

  /**
   * Spawns from a value for each of the plan's types, with no check and no observer. The values are
   * written past the table's end first, so a throwing accessor changes nothing.
   */
  long place(SpawnPlan plan, @Nullable Object[] values, int from, long reserved) {
    plan.table.reserve(1);
    for (SparseSet set : plan.sets) {
      int index =
          reserved == Handles.NONE ? store.entities.upcomingIndex() : Handles.index(reserved);
      store.prepareSparse(set, index, plan.table.id, plan.table.size);
    }
    plan.write(values, from);
    long entity = store.append(plan.table, reserved);
    for (SparseSet set : plan.sets) {
      store.appendSparse(set, entity);
    }
    return entity;
  }

  void forget() {
    Arrays.fill(plans, null);
    recent = null;
  }
}
