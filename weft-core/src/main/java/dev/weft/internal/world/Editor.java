package dev.weft.internal.world;

import dev.weft.internal.query.Guard;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Edge;
import dev.weft.internal.storage.Entities;
import dev.weft.internal.storage.Refusals;
import dev.weft.internal.storage.SparseSet;
import dev.weft.internal.storage.Store;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Inserts and removes components. A plain type takes a short path; one with rules, observers or
 * required components, and several types at once, go through {@link #apply}.
 *
 * <p>A {@code queued} change comes from a command, and so may link to an entity that has died.
 */
public final class Editor {
  private final Kernel kernel;
  private final Store store;
  private final Guard guard;
  private final Entities entities;

  // A run of changes to one type skips the hash lookup, whose chain of loads is a third of their
  // time. Only a type that comes twice running is kept, since storing a reference has its price.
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

  public void insert(long entity, @Nullable Object component, boolean queued) {
    ComponentType<?> last = recent;
    if (component != null && last != null && last.javaType == component.getClass() && last.used) {
      insert(entity, last, component, queued);
    } else {
      insertOther(entity, component, queued);
    }
  }

  private void insertOther(long entity, @Nullable Object component, boolean queued) {
    ComponentType<?> type = component == null ? null : store.types.known(component);
    if (component != null && type != null) {
      noticed(type);
      insert(entity, type, component, queued);
    } else {
      Change change = new Change();
      change.insert(kernel, component);
      apply(entity, change, queued);
      kernel.flusher.settle();
    }
  }

  public void insert(long entity, Class<?> javaType, @Nullable Object component, boolean queued) {
    ComponentType<?> type = store.types.use(javaType);
    insert(entity, type, type.checked(component), queued);
  }

  private void insert(long entity, ComponentType<?> type, Object value, boolean queued) {
    if (type.hooked) {
      applyOne(entity, type, value, queued);
      kernel.flusher.settle();
      return;
    }
    int table = entities.table(entity);
    if (table == 0) {
      throw Refusals.dead(entity, "insert " + type);
    }
    int row = type.row(entity, table, entities);
    if (row >= 0) {
      guard.value(type.javaType);
      Cells<?> cells = type.cells(table);
      cells.store(row, value);
      cells.changed.stamp(row, store.ticks.stamp());
      return;
    }
    guard.structure("add", type, entity);
    SparseSet set = type.sparse;
    if (set != null) {
      store.addSparse(set, entity, value);
    } else {
      Edge edge = store.tables.toggle(table, type);
      edge.to.reserve(1);
      store.fillNext(edge.to, type, value);
      store.move(entity, edge);
    }
  }

  public boolean insertIfAbsent(long entity, @Nullable Object component, boolean queued) {
    Change change = new Change();
    change.insert(kernel, component);
    for (int i = change.size() - 1; i >= 0; i--) {
      if (store.has(entity, change.types.get(i))) {
        change.drop(i);
      }
    }
    boolean any = change.size() > 0;
    apply(entity, change, queued);
    kernel.flusher.settle();
    return any;
  }

  public boolean remove(long entity, Class<?> javaType) {
    ComponentType<?> type = recent;
    if (type == null || type.javaType != javaType) {
      type = store.types.of(javaType);
      noticed(type);
    }
    if (type.hooked) {
      return removeHooked(entity, type);
    }
    long now = store.ticks.now();
    SparseSet set = type.sparse;
    if (set != null) {
      int row = set.rowOfAny(entity);
      if (row < 0) {
        return false;
      }
      guard.structure("remove", type, entity);
      store.removeSparse(set, entity, row);
    } else {
      int table = entities.table(entity);
      if (type.column(table) == null) { // No table has a dead entity's 0.
        return false;
      }
      guard.structure("remove", type, entity);
      Edge edge = store.tables.toggle(table, type);
      edge.to.reserve(1);
      store.move(entity, edge);
    }
    type.removals.add(entity, now);
    return true;
  }

  private boolean removeHooked(long entity, ComponentType<?> type) {
    if (!store.has(entity, type)) {
      return false;
    }
    applyOne(entity, type, null, false);
    kernel.flusher.settle();
    return true;
  }

  void applyOne(long entity, ComponentType<?> type, @Nullable Object value, boolean queued) {
    Change change = new Change();
    change.put(type, value);
    apply(entity, change, queued);
  }

  /** Makes a change, which it uses up, and runs observers. The caller then settles. */
  void apply(long entity, Change change, boolean queued) {
    if (!entities.isAlive(entity)) {
      throw Refusals.dead(entity, "change " + change.types);
    }
    for (int i = change.size() - 1; i >= 0; i--) {
      if (change.values.get(i) == null && !store.has(entity, change.types.get(i))) {
        change.drop(i);
      }
    }
    kernel.rules.addRequired(entity, change);
    @Nullable Object[] previous = check(entity, change, queued);
    for (int i = 0; i < previous.length; i++) {
      if (change.values.get(i) == null) {
        kernel.observers.removing(entity, change.types.get(i));
      }
    }
    write(entity, change, previous);
    for (int i = 0; i < previous.length; i++) {
      Object value = change.values.get(i);
      if (value != null) {
        kernel.observers.inserted(entity, change.types.get(i), previous[i], value);
      }
    }
    for (int i = 0; queued && i < previous.length; i++) {
      kernel.despawner.dropIfDangling(entity, change.types.get(i));
    }
  }

  // Refuses what must be refused, and returns the values that are there now.
  private @Nullable Object[] check(long entity, Change change, boolean queued) {
    @Nullable Object[] previous = new Object[change.size()];
    for (int i = 0; i < previous.length; i++) {
      ComponentType<?> type = change.types.get(i);
      Object value = change.values.get(i);
      previous[i] = store.find(entity, type);
      if (value != null && previous[i] != null) {
        guard.value(type.javaType);
      } else {
        guard.structure(value == null ? "remove" : "add", type, entity);
      }
      if (value != null && type.hooked) {
        kernel.rules.of(type).check(entity, value, queued);
      }
    }
    return previous;
  }

  private void write(long entity, Change change, @Nullable Object[] previous) {
    List<ComponentType<?>> toggled = new ArrayList<>(previous.length);
    for (int i = 0; i < previous.length; i++) {
      ComponentType<?> type = change.types.get(i);
      if (type.sparse == null && (previous[i] == null || change.values.get(i) == null)) {
        toggled.add(type);
      }
    }
    if (!toggled.isEmpty()) {
      Edge edge = store.tables.toggle(store.tables.get(entities.table(entity)), toggled);
      edge.to.reserve(1);
      for (int i = 0; i < previous.length; i++) {
        Object value = change.values.get(i);
        if (value != null && previous[i] == null && change.types.get(i).sparse == null) {
          store.fillNext(edge.to, change.types.get(i), value);
        }
      }
      store.move(entity, edge);
    }
    for (int i = 0; i < previous.length; i++) {
      finish(entity, change.types.get(i), change.values.get(i), previous[i] != null);
    }
  }

  private void finish(long entity, ComponentType<?> type, @Nullable Object value, boolean had) {
    SparseSet set = type.sparse;
    if (value == null) {
      if (set != null) {
        store.removeSparse(set, entity, set.row(entity));
      }
      type.removals.add(entity, store.ticks.now());
    } else if (had) {
      int table = entities.table(entity);
      int row = type.row(entity, table, entities);
      type.cells(table).store(row, value);
      type.cells(table).changed.stamp(row, store.ticks.stamp());
    } else if (set != null) {
      store.addSparse(set, entity, value);
    }
    if (type.hooked) {
      kernel.rules.of(type).track(entity, value);
    }
  }
}
