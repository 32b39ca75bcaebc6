package dev.weft.internal.change;

import dev.weft.Relationship;
import dev.weft.WeftException;
import dev.weft.internal.query.Guard;
import dev.weft.internal.rules.LinkSet;
import dev.weft.internal.rules.RuleRegistry;
import dev.weft.internal.rules.Rules;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Edge;
import dev.weft.internal.storage.Entities;
import dev.weft.internal.storage.SparseSet;
import dev.weft.internal.storage.Store;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Inserts and removes components, in five steps: check the rules, write, track relationships and
 * indexes, announce to observers, and settle their commands. A change to several types is held in a
 * {@link ChangeSet}. One to a single type needs no set, and skips the steps that are empty for it.
 *
 * <p>A {@code queued} change comes from a command. It may link to an entity that has died, and may
 * leave the copying of its values to {@link Store#finishMoves}.
 */
public final class Editor {
  // An Edit reaches these through its editor, which keeps it small.
  final Store store;
  final Guard guard;
  final Bundles bundles;
  final ChangeSet.Pool changeSets;

  private final RuleRegistry registry;
  private final Observers observers;
  private final Remover remover;
  private final Despawner despawner;
  private final Entities entities;

  // Changes mostly come in runs of one type, and finding a type by its class takes a long chain of
  // loads. A type is kept once it comes twice in a row, since storing a reference costs a barrier.
  private @Nullable ComponentType<?> recent;
  private int candidate = -1;

  public Editor(
      Store store,
      Guard guard,
      RuleRegistry registry,
      Observers observers,
      Bundles bundles,
      ChangeSet.Pool changeSets,
      Remover remover,
      Despawner despawner) {
    this.store = store;
    this.guard = guard;
    this.registry = registry;
    this.observers = observers;
    this.bundles = bundles;
    this.changeSets = changeSets;
    this.remover = remover;
    this.despawner = despawner;
    entities = store.entities;
  }

  private void noticed(ComponentType<?> type) {
    if (candidate == type.id) {
      recent = type;
    }
    candidate = type.id;
  }

  private @Nullable ComponentType<?> knownType(Object component) {
    ComponentType<?> type = recent;
    if (type == null || type.javaType != component.getClass() || !type.used) {
      type = store.types.known(component);
      if (type != null) {
        noticed(type);
      }
    }
    return type;
  }

  public void insert(long entity, @Nullable Object component, boolean queued) {
    ComponentType<?> type = component == null ? null : knownType(component);
    if (component != null && type != null) {
      insert(entity, type, component, queued);
    } else {
      insertParts(entity, component, false, queued);
    }
  }

  public void insert(long entity, Class<?> javaType, @Nullable Object component, boolean queued) {
    ComponentType<?> type = store.types.use(javaType);
    insert(entity, type, type.checked(component), queued);
  }

  private void insert(long entity, ComponentType<?> type, Object value, boolean queued) {
    int table = entities.table(entity);
    Cells<?> column = table == 0 || queued || type.hasHooks ? null : type.column(table);
    if (column == null) {
      insertInSteps(entity, table, type, value, queued);
    } else {
      guard.value(type.javaType);
      overwrite(column, entities.row(entity), value);
    }
  }

  // One method of over 325 bytes, which the JIT does not inline. So a plain overwrite stays small
  // enough to be inlined into the user's loop, where the cache misses of several can overlap.
  private void insertInSteps(
      long entity, int table, ComponentType<?> type, Object value, boolean queued) {
    if (table == 0) {
      throw Handles.dead(entity, "insert " + type);
    }
    boolean had = type.isOn(entity, table);
    if (!type.hasHooks) {
      if (!had) {
        guard.structure("add", type, entity);
        add(entity, table, type, value, queued);
      } else {
        guard.value(type.javaType);
        if (queued) {
          store.finishMoves(table, type);
        }
        overwrite(entity, table, type, value);
      }
      return;
    }
    Rules<?> rules = registry.of(type);
    if (!had && rules.needsDefaults(entity, table)) {
      try (ChangeSet change = changeSets.borrow()) {
        change.append(type, value);
        apply(entity, change, false, queued);
      }
      guard.settle();
      return;
    }
    store.finishMoves();
    check(entity, type, value, had, queued);
    Object previous = had && !rules.onOverwrite.isEmpty() ? store.get(entity, type) : null;
    if (had) {
      overwrite(entity, table, type, value);
    } else {
      add(entity, table, type, value, false);
    }
    rules.track(entity, value);
    if (!had || previous != null) {
      observers.inserted(entity, type, previous, value);
    }
    if (queued) {
      despawner.dropIfDangling(entity, type);
    }
    guard.settle();
  }

  private void check(
      long entity, ComponentType<?> type, @Nullable Object value, boolean had, boolean queued) {
    if (value != null && had) {
      guard.value(type.javaType);
    } else {
      guard.structure(had ? "remove" : "add", type, entity);
    }
    if (value != null && type.validatesWrites) {
      registry.of(type).check(entity, value, queued);
    }
  }

  private void overwrite(long entity, int table, ComponentType<?> type, Object value) {
    overwrite(type.cells(table), type.row(entity, table, entities), value);
  }

  private void overwrite(Cells<?> cells, int row, Object value) {
    cells.store(row, value);
    cells.changed.stamp(row, store.ticks.stamp());
  }

  private void add(long entity, int table, ComponentType<?> type, Object value, boolean later) {
    SparseSet set = type.sparse;
    if (set != null) {
      store.addSparse(set, entity, value);
    } else {
      Edge edge = store.tables.toggle(table, type);
      store.prepareMove(edge, later);
      store.fillNext(edge, value);
      store.move(entity, edge, later);
    }
  }

  public boolean insertIfAbsent(long entity, @Nullable Object component, boolean queued) {
    return insertParts(entity, component, true, queued);
  }

  /** Inserts a component or a bundle unless the entity is dead, or some rule would refuse it. */
  public boolean tryInsert(long entity, @Nullable Object part) {
    store.finishMoves();
    try (ChangeSet change = changeSets.borrow()) {
      bundles.insert(part, change);
      if (!entities.isAlive(entity) || !isAllowed(entity, change)) {
        return false;
      }
      apply(entity, change, false, false);
    }
    guard.settle();
    return true;
  }

  private boolean isAllowed(long entity, ChangeSet change) {
    for (int at = 0; at < change.size(); at++) {
      ComponentType<?> type = change.type(at);
      guard.value(type.javaType);
      try {
        if (type.validatesWrites) {
          registry.of(type).check(entity, Objects.requireNonNull(change.values[at]), false);
        }
      } catch (WeftException refusal) {
        return false;
      }
    }
    return true;
  }

  /** Applies a command that links. Returns false if its target has died, and the policy applied. */
  boolean link(long source, long target, Object value) {
    LinkSet<?> links = registry.links.ofValue(value);
    boolean linked = entities.isAlive(target) || links.policy() == Relationship.Policy.REFUSE;
    if (linked) {
      links.set(source, target, value);
    } else if (links.policy() == Relationship.Policy.DESPAWN) {
      despawner.despawn(source, true);
    }
    return linked;
  }

  void unlink(long source, long target, Class<?> type) {
    registry.links.of(type).remove(source, target);
  }

  private boolean insertParts(
      long entity, @Nullable Object part, boolean ifAbsent, boolean queued) {
    boolean any;
    try (ChangeSet change = changeSets.borrow()) {
      bundles.insert(part, change);
      apply(entity, change, ifAbsent, queued);
      any = change.size() > 0;
    }
    guard.settle();
    return any;
  }

  public boolean remove(long entity, Class<?> javaType, boolean queued) {
    ComponentType<?> type = recent;
    if (type == null || type.javaType != javaType) {
      type = store.types.of(javaType);
      noticed(type);
    }
    if (!type.hasHooks) {
      return remover.removePlain(entity, type, queued);
    }
    boolean had = remover.removeWithRules(entity, type);
    if (had) {
      guard.settle();
    }
    return had;
  }

  /** Makes a change, which it uses up, and runs observers. The caller then settles. */
  void apply(long entity, ChangeSet change, boolean ifAbsent, boolean queued) {
    int table = entities.table(entity);
    if (table == 0) {
      throw Handles.dead(entity, "change " + change.types());
    }
    store.finishMoves();
    boolean hasHooks = change.compareWith(entity, table, ifAbsent);
    if (hasHooks) {
      addRequired(entity, change);
    }
    for (int at = 0; (hasHooks || !guard.isIdle()) && at < change.size(); at++) {
      check(entity, change.type(at), change.values[at], change.had(at), queued);
    }
    if (hasHooks) {
      announceRemovals(entity, change);
    }
    write(entity, table, change);
    if (hasHooks) {
      track(entity, change);
      announce(entity, change, queued);
    }
  }

  /** Extends a change by the defaults of what its new components require and the entity lacks. */
  private void addRequired(long entity, ChangeSet change) {
    for (int i = 0; i < change.size(); i++) {
      ComponentType<?> type = change.type(i);
      if (change.adds(i)) {
        List<Rules.Requirement> requirements = registry.requirements(type);
        for (int r = 0; r < requirements.size(); r++) {
          ComponentType<?> required = store.types.use(requirements.get(r).type());
          if (change.indexOf(required) < 0 && !store.has(entity, required)) {
            change.put(
                required, required.checked(guard.withFixedStructure(requirements.get(r).value())));
          }
        }
      }
    }
  }

  /** Keeps what is about to be overwritten, and runs the observers of what is about to go. */
  private void announceRemovals(long entity, ChangeSet change) {
    int size = change.size();
    boolean observed = false;
    for (int at = 0; at < size; at++) {
      observed |= change.type(at).hasHooks && registry.of(change.type(at)).hasObservers();
    }
    for (int at = 0; observed && at < size; at++) {
      // Among several types, one's observer may register an observer of another.
      if (change.had(at)
          && change.values[at] != null
          && (size > 1 || !registry.of(change.type(at)).onOverwrite.isEmpty())) {
        change.previous[at] = store.get(entity, change.type(at));
      }
    }
    for (int at = 0; observed && at < size; at++) {
      if (change.values[at] == null) {
        observers.removing(entity, change.type(at));
      }
    }
  }

  /** Brings the relationships and indexes in line, after the write. */
  private void track(long entity, ChangeSet change) {
    for (int at = 0; at < change.size(); at++) {
      if (change.type(at).hasHooks) {
        registry.of(change.type(at)).track(entity, change.values[at]);
      }
    }
  }

  /**
   * Runs the observers of what was added and overwritten. A {@code queued} change may have linked
   * to an entity that has died since, and the relationship's policy then applies.
   */
  private void announce(long entity, ChangeSet change, boolean queued) {
    for (int at = 0; at < change.size(); at++) {
      Object value = change.values[at];
      if (value != null && (!change.had(at) || change.previous[at] != null)) {
        observers.inserted(entity, change.type(at), change.previous[at], value);
      }
    }
    for (int at = 0; queued && at < change.size(); at++) {
      despawner.dropIfDangling(entity, change.type(at));
    }
  }

  private void write(long entity, int before, ChangeSet change) {
    int table = move(entity, before, change);
    for (int at = 0; at < change.size(); at++) {
      ComponentType<?> type = change.type(at);
      Object value = change.values[at];
      SparseSet set = type.sparse;
      if (value == null) {
        if (set != null) {
          store.removeSparse(set, entity, set.row(entity));
        }
        type.removals.add(entity, store.ticks.now());
      } else if (change.had(at)) {
        overwrite(entity, table, type, value);
      } else if (set != null) {
        store.addSparse(set, entity, value);
      }
    }
  }

  /** Adds and removes the table types, all in one move, and returns the entity's new table. */
  private int move(long entity, int table, ChangeSet change) {
    ComponentType<?>[] toggled = change.toggled;
    int count = 0;
    for (int at = 0; at < change.size(); at++) {
      ComponentType<?> type = change.type(at);
      if (type.sparse != null && change.adds(at)) {
        store.prepareSparse(type.sparse, Handles.index(entity), table, entities.row(entity));
      } else if (type.sparse == null && (change.values[at] == null || !change.had(at))) {
        if (toggled[count] != type) { // Storing a reference costs a GC barrier.
          toggled[count] = type;
        }
        count++;
      }
    }
    if (count == 0) {
      return table;
    }
    Edge edge = store.tables.toggle(table, toggled, count);
    store.prepareMove(edge, false);
    for (int at = 0; at < change.size(); at++) {
      Object value = change.values[at];
      if (value != null && !change.had(at) && change.type(at).sparse == null) {
        store.fillNext(change.type(at).cells(edge.to.id), edge.to.size, value);
      }
    }
    store.move(entity, edge, false);
    return edge.to.id;
  }
}
