package dev.weft.internal.rules;

import dev.weft.Entity;
import dev.weft.Relationship;
import dev.weft.internal.base.Handles;
import dev.weft.internal.base.LongList;
import dev.weft.internal.query.Scope;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Refusals;
import dev.weft.internal.storage.Store;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Checks the world that many changes would leave against its relationships and unique indexes, and
 * makes none of them. The defaults of required components are not foreseen.
 */
public final class ChangeValidator {
  private final Scope scope;
  private final RuleRegistry registry;
  private final Store store;
  private final Set<Long> spawned = new HashSet<>();
  private final Set<Long> doomed = new LinkedHashSet<>();

  /** For each type that has such rules, the entities' new values; null for a removal. */
  private final Map<ComponentType<?>, Map<Long, @Nullable Object>> planned = new LinkedHashMap<>();

  /** The scope is that of whoever holds the world. */
  public ChangeValidator(Scope scope, RuleRegistry registry) {
    this.scope = scope;
    this.registry = registry;
    store = scope.store;
  }

  /** Plans an entity with a handle that the world is about to issue. */
  public void spawn(long entity) {
    spawned.add(entity);
  }

  public void despawn(long entity) {
    if (store.entities.isAlive(entity)) {
      doomed.add(entity);
    }
  }

  /** Plans an insert, or with null a removal. It is ignored if the entity does not survive. */
  public void put(long entity, ComponentType<?> type, @Nullable Object value) {
    if (type.validatesWrites) {
      planned.computeIfAbsent(type, key -> new LinkedHashMap<>()).put(entity, value);
    }
  }

  /**
   * Throws the refusal that the changes would meet, if any.
   *
   * @return the entities that would despawn, those that their relationships take along included
   */
  public Set<Long> check() {
    cascade();
    for (Relation<?> relation : registry.relations()) {
      if (relation.policy == Relationship.Policy.REFUSE) {
        doomed.forEach(target -> checkUnheld(relation, target));
      }
    }
    planned.keySet().forEach(this::checkValues);
    return doomed;
  }

  private boolean survives(long entity) {
    return spawned.contains(entity) || (store.entities.isAlive(entity) && !doomed.contains(entity));
  }

  private Map<Long, @Nullable Object> plannedOf(ComponentType<?> type) {
    return planned.getOrDefault(type, Collections.emptyMap());
  }

  /** The surviving entities that point at a target now, and are not planned to change that. */
  private LongList stayingSources(Relation<?> relation, long target) {
    LongList sources = new LongList();
    int at = store.entities.isAlive(target) ? relation.links.first(Handles.index(target)) : -1;
    for (; at >= 0; at = relation.links.next(at)) {
      long source = store.entities.at(at);
      if (survives(source) && !plannedOf(relation.type).containsKey(source)) {
        sources.add(source);
      }
    }
    return sources;
  }

  private void cascade() {
    LongList open = new LongList();
    doomed.forEach(open::add);
    for (int next = 0; next < open.size(); next++) {
      for (Relation<?> relation : registry.relations()) {
        if (relation.policy == Relationship.Policy.DESPAWN) {
          LongList sources = stayingSources(relation, open.get(next));
          for (int i = 0; i < sources.size(); i++) {
            doomed.add(sources.get(i));
            open.add(sources.get(i));
          }
        }
      }
    }
  }

  private void checkUnheld(Relation<?> relation, long target) {
    LongList sources = stayingSources(relation, target);
    if (sources.size() > 0) {
      throw relation.holds(sources.get(0), target, target);
    }
  }

  private <T> void checkValues(ComponentType<T> type) {
    Rules<T> rules = registry.of(type);
    Set<Object> claimed = new HashSet<>();
    Set<Long> rooted = new HashSet<>();
    plannedOf(type)
        .forEach(
            (entity, value) -> {
              if (value != null && survives(entity)) {
                if (rules.relation() != null) {
                  checkLink(rules.relation(), entity, type.checked(value), rooted);
                }
                rules.claim(value, claimed);
                checkKeys(rules, type.checked(value));
              }
            });
  }

  private <T> void checkLink(Relation<T> relation, long source, T value, Set<Long> rooted) {
    long target = relation.target(value);
    if (target == Handles.NONE && !relation.hierarchy) {
      return;
    }
    if (!survives(target)) {
      throw Refusals.dead(target, "make it the target of " + relation.type);
    }
    if (relation.oneToOne && stayingSources(relation, target).size() > 0) {
      throw relation.taken(target);
    }
    if (relation.hierarchy) {
      Set<Long> path = new HashSet<>();
      for (long at = source; survives(at) && !rooted.contains(at); at = targetOf(relation, at)) {
        if (!path.add(at)) {
          throw Relation.cycle(at, targetOf(relation, at));
        }
      }
      rooted.addAll(path);
    }
  }

  private <T> long targetOf(Relation<T> relation, long source) {
    Map<Long, @Nullable Object> values = plannedOf(relation.type);
    Object value =
        values.containsKey(source) ? values.get(source) : store.find(source, relation.type);
    return value == null ? Handles.NONE : relation.target(relation.type.checked(value));
  }

  @SuppressWarnings("NullAway") // Null is a key like any other.
  private <T> void checkKeys(Rules<T> rules, T value) {
    for (ValueIndex<T> index : rules.indexes) {
      if (index.unique) {
        Object key = index.key(value);
        for (Entity holder : new IndexReader<>(scope, rules, index).all(key)) {
          if (keepsItsValue(rules, holder.toLong())) {
            throw index.duplicate(key);
          }
        }
      }
    }
  }

  private boolean keepsItsValue(Rules<?> rules, long entity) {
    return survives(entity)
        && !plannedOf(rules.type).containsKey(entity)
        && (rules.relation() == null || !doomed.contains(targetOf(rules.relation(), entity)));
  }
}
