package dev.weft.internal.world;

import dev.weft.internal.base.Handles;
import dev.weft.internal.query.Guard;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Edge;
import dev.weft.internal.storage.Entities;
import dev.weft.internal.storage.Refusals;
import dev.weft.internal.storage.SparseSet;
import dev.weft.internal.storage.Store;
import org.jspecify.annotations.Nullable;

/**
 * Inserts and removes components. A change to several types is held in a {@link ChangeSet}. One to
 * a single type goes through the same steps with no set, and skips those that are empty for its
 * type.
 *
 * <p>A {@code queued} change comes from a command. It may link to an entity that has died, and may
 * leave the copying of its values to {@link Store#finishMoves}.
 */
public final class Editor {
  private final Kernel kernel;
  private final Store store;
  private final Guard guard;
  private final Entities entities;

  // Changes mostly come in runs of one type, and finding a type by its class takes a long chain of
  // loads. Only a type that comes twice running is kept, since storing a reference costs a barrier.
  private @Nullable ComponentType<?> recent;
  private int candidate = -1;

  Editor(Kernel kernel) {
    this.kernel = kernel;
    store = kernel.store;
    guard = kernel.guard;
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
    if (table == 0) {
      throw Refusals.dead(entity, "insert " + type);
    }
    if (type.hooked) {
      insertWithRules(entity, table, kernel.rules.of(type), value, queued);
      kernel.flusher.settle();
    } else if (type.isOn(entity, table)) {
      guard.value(type.javaType);
      if (queued) {
        store.finishMoves(table, type);
      }
      overwrite(entity, table, type, value);
    } else {
      guard.structure("add", type, entity);
      add(entity, table, type, value, queued);
    }
  }

  private void insertWithRules(
      long entity, int table, Rules<?> rules, Object value, boolean queued) {
    ComponentType<?> type = rules.type;
    boolean had = type.isOn(entity, table);
    if (!had && rules.needsDefaults(entity, table)) {
      try (ChangeSet change = kernel.changes.borrow()) {
        change.append(type, value);
        apply(entity, change, false, queued);
      }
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
      kernel.observers.inserted(entity, type, previous, value);
    }
    if (queued) {
      kernel.despawner.dropIfDangling(entity, type);
    }
  }

  private void check(
      long entity, ComponentType<?> type, @Nullable Object value, boolean had, boolean queued) {
    if (value != null && had) {
      guard.value(type.javaType);
    } else {
      guard.structure(had ? "remove" : "add", type, entity);
    }
    if (value != null && type.wholeOnly) {
      kernel.rules.of(type).check(entity, value, queued);
    }
  }

  private void overwrite(long entity, int table, ComponentType<?> type, Object value) {
    Cells<?> cells = type.cells(table);
    int row = type.row(entity, table, entities);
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
      store.fillNext(edge.to, type, value);
      store.move(entity, edge, later);
    }
  }

  public boolean insertIfAbsent(long entity, @Nullable Object component, boolean queued) {
    return insertParts(entity, component, true, queued);
  }

  private boolean insertParts(
      long entity, @Nullable Object part, boolean ifAbsent, boolean queued) {
    boolean any;
    try (ChangeSet change = kernel.changes.borrow()) {
      change.insert(part);
      apply(entity, change, ifAbsent, queued);
      any = change.size() > 0;
    }
    kernel.flusher.settle();
    return any;
  }

  public boolean remove(long entity, Class<?> javaType, boolean queued) {
    ComponentType<?> type = recent;
    if (type == null || type.javaType != javaType) {
      type = store.types.of(javaType);
      noticed(type);
    }
    if (!type.hooked) {
      return takeAway(entity, type, queued);
    }
    boolean had = removeWithRules(entity, type);
    if (had) {
      kernel.flusher.settle();
    }
    return had;
  }

  /** Removes a hooked type, if the entity has it, and runs observers. The caller then settles. */
  boolean removeWithRules(long entity, ComponentType<?> type) {
    if (!store.has(entity, type)) {
      return false;
    }
    guard.structure("remove", type, entity);
    store.finishMoves();
    kernel.observers.removing(entity, type);
    takeAway(entity, type, false);
    kernel.rules.of(type).track(entity, null);
    return true;
  }

  private boolean takeAway(long entity, ComponentType<?> type, boolean later) {
    long now = store.ticks.now();
    SparseSet set = type.sparse;
    if (set != null) {
      int row = set.rowOfAny(entity);
      if (row < 0) {
        return false;
      }
      guard.structure("remove", type, entity);
      type.removals.add(entity, now);
      store.removeSparse(set, entity, row);
    } else {
      int table = entities.table(entity);
      if (type.column(table) == null) { // No table has a dead entity's 0.
        return false;
      }
      guard.structure("remove", type, entity);
      Edge edge = store.tables.toggle(table, type);
      store.prepareMove(edge, later);
      type.removals.add(entity, now);
      store.move(entity, edge, later);
    }
    return true;
  }

  /** Makes a change, which it uses up, and runs observers. The caller then settles. */
  void apply(long entity, ChangeSet change, boolean ifAbsent, boolean queued) {
    int table = entities.table(entity);
    if (table == 0) {
      throw Refusals.dead(entity, "change " + change.types());
    }
    store.finishMoves();
    boolean hooked = change.compareWith(entity, table, ifAbsent);
    if (hooked) {
      kernel.rules.addRequired(entity, change);
    }
    for (int at = 0; (hooked || !guard.isIdle()) && at < change.size(); at++) {
      check(entity, change.type(at), change.values[at], change.had(at), queued);
    }
    if (hooked) {
      change.announceRemovals(entity);
    }
    write(entity, table, change);
    if (hooked) {
      change.track(entity);
      change.announce(entity, queued);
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
        store.fillNext(edge.to, change.type(at), value);
      }
    }
    store.move(entity, edge, false);
    return edge.to.id;
  }
}
