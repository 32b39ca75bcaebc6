package dev.weft.internal.storage;

import dev.weft.Entity;
import dev.weft.internal.base.Counter;
import dev.weft.internal.base.Handles;
import dev.weft.internal.base.Ticks;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The entities and components of one world, and the moves between tables. */
public final class Store {
  public final Entities entities = new Entities();
  public final Tables tables = new Tables();
  public final Types types = new Types();
  public final Ticks ticks = new Ticks(this::restamp);
  public final RemovalLog despawns = new RemovalLog();

  /** Bumped by every structural change. */
  public final Counter structure = new Counter();

  /** Bumped when a relationship changes its target. */
  public final Counter linking = new Counter();

  /** Changes whenever a list of rows, or of their related rows, may have gone out of date. */
  public long layoutVersion() {
    return structure.value + linking.value + tables.version;
  }

  /** Changes whenever a query may match other tables, or its types may have new rules. */
  public long queryVersion() {
    return tables.version + types.rulesVersion;
  }

  /**
   * Counts in the reserved row at the table's size, whose values have been written, under a
   * reserved handle or, given none, a new one. Returns the handle.
   */
  public long append(Table table, long reserved) {
    int stamp = ticks.stamp();
    long entity = reserved == Handles.NONE ? entities.reserve() : reserved;
    entities.place(entity, table.id, table.size);
    table.appendRow(entity, stamp);
    structure.value++;
    return entity;
  }

  /** Counts in so many reserved rows, whose values have been written, and returns their handles. */
  public long[] appendAll(Table table, int count) {
    int first = table.size;
    long[] handles = entities.placeAll(table.id, first, count);
    System.arraycopy(handles, 0, table.entities, first, count);
    table.size += count;
    table.births.stamp(first, table.size, table.size, ticks.stamp());
    structure.value++;
    return handles;
  }

  /** Writes and marks a new component in the reserved row that an entity is about to move to. */
  public void fillNext(Table table, ComponentType<?> type, Object value) {
    Cells<?> column = type.cells(table.id);
    column.store(table.size, value);
    column.appended(table.size, ticks.stamp());
  }

  public void addSparse(SparseSet set, long entity, Object value) {
    int stamp = ticks.stamp();
    set.reserve(1);
    set.column.store(set.size, value);
    structure.value++;
    set.append(entity, stamp);
  }

  public void removeSparse(SparseSet set, long entity, int row) {
    structure.value++;
    set.remove(entity, row);
  }

  /** Moves an entity to the reserved row at the target's size; see {@link #fillNext}. */
  public void move(long entity, Edge edge) {
    structure.value++;
    edge.move(entity, entities.row(entity), entities);
  }

  /** Removes a living entity from its table and from every sparse set, and logs it. */
  public void delete(long entity, int table) {
    int gap = entities.row(entity);
    long now = ticks.now();
    if (types.sparse.length > 0) {
      leaveSets(entity);
    }
    structure.value++;
    despawns.add(entity, now);
    entities.died(tables.get(table).removeRow(gap), gap, entity);
  }

  private void leaveSets(long entity) {
    for (ComponentType<?> type : types.sparse) {
      SparseSet set = type.sparse;
      int row = set == null || set.size == 0 ? -1 : set.row(entity);
      if (set != null && row >= 0) {
        set.remove(entity, row);
      }
    }
  }

  /** Whether an entity, living or not, has a component. */
  public boolean has(long entity, ComponentType<?> type) {
    int table = entities.table(entity);
    return table != 0 && type.row(entity, table, entities) >= 0;
  }

  /** An entity's component, or null if it has none or is not alive. */
  public <T> @Nullable T find(long entity, ComponentType<T> type) {
    int table = entities.table(entity);
    int row = table == 0 ? -1 : type.row(entity, table, entities);
    return row < 0 ? null : type.cells(table).get(row);
  }

  /** An entity's component, or {@code dead-entity} or {@code missing-component}. */
  public <T> T get(long entity, ComponentType<T> type) {
    T value = find(entity, type);
    if (value == null) {
      throw entities.isAlive(entity)
          ? Refusals.missing(entity, type.javaType)
          : Refusals.dead(entity, "get " + type);
    }
    return value;
  }

  /** The types that a living entity has, in canonical order. */
  public List<ComponentType<?>> typesOf(long entity) {
    List<ComponentType<?>> found = tables.get(entities.table(entity)).types;
    List<ComponentType<?>> withSparse = null;
    for (ComponentType<?> type : types.sparse) {
      if (has(entity, type)) {
        withSparse = withSparse == null ? new ArrayList<>(found) : withSparse;
        withSparse.add(type);
      }
    }
    if (withSparse == null) {
      return found;
    }
    Collections.sort(withSparse);
    return withSparse;
  }

  /** Every living entity, in the order in which queries visit them. */
  public List<Entity> list() {
    long[] handles = new long[entities.alive];
    int count = 0;
    for (Table table : tables.sorted()) {
      System.arraycopy(table.entities, 0, handles, count, table.size);
      count += table.size;
    }
    return Handles.list(handles);
  }

  /** Despawns everything and logs it, keeping the generations. Low slots are reused first. */
  public void clear() {
    for (int index = entities.issued - 1; index >= 0; index--) {
      long entity = entities.at(index);
      if (entity != Handles.NONE) {
        entities.release(entity);
        despawns.add(entity, ticks.now());
      }
    }
    forEachRowSet(RowSet::clear);
    structure.value++;
  }

  public void trim() {
    tables.trim();
    for (ComponentType<?> type : types.all) {
      type.lastEdge = null;
      if (type.sparse != null) {
        type.sparse.trim();
      }
    }
    structure.value++;
  }

  /** Visits every table and every sparse set. */
  public void forEachRowSet(Consumer<RowSet> action) {
    tables.all.forEach(action);
    for (ComponentType<?> type : types.sparse) {
      action.accept(Objects.requireNonNull(type.sparse));
    }
  }

  private void restamp(IntUnaryOperator mapping) {
    forEachRowSet(
        rows -> {
          for (Stamps stamps : rows.stamps) {
            stamps.restamp(mapping);
          }
        });
  }
}
