package dev.weft.internal.change;

import dev.weft.Bundle;
import dev.weft.internal.base.OutOfLine;
import dev.weft.internal.query.Guard;
import dev.weft.internal.rules.RuleRegistry;
import dev.weft.internal.spi.Handles;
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

/**
 * Spawns single entities, with a cached plan for each list of classes. Types with hooks go through
 * the same five steps as in the {@link Editor}, and the other ways to spawn use those steps too.
 */
public final class Spawner {
  private static final int CACHE_SIZE = 512;

  private final Store store;
  private final Guard guard;
  private final RuleRegistry rules;
  private final Observers observers;
  private final Bundles bundles;
  private final ChangeSet.Pool changeSets;
  private final Despawner despawner;
  private final @Nullable SpawnPlan[] plans = new SpawnPlan[CACHE_SIZE];

  // The last plan that was used twice in a row, and the cache slot of the plan used last.
  private @Nullable SpawnPlan recent;
  private int candidate;

  public Spawner(
      Store store,
      Guard guard,
      RuleRegistry rules,
      Observers observers,
      Bundles bundles,
      ChangeSet.Pool changeSets,
      Despawner despawner) {
    this.store = store;
    this.guard = guard;
    this.rules = rules;
    this.observers = observers;
    this.bundles = bundles;
    this.changeSets = changeSets;
    this.despawner = despawner;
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
      if (plan.offer(parts, from, count, rules.version())) {
        return store.append(plan.table, reserved);
      }
      recent = null;
    }
    return spawnOther(parts, from, count, reserved, queued);
  }

  private long spawnOther(
      @Nullable Object[] parts, int from, int count, long reserved, boolean queued) {
    int at = slot(parts, from, count);
    for (int way = 0; way < 2; way++) {
      SpawnPlan plan = plans[at ^ way];
      if (plan != null && plan.simple && plan.offer(parts, from, count, rules.version())) {
        if (candidate == (at ^ way)) {
          recent = plan;
        }
        candidate = at ^ way;
        return store.append(plan.table, reserved);
      }
    }
    SpawnPlan plan = find(parts, from, count, at);
    if (plan != null && !plan.hasHooks) {
      return place(plan, parts, from, reserved);
    }
    // Copying the values into a set costs a GC barrier each, so it is done only to add to them.
    long entity =
        plan != null && plan.defaults.isEmpty()
            ? spawnInSteps(plan, parts, from, reserved, queued)
            : spawnExpanded(plan, parts, from, count, reserved, queued);
    guard.settle();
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
    try (ChangeSet change = changeSets.borrow()) {
      for (int i = from; i < from + count; i++) {
        bundles.flatten(parts[i], change);
      }
      int size = change.size();
      SpawnPlan plan =
          known != null
              ? known
              : Objects.requireNonNull(find(change.values, 0, size, slot(change.values, 0, size)));
      for (int i = 0; i < plan.defaults.size(); i++) {
        change.append(guard.withFixedStructure(plan.defaults.get(i)));
      }
      return plan.hasHooks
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
      despawner.dropIfDangling(entity, plan.types[i]);
    }
    return entity;
  }

  /** Refuses values that break their types' rules. The entity is none unless it is reserved. */
  private void check(
      SpawnPlan plan, @Nullable Object[] values, int from, long entity, boolean queued) {
    for (int i = 0; i < plan.types.length; i++) {
      if (plan.types[i].validatesWrites) {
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
    if (observers.any()) {
      announceThrough(plan.types.length - 1, plan.types, values, from, entity);
    }
  }

  // The array may be the user's, and an observer may use it again. So the recursion reads every
  // value on its way down, before the first observer runs.
  private void announceThrough(
      int last, ComponentType<?>[] types, @Nullable Object[] values, int from, long entity) {
    if (last >= 0) {
      Object value = values[from + last];
      announceThrough(last - 1, types, values, from, entity);
      if (value != null) {
        observers.inserted(entity, types[last], null, value);
      }
    }
  }

  /**
   * Tracks and announces entities that have been placed together, and may refer to each other. No
   * observer runs until every link is in place.
   */
  void completeTogether(SpawnPlan[] own, ChangeSet[] members, long[] handles, int count) {
    for (int at = 0; at < count; at++) {
      track(own[at], members[at].values, 0, handles[at]);
    }
    for (int at = 0; at < count; at++) {
      announce(own[at], members[at].values, 0, handles[at]);
    }
  }

  /** Where in the cache the plan for these classes is, or else in the slot that pairs with it. */
  private static int slot(@Nullable Object[] parts, int from, int count) {
    int hash = 0;
    for (int i = from; i < from + count; i++) {
      Object part = parts[i];
      if (part == null) {
        throw Refusals.nullComponent("a component");
      }
      hash = 31 * hash + part.getClass().hashCode();
    }
    return hash & (CACHE_SIZE - 1);
  }

  // Null if there is a bundle among the parts.
  private @Nullable SpawnPlan find(@Nullable Object[] parts, int from, int count, int at) {
    for (int way = 0; way < 2; way++) {
      SpawnPlan plan = plans[at ^ way];
      if (plan != null && plan.fits(parts, from, count, rules.version())) {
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
    SpawnPlan plan = OutOfLine.get(() -> plan(parts, from, count));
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
    return new SpawnPlan(store, rules, new ArrayList<>(types), true, classes);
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

  public void forget() {
    Arrays.fill(plans, null);
    recent = null;
  }
}
