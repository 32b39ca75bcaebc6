package dev.weft.internal.rules;

import dev.weft.ChildOf;
import dev.weft.Relationship;
import dev.weft.internal.base.LongList;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Store;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Checks the world that many changes would leave against its relationships and unique indexes, and
 * makes none of them. Batches, clones, scenes, deltas and loads all use it. The defaults of
 * required components are not foreseen. A change to one living entity needs no plan, and uses
 * {@link Rules#check}.
 */
public final class ChangeValidator {
  /**
   * As the slot of a parent, it says that a walk upwards has passed; the generation is its number.
   */
  private static final int WALKED = -1;

  private final Store store;
  private final RuleRegistry registry;
  private final LongPredicate isNew;
  private final Set<Long> doomed = new LinkedHashSet<>();
  private final Set<Object> claimed = new HashSet<>();
  private final LongList children = new LongList();
  private final IndexTable parents = new IndexTable(1);
  private Map<Class<?>, Map<Long, @Nullable Object>> planned = Map.of();
  private boolean replacesAll;

  /** The test says which handles belong to entities that are about to be spawned. */
  public ChangeValidator(Store store, RuleRegistry registry, LongPredicate isNew) {
    this.store = store;
    this.registry = registry;
    this.isNew = isNew;
  }

  /** A validator for entities that take the place of all those that live now. */
  public static ChangeValidator ofNewWorld(
      Store store, RuleRegistry registry, LongPredicate isNew) {
    ChangeValidator validator = new ChangeValidator(store, registry, isNew);
    validator.replacesAll = true;
    return validator;
  }

  /** See {@link WorldAccess#validate}. */
  public Set<Long> checkAll(
      Set<Long> despawned, Map<Class<?>, Map<Long, @Nullable Object>> values) {
    planned = values;
    despawned.stream().filter(this::lives).forEach(doomed::add);
    List<Long> open = new ArrayList<>(doomed);
    for (int next = 0; next < open.size(); next++) {
      for (Relation<?> relation : registry.relations()) {
        if (relation.policy == Relationship.Policy.DESPAWN) {
          stayingSources(relation, open.get(next)).stream().filter(doomed::add).forEach(open::add);
        }
      }
    }
    for (Relation<?> relation : registry.relations()) {
      for (int at = 0; relation.policy == Relationship.Policy.REFUSE && at < open.size(); at++) {
        List<Long> holders = stayingSources(relation, open.get(at));
        if (!holders.isEmpty()) {
          throw relation.holds(holders.get(0), open.get(at), open.get(at));
        }
      }
    }
    values.forEach(
        (type, byEntity) ->
            byEntity.forEach(
                (entity, value) -> {
                  if (value != null && survives(entity)) {
                    check(entity, store.types.of(type), value);
                  }
                }));
    checkHierarchy();
    return doomed;
  }

  /** Checks a value for an entity, which may be none if no other new value can refer to it. */
  public <T> void check(long entity, ComponentType<T> type, Object value) {
    if (type.validatesWrites) {
      Rules<T> rules = registry.of(type);
      if (rules.relation() != null) {
        checkLink(rules.relation(), entity, rules.relation().target(type.checked(value)));
      }
      for (ValueIndex<T> index : rules.unique) {
        rules.catchUp();
        Object key = index.key(type.checked(value));
        if (!claimed.add(Arrays.asList(index, key))
            || Arrays.stream(index.all(key)).anyMatch(holder -> keepsItsKey(rules, holder))) {
          throw index.duplicate(key);
        }
      }
    }
  }

  private void checkLink(Relation<?> relation, long source, long target) {
    if (target == Handles.NONE && !relation.hierarchy) {
      return;
    }
    if (target == Handles.NONE || !survives(target)) {
      throw Handles.dead(target, "make it the target of " + relation.type);
    }
    if (relation.oneToOne
        && (!claimed.add(List.of(relation, target))
            || !stayingSources(relation, target).isEmpty())) {
      throw relation.taken(target);
    }
    if (relation.hierarchy && source != Handles.NONE) {
      children.add(source);
      setParent(source, target);
    }
    // So that tracking the link, which comes after the write, needs no memory.
    relation.links.cover(Math.max(Handles.index(source), Handles.index(target)));
  }

  /** Refuses a cycle among the parents that have been checked. Call it once, after the values. */
  public void checkHierarchy() {
    for (int walk = 0; walk < children.size(); walk++) {
      long walked = Handles.of(WALKED, walk);
      long at = children.get(walk);
      for (long parent = parentOf(at);
          parent != Handles.NONE && Handles.index(parent) != WALKED;
          parent = parentOf(at)) {
        setParent(at, walked);
        if (parentOf(parent) == walked) {
          throw Relation.cycle(at, parent);
        }
        at = parent;
      }
    }
  }

  // Unless a living entity gets a new parent, no cycle can lead through the living ones.
  private long parentOf(long entity) {
    long parent = parents.setOf(entity);
    if (parent != Handles.NONE
        || !planned.containsKey(ChildOf.class)
        || !keeps(entity, ChildOf.class)) {
      return parent;
    }
    return targetOf(store.types.of(ChildOf.class), entity);
  }

  private void setParent(long child, long parent) {
    int slot = parents.slot(child, 0, null);
    if (slot < 0) {
      parents.add(slot, child, 0, null, parent);
    } else {
      parents.replace(slot, parent);
    }
  }

  private long targetOf(ComponentType<?> type, long source) {
    int target = type.links == null ? -1 : type.links.target(Handles.index(source));
    return target < 0 ? Handles.NONE : store.entities.at(target);
  }

  private boolean lives(long entity) {
    return !replacesAll && store.entities.isAlive(entity);
  }

  private boolean survives(long entity) {
    return isNew.test(entity) || (lives(entity) && !doomed.contains(entity));
  }

  /** Whether an entity lives on with whatever it has of a type now. */
  private boolean keeps(long entity, Class<?> type) {
    return lives(entity)
        && !doomed.contains(entity)
        && !planned.getOrDefault(type, Collections.emptyMap()).containsKey(entity);
  }

  private boolean keepsItsKey(Rules<?> rules, long entity) {
    return keeps(entity, rules.type.javaType) && !doomed.contains(targetOf(rules.type, entity));
  }

  /** The entities that point at a target now, and will go on doing so. */
  private List<Long> stayingSources(Relation<?> relation, long target) {
    List<Long> sources = new ArrayList<>();
    int at = lives(target) ? relation.links.first(Handles.index(target)) : -1;
    for (; at >= 0; at = relation.links.next(at)) {
      if (keeps(store.entities.at(at), relation.type.javaType)) {
        sources.add(store.entities.at(at));
      }
    }
    return sources;
  }
}
