package dev.weft.internal.change;

import dev.weft.internal.query.Guard;
import dev.weft.internal.rules.ChangeValidator;
import dev.weft.internal.rules.Relation;
import dev.weft.internal.rules.RuleRegistry;
import dev.weft.internal.spi.EntityGroup;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Store;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Spawns entities that refer to each other, all or none. Their handles are known first, and no
 * observer runs until all are in place.
 */
public record LinkedSpawn(Store store, Guard guard, RuleRegistry rules, Spawner spawner) {
  /**
   * See {@link WorldAccess#spawnLinked}. A relationship whose target is neither among them nor
   * alive is left out.
   */
  public long[] spawn(
      int count, Function<long[], EntityGroup> members, Map<Class<?>, int[]> attached) {
    guard.structure("spawn");
    long[] handles = store.entities.upcoming(count);
    Set<Long> group = Arrays.stream(handles).boxed().collect(Collectors.toSet());
    ChangeValidator validator = new ChangeValidator(store, rules, group::contains);
    Map<List<ComponentType<?>>, SpawnPlan> byTypes = new HashMap<>();
    SpawnPlan[] plans = new SpawnPlan[count];
    EntityGroup given = members.apply(handles);
    rules.links.meetTypes(given.links());
    ChangeSet[] changes =
        given.members().stream().map(member -> collect(member, group)).toArray(ChangeSet[]::new);
    for (int at = 0; at < count; at++) {
      ChangeSet own = changes[at];
      plans[at] =
          byTypes.computeIfAbsent(own.types(), key -> new SpawnPlan(store, rules, key, true));
      plans[at].defaults.forEach(required -> own.append(guard.withFixedStructure(required)));
      for (int i = 0; i < plans[at].types.length; i++) {
        validator.check(handles[at], plans[at].types[i], Objects.requireNonNull(own.values[i]));
      }
    }
    validator.checkHierarchy();
    if (!Arrays.equals(handles, store.entities.upcoming(count))) {
      throw Guard.changedInLoop("An entity was spawned while a group of others was being made.");
    }
    for (int at = 0; at < count; at++) {
      spawner.place(plans[at], changes[at].values, 0, Handles.NONE);
    }
    for (Relation<?> relation : rules.relations()) {
      for (int source : attached.getOrDefault(relation.type.javaType, new int[0])) {
        relation.trackStored(handles[source]);
      }
    }
    rules.links.addAll(given.links());
    spawner.completeTogether(plans, changes, handles, count);
    guard.settle();
    return handles;
  }

  private ChangeSet collect(Map<Class<?>, Object> member, Set<Long> group) {
    ChangeSet own = new ChangeSet();
    member.forEach(
        (javaType, value) -> {
          ComponentType<?> type = store.types.use(javaType);
          long target = type.links == null ? Handles.NONE : rules.target(type, value);
          if (target == Handles.NONE || group.contains(target) || store.entities.isAlive(target)) {
            own.append(type, value);
          }
        });
    return own;
  }
}
