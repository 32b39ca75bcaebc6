package dev.weft.internal.change;

import dev.weft.ChildOf;
import dev.weft.WeftException;
import dev.weft.internal.base.Handles;
import dev.weft.internal.query.Guard;
import dev.weft.internal.rules.RuleRegistry;
import dev.weft.internal.rules.Rules;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Store;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Spawns entities that refer to each other, all or none. Their handles are known first, and no
 * observer runs until all are in place.
 */
public final class LinkedSpawn {
  /** The handles that the entities will have. Knowing them changes nothing. */
  public final long[] handles;

  private final Store store;
  private final Guard guard;
  private final RuleRegistry registry;
  private final Spawner spawner;
  private final Map<Long, Integer> places = new HashMap<>();
  private final Map<List<ComponentType<?>>, SpawnPlan> plansByTypes = new HashMap<>();
  private final Set<Object> claimed = new HashSet<>();
  private final SpawnPlan[] plans;
  private final ChangeSet[] changes;
  private final int[] parents;

  public LinkedSpawn(Store store, Guard guard, RuleRegistry registry, Spawner spawner, int size) {
    guard.structure("spawn");
    this.store = store;
    this.guard = guard;
    this.registry = registry;
    this.spawner = spawner;
    handles = store.entities.upcoming(size);
    for (int at = 0; at < size; at++) {
      places.put(handles[at], at);
    }
    plans = new SpawnPlan[size];
    changes = new ChangeSet[size];
    parents = new int[size];
    Arrays.fill(parents, -1);
  }

  /**
   * Spawns them. A relationship whose target is neither in the group nor alive is left out.
   *
   * @param members the components of each entity, by type
   * @param attached for a relationship, the places of its sources in the order to attach them
   */
  public void spawn(List<Map<Class<?>, Object>> members, Map<Class<?>, int[]> attached) {
    for (int at = 0; at < handles.length; at++) {
      prepare(at, members.get(at));
    }
    refuseCycles();
    if (!Arrays.equals(handles, store.entities.upcoming(handles.length))) {
      throw Guard.changedInLoop("An entity was spawned while a group of others was being made.");
    }
    for (int at = 0; at < handles.length; at++) {
      spawner.place(plans[at], changes[at].values, 0, Handles.NONE);
    }
    attached.forEach(this::attach);
    spawner.completeTogether(plans, changes, handles, handles.length);
    guard.settle();
  }

  private void prepare(int at, Map<Class<?>, Object> member) {
    ChangeSet own = new ChangeSet();
    member.forEach(
        (javaType, value) -> {
          ComponentType<?> type = store.types.use(javaType);
          long target = target(type, value);
          if (target == Handles.NONE
              || places.containsKey(target)
              || store.entities.isAlive(target)) {
            own.append(type, value);
          }
        });
    SpawnPlan plan =
        plansByTypes.computeIfAbsent(own.types(), key -> new SpawnPlan(store, registry, key, true));
    plan.defaults.forEach(required -> own.append(registry.make(required)));
    plans[at] = plan;
    changes[at] = own;
    for (int i = 0; i < plan.types.length; i++) {
      if (plan.types[i].validatesWrites) {
        check(at, plan.types[i], Objects.requireNonNull(own.values[i]));
      }
    }
  }

  private long target(ComponentType<?> type, Object value) {
    return type.links == null ? Handles.NONE : registry.target(type, value);
  }

  private <T> void check(int at, ComponentType<T> type, Object value) {
    Rules<T> rules = registry.of(type);
    Integer target = places.get(target(type, value));
    if (target == null) {
      rules.check(Handles.NONE, value, false);
    } else if (type.javaType == ChildOf.class) {
      parents[at] = target;
    }
    rules.claim(value, claimed);
  }

  // Each walk upwards leaves its own number, so meeting that number again is a cycle.
  private void refuseCycles() {
    int[] walk = new int[parents.length];
    for (int start = 0; start < parents.length; start++) {
      int at = start;
      for (; at >= 0 && walk[at] == 0; at = parents[at]) {
        walk[at] = start + 1;
      }
      if (at >= 0 && walk[at] == start + 1) {
        throw new WeftException(
            "hierarchy-cycle",
            "Entity number " + at + " of those to be spawned would be its own ancestor.",
            "Remove one ChildOf of the cycle.");
      }
    }
  }

  private void attach(Class<?> relationship, int[] sources) {
    ComponentType<?> type = store.types.of(relationship);
    for (int i = 0; type.links != null && i < sources.length; i++) {
      long source = handles[sources[i]];
      registry.of(type).track(source, store.find(source, type));
    }
  }
}
