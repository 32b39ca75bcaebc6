package dev.weft.internal.world;

import dev.weft.Entity;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Links;
import dev.weft.internal.storage.Refusals;
import dev.weft.internal.storage.Store;
import dev.weft.internal.value.Copier;
import dev.weft.internal.value.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Copies an entity with its descendants. Everything is copied and checked before any is spawned.
 */
public final class Cloner {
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
    SpawnPlan[] own = new SpawnPlan[handles.length];
    ChangeSet[] clones = new ChangeSet[handles.length];
    kernel.guard.loops++; // Users' constructors and copiers must not change the structure.
    try {
      List<Map<ComponentType<?>, Object>> copies =
          Copier.run(
              values,
              entity -> twins.getOrDefault(entity, entity),
              Map.of(),
              copier -> originals.stream().map(one -> copy(one.toLong(), copier)).toList());
      for (int i = 0; i < handles.length; i++) {
        clones[i] = changeSet(originals.get(i).toLong(), copies.get(i));
        own[i] = plans.computeIfAbsent(clones[i].types(), key -> new SpawnPlan(kernel, key, false));
      }
    } finally {
      kernel.guard.loops--;
    }
    kernel.spawner.spawnTogether(handles, own, clones, () -> attachInOrder(originals, twins));
    return handles[0];
  }

  private Map<ComponentType<?>, Object> copy(long original, Copier copier) {
    Map<ComponentType<?>, Object> copies = new LinkedHashMap<>();
    for (ComponentType<?> type : store.typesOf(original)) {
      if (!store.types.isTransient(type.javaType)) {
        copies.put(type, copier.copy(store.get(original, type), "The component " + type));
      }
    }
    return copies;
  }

  private ChangeSet changeSet(long original, Map<ComponentType<?>, Object> copies) {
    ChangeSet clone = new ChangeSet(kernel);
    copies.forEach((type, value) -> add(clone, type, value));
    // The clone lacks a required component that the original lacks. A transient one is not copied,
    // so it gets its default.
    for (int at = 0; at < clone.size(); at++) {
      for (Rules.Requirement required : kernel.rules.requirements(clone.type(at))) {
        ComponentType<?> type = store.types.use(required.type());
        if (clone.indexOf(type) < 0 && store.has(original, type)) {
          add(clone, type, type.checked(required.value().get()));
        }
      }
    }
    return clone;
  }

  private void add(ChangeSet clone, ComponentType<?> type, Object value) {
    if (type.hooked) {
      kernel.rules.of(type).checkClone(value);
    }
    clone.append(type, value);
  }

  /**
   * Links the clones that point at other clones, in the order in which the originals were linked.
   */
  private void attachInOrder(List<Entity> originals, Map<Entity, Entity> twins) {
    for (Relation<?> relation : kernel.rules.relations) {
      Links links = relation.links;
      for (Entity target : originals) {
        for (int at = links.first(target.index()); at >= 0; at = links.next(at)) {
          Entity source = twins.get(Entity.fromLong(store.entities.at(at)));
          if (source != null) {
            relation.trackStored(source.toLong());
          }
        }
      }
    }
  }
}
