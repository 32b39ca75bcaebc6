package dev.weft.internal.world;

import dev.weft.Entity;
import dev.weft.internal.base.Handles;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Refusals;
import dev.weft.internal.storage.Store;
import dev.weft.internal.value.Copier;
import dev.weft.internal.value.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Copies an entity with its descendants. Everything is copied and checked before any is spawned.
 */
public final class Cloner {
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Clone(SpawnPlan plan, Object[] values) {}

  private final Kernel kernel;
  private final Store store;
  private final Values values;
  private final Map<List<ComponentType<?>>, SpawnPlan> plans = new HashMap<>();

  public Cloner(Kernel kernel, Values values) {
    this.kernel = kernel;
    this.store = kernel.store;
    this.values = values;
  }

  /** Returns the copy of the root. */
  public long cloneTree(long root) {
    kernel.guard.structure("clone", null, root);
    if (!store.entities.isAlive(root)) {
      throw Refusals.dead(root, "clone it");
    }
    List<Entity> originals = new ArrayList<>(List.of(Entity.fromLong(root)));
    originals.addAll(kernel.hierarchy.descendants(root));
    long[] handles = store.entities.upcoming(originals.size());
    Map<Entity, Entity> twins = new HashMap<>();
    for (int i = 0; i < handles.length; i++) {
      twins.put(originals.get(i), Entity.fromLong(handles[i]));
    }
    Copier copier = new Copier(values, entity -> twins.getOrDefault(entity, entity));
    List<Clone> clones = new ArrayList<>();
    kernel.guard.loops++; // Users' constructors and copiers must not change the structure.
    try {
      originals.forEach(original -> clones.add(copy(original.toLong(), copier)));
    } finally {
      kernel.guard.loops--;
    }
    for (Clone clone : clones) {
      kernel.spawner.placeAll(clone.plan(), clone.values(), Handles.NONE);
    }
    // Only now, so that a relationship may point at a clone that comes later.
    for (int i = 0; i < handles.length; i++) {
      kernel.spawner.track(clones.get(i).plan(), handles[i], clones.get(i).values());
    }
    for (int i = 0; i < handles.length; i++) {
      kernel.spawner.announce(clones.get(i).plan(), handles[i], clones.get(i).values());
    }
    kernel.flusher.settle();
    return handles[0];
  }

  private Clone copy(long original, Copier copier) {
    List<ComponentType<?>> types = new ArrayList<>(store.typesOf(original));
    types.removeIf(type -> store.types.isTransient(type.javaType));
    SpawnPlan plan =
        plans.computeIfAbsent(types, key -> new SpawnPlan(kernel, key, new Class<?>[0]));
    Object[] copies = new Object[plan.types.length];
    for (int i = 0; i < copies.length; i++) {
      ComponentType<?> type = plan.types[i];
      copies[i] =
          i < types.size()
              ? copier.copy(store.get(original, type), "The component " + type)
              : plan.defaults.get(i - types.size()).get();
      if (type.hooked) {
        kernel.rules.of(type).checkClone(copies[i]);
      }
    }
    return new Clone(plan, copies);
  }
}
