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
import java.util.List;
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
    if (plan == null) {
      Object[] flat = flatten(parts, from, count);
      return spawn(flat, 0, flat.length, reserved, queued);
    }
    if (plan.hooked) {
      Object[] values = Arrays.copyOfRange(parts, from, from + plan.types.length, Object[].class);
      return spawnHooked(plan, values, reserved, queued);
    }
    return place(plan, parts, from, reserved);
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
    for (int i = from; i < from + count; i++) {
      if (parts[i] instanceof Bundle) {
        return null;
      }
    }
    SpawnPlan plan = plan(parts, from, count);
    plans[at ^ 1] = plans[at] == null ? plans[at ^ 1] : plans[at];
    plans[at] = plan;
    candidate = at;
    return plan;
  }

  private SpawnPlan plan(@Nullable Object[] parts, int from, int count) {
    Set<ComponentType<?>> types = new LinkedHashSet<>();
    Class<?>[] classes = new Class<?>[count];
    for (int i = 0; i < count; i++) {
      Object part = Objects.requireNonNull(parts[from + i]);
      ComponentType<?> type = store.types.ofValue(part);
      if (!types.add(type)) {
        throw Change.duplicate(type);
      }
      classes[i] = part.getClass();
    }
    return new SpawnPlan(kernel, new ArrayList<>(types), classes);
  }

  private Object[] flatten(@Nullable Object[] parts, int from, int count) {
    List<Object> flat = new ArrayList<>();
    for (int i = from; i < from + count; i++) {
      kernel.bundles.flatten(parts[i], flat);
    }
    return flat.toArray();
  }

  // The values are written past the table's end first, so a throwing accessor changes nothing.
  private long place(SpawnPlan plan, @Nullable Object[] values, int from, long reserved) {
    plan.reserve(1);
    plan.write(values, from);
    return commit(plan, reserved);
  }

  /** Spawns from a value for each of the plan's types, with no check and no observer. */
  long placeAll(SpawnPlan plan, Object[] values, long reserved) {
    plan.reserve(1);
    for (int i = 0; i < values.length; i++) {
      plan.columns[i].store(plan.columns[i].owner.size, values[i]);
    }
    return commit(plan, reserved);
  }

  private long commit(SpawnPlan plan, long reserved) {
    long entity = store.append(plan.table, reserved);
    for (SparseSet set : plan.sets) {
      set.append(entity, store.ticks.stamp());
    }
    return entity;
  }

  private long spawnHooked(SpawnPlan plan, Object[] values, long reserved, boolean queued) {
    int given = values.length - plan.defaults.size();
    for (int i = given; i < values.length; i++) {
      values[i] = rules.make(plan.defaults.get(i - given));
    }
    check(plan, reserved, values, queued);
    long entity = placeAll(plan, values, reserved);
    track(plan, entity, values);
    announce(plan, entity, values);
    for (int i = 0; queued && i < values.length; i++) {
      kernel.despawner.dropIfDangling(entity, plan.types[i]);
    }
    kernel.flusher.settle();
    return entity;
  }

  void check(SpawnPlan plan, long reserved, Object[] values, boolean queued) {
    for (int i = 0; i < values.length; i++) {
      if (plan.types[i].hooked) {
        rules.of(plan.types[i]).check(reserved, values[i], queued);
      }
    }
  }

  void track(SpawnPlan plan, long entity, Object[] values) {
    for (int i = 0; i < values.length; i++) {
      if (plan.types[i].hooked) {
        rules.of(plan.types[i]).track(entity, values[i]);
      }
    }
  }

  void announce(SpawnPlan plan, long entity, Object[] values) {
    for (int i = 0; i < values.length; i++) {
      kernel.observers.inserted(entity, plan.types[i], null, values[i]);
    }
  }

  void forget() {
    Arrays.fill(plans, null);
    recent = null;
  }
}
