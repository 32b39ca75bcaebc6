package dev.weft.internal.change;

import dev.weft.Entity;
import dev.weft.Relationship;
import dev.weft.WeftException;
import dev.weft.internal.query.Guard;
import dev.weft.internal.rules.Dependents;
import dev.weft.internal.rules.LinkSet;
import dev.weft.internal.rules.Relation;
import dev.weft.internal.rules.RuleRegistry;
import dev.weft.internal.rules.Rules;
import dev.weft.internal.spi.Failures;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.IntList;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Store;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;

/** Despawns entities, and what their relationships' policies take along. Nothing here recurses. */
public final class Despawner {
  private final Store store;
  private final Guard guard;
  private final RuleRegistry registry;
  private final Observers observers;
  private final Remover remover;
  private final IntList open = new IntList();
  private final IntList doomed = new IntList();
  private final IntList holders = new IntList();
  private boolean[] isDoomed = new boolean[0];

  public Despawner(
      Store store, Guard guard, RuleRegistry registry, Observers observers, Remover remover) {
    this.store = store;
    this.guard = guard;
    this.registry = registry;
    this.observers = observers;
    this.remover = remover;
  }

  /** A {@code queued} despawn may leave the filling of its row to {@link Store#finishMoves}. */
  public boolean despawn(long entity, boolean queued) {
    int table = store.entities.table(entity);
    if (table == 0) {
      return false;
    }
    guard.structure("despawn", null, entity);
    if (registry.version() == 0) {
      store.delete(entity, table, queued);
    } else if (!observers.seeDespawn(entity, table) && !isTarget(Handles.index(entity))) {
      delete(entity, table, queued);
      if (guard.unsettled) {
        store.finishMoves();
        guard.settle();
      }
    } else {
      store.finishMoves();
      cascade(entity);
      guard.settle();
    }
    return true;
  }

  /**
   * Despawns entities whose {@code REFUSE} links to each other do not count. Those that are held
   * from outside stay, and the first such refusal is thrown once the rest are gone.
   */
  public void despawnTogether(List<Entity> roots) {
    guard.structure("despawn");
    for (Entity root : roots) {
      if (store.entities.isAlive(root.toLong())) {
        collect(root.index(), holder -> false);
      }
    }
    BitSet leaving = new BitSet();
    while (doomed.size() > 0) {
      int index = doomed.pop();
      isDoomed[index] = false;
      leaving.set(index);
    }
    Failures failures = new Failures();
    boolean refused = false;
    for (Entity root : roots) {
      try {
        if (store.entities.isAlive(root.toLong())) {
          cascade(root.toLong(), leaving::get);
        }
      } catch (WeftException held) {
        if (!refused) {
          failures.add(held);
        }
        refused = true;
      }
    }
    failures.attempt(guard::settle);
    failures.throwIfAny();
  }

  public void clear() {
    guard.structure("clear the world");
    if (observers.any()) {
      for (Entity entity : store.list()) {
        announce(entity.toLong());
      }
    }
    store.clear();
    registry.rebuild();
    registry.links.replace(List.of(), entity -> false);
    observers.keepOnly(entity -> false);
    guard.settle();
  }

  /** Applies a relationship's policy if a command has just linked it to a dead entity. */
  void dropIfDangling(long entity, ComponentType<?> type) {
    Relation<?> relation = type.links == null ? null : registry.of(type).relation();
    if (relation == null || !relation.dangles(entity)) {
      return;
    }
    if (relation.policy == Relationship.Policy.DESPAWN) {
      try {
        cascade(entity);
        return;
      } catch (WeftException refused) {
        // The entity stays, but its link must not dangle, nor the rest of the change be cut short.
        observers.failures.add(refused);
        guard.unsettled = true;
      }
    }
    remover.removeWithRules(entity, type);
  }

  private void cascade(long root) {
    cascade(root, holder -> false);
  }

  private void cascade(long root, IntPredicate holderGoesToo) {
    if (!isTarget(Handles.index(root))) {
      delete(root);
      return;
    }
    try {
      collect(Handles.index(root), holderGoesToo);
      checkRefusals(root);
      for (int i = 0; i < doomed.size(); i++) {
        releaseSources(doomed.get(i));
        delete(store.entities.at(doomed.get(i)));
      }
    } finally {
      forgetDoomed();
    }
  }

  private boolean isTarget(int index) {
    for (Dependents dependents : registry.dependents()) {
      if (dependents.hasSources(index)) {
        return true;
      }
    }
    return false;
  }

  // Lists sources before their targets. On the stack, ~index means that its sources are listed.
  private void collect(int root, IntPredicate holderGoesToo) {
    int slots = store.entities.places.length;
    if (isDoomed.length < slots) {
      isDoomed = new boolean[slots];
    }
    open.add(root);
    while (open.size() > 0) {
      int index = open.pop();
      if (index < 0) {
        doomed.add(~index);
      } else if (!isDoomed[index]) {
        isDoomed[index] = true;
        open.add(~index);
        for (Dependents dependents : registry.dependents()) {
          if (dependents.policy() == Relationship.Policy.DESPAWN) {
            dependents.pushSources(index, open);
          } else if (dependents.policy() == Relationship.Policy.REFUSE) {
            for (listHolders(dependents, index); holders.size() > 0; ) {
              int holder = holders.pop();
              if (holderGoesToo.test(holder)) {
                open.add(holder);
              }
            }
          }
        }
      }
    }
  }

  private void listHolders(Dependents dependents, int target) {
    holders.clear();
    dependents.pushSources(target, holders);
  }

  private void checkRefusals(long root) {
    for (Dependents dependents : registry.dependents()) {
      for (int i = 0; dependents.policy() == Relationship.Policy.REFUSE && i < doomed.size(); i++) {
        for (listHolders(dependents, doomed.get(i)); holders.size() > 0; ) {
          int source = holders.pop();
          if (!isDoomed[source]) {
            throw dependents.holds(
                store.entities.at(source), store.entities.at(doomed.get(i)), root);
          }
        }
      }
    }
  }

  /** Throws what despawning a living entity would, and despawns nothing. */
  void requireAllowed(long root) {
    try {
      collect(Handles.index(root), holder -> false);
      checkRefusals(root);
    } finally {
      forgetDoomed();
    }
  }

  private void forgetDoomed() {
    while (doomed.size() > 0) {
      isDoomed[doomed.pop()] = false;
    }
  }

  private void releaseSources(int target) {
    for (Relation<?> relation : registry.relations()) {
      int source =
          relation.policy == Relationship.Policy.REMOVE ? relation.links.first(target) : -1;
      while (source >= 0) {
        int next = relation.links.next(source);
        if (!isDoomed[source]) {
          remover.removeWithRules(store.entities.at(source), relation.type);
        }
        source = next;
      }
    }
  }

  private void delete(long entity) {
    int table = store.entities.table(entity);
    if (observers.seeDespawn(entity, table)) {
      announce(entity);
    }
    delete(entity, table, false);
  }

  private void delete(long entity, int table, boolean later) {
    observers.drop(entity);
    for (Rules<?> rules : registry.tracking()) {
      if (rules.type.isOn(entity, table)) {
        rules.track(entity, null);
      }
    }
    for (LinkSet<?> links : registry.links.sets()) {
      links.removeAll(entity);
    }
    store.delete(entity, table, later);
  }

  private void announce(long entity) {
    observers.despawning(entity);
    List<ComponentType<?>> types = store.typesOf(entity);
    for (int i = 0; i < types.size(); i++) {
      observers.removing(entity, types.get(i));
    }
  }
}
