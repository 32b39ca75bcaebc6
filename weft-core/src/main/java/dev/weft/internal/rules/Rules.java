package dev.weft.internal.rules;

import dev.weft.Observer;
import dev.weft.internal.space.Grid;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.DirtyLog;
import dev.weft.internal.storage.Store;
import dev.weft.internal.storage.WriteRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntSupplier;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The rules of one component type: what it requires, its relation, indexes, discards and observers.
 */
public final class Rules<T> implements WriteRules<T> {
  public record Requirement(Class<?> type, Supplier<?> value) {}

  public final ComponentType<T> type;
  final List<Requirement> requirements = new ArrayList<>();
  final List<TypeIndex<T>> indexes = new ArrayList<>();

  /** Those of the indexes that allow each key once. */
  final List<ValueIndex<T>> unique = new ArrayList<>();

  public final ObserverList<Observer<T>> onAdd = new ObserverList<>();
  public final ObserverList<Observer.Overwrite<T>> onOverwrite = new ObserverList<>();
  public final ObserverList<Observer<T>> onRemove = new ObserverList<>();

  @Nullable Relation<T> relation;
  @Nullable Discards<T> discards;
  @Nullable SpatialIndex<T> spatial;

  /** The grids of any type that take in or leave out entities by their having this one. */
  Grid[] filtered = new Grid[0];

  private final Store store;
  private final ObjIntConsumer<long[]> refresh = this::refresh;
  private final IntSupplier refreshAll = this::fillAll;

  /** Set while the indexes hold nothing of use, and wait to be filled when they are next asked. */
  private boolean outdated;

  Rules(Store store, ComponentType<T> type) {
    this.store = store;
    this.type = type;
  }

  /** The type's relation, if it is a relationship. */
  public @Nullable Relation<T> relation() {
    return relation;
  }

  /** Refuses a value that an entity may not have. The entity is none while it is being spawned. */
  public void check(long entity, Object value, boolean queued) {
    if (type.validatesWrites) {
      T typed = type.javaType.cast(value);
      if (relation != null) {
        relation.check(entity, typed, queued);
      }
      catchUp();
      for (int i = 0; i < unique.size(); i++) {
        unique.get(i).check(entity, typed);
      }
    }
  }

  /** Brings the relation and the indexes in line with an entity's value, or its having none. */
  @SuppressWarnings("unchecked")
  public void track(long entity, @Nullable Object value) {
    if (relation != null) {
      relation.track(entity, (T) value);
    }
    if (discards != null) {
      discards.track(entity, (T) value);
    }
    if (type.dirty != null) {
      trackInIndexes(entity, (T) value);
    }
    for (Grid grid : filtered) {
      grid.changed(entity);
    }
  }

  private void trackInIndexes(long entity, @Nullable T value) {
    try {
      for (int i = 0; i < indexes.size() && !outdated; i++) {
        indexes.get(i).track(entity, value);
      }
    } catch (OutOfMemoryError full) {
      // The change has been made, and must be seen through. The next reader tries again.
      outdateIndexes();
    }
  }

  /** Whether adding this type to a living entity would add others that it requires. */
  public boolean needsDefaults(long entity, int table) {
    for (int i = 0; i < requirements.size(); i++) {
      if (!store.types.use(requirements.get(i).type()).isOn(entity, table)) {
        return true;
      }
    }
    return false;
  }

  /** Whether two values have different targets or unique keys. */
  public boolean claimsDiffer(Object one, Object other) {
    for (ValueIndex<T> index : unique) {
      if (!Objects.equals(index.key(type.checked(one)), index.key(type.checked(other)))) {
        return true;
      }
    }
    return relation != null
        && relation.target(type.checked(one)) != relation.target(type.checked(other));
  }

  /** Whether a value can be refused. */
  public boolean hasChecks() {
    return relation != null || !unique.isEmpty();
  }

  public boolean hasObservers() {
    return !onAdd.isEmpty() || !onOverwrite.isEmpty() || !onRemove.isEmpty();
  }

  @Override
  public void overwrite(long entity, Cells<T> cells, int row, T value, int stamp) {
    check(entity, value, false);
    cells.set(row, value);
    cells.changed.stamp(row, stamp);
    if (type.validatesWrites) {
      track(entity, value);
      if (discards != null) {
        discards.settle();
      }
    } else {
      // Chunks of a split loop come here at once, and only the log can take that.
      Objects.requireNonNull(type.dirty).add(entity);
    }
  }

  /** Lets the indexes see the writes made in place. */
  void catchUp() {
    DirtyLog dirty = type.dirty;
    if (dirty != null) {
      dirty.drain(refresh, refreshAll);
    }
  }

  private void refresh(long[] written, int count) {
    for (int i = 0; i < indexes.size(); i++) {
      TypeIndex<T> index = indexes.get(i);
      for (int at = 0; at < count; at++) {
        if (at % ValueIndex.BATCH == 0) {
          store.entities.touch(written, at, Math.min(count, at + ValueIndex.BATCH), 1);
        }
        long entity = written[at];
        int table = store.entities.table(entity);
        int row = table == 0 ? -1 : type.row(entity, table, store.entities);
        if (row >= 0) {
          index.trackSoon(type.cells(table), row);
        }
      }
      index.trackWaiting();
    }
  }

  private int fillAll() {
    for (int i = 0; i < indexes.size(); i++) {
      if (outdated) {
        indexes.get(i).clear();
      }
      fill(indexes.get(i));
    }
    outdated = false;
    return indexes.get(0).size();
  }

  /** The index of values by a field, or else by the whole value, if there is one. */
  @Nullable ValueIndex<T> valueIndex(@Nullable String field) {
    for (TypeIndex<T> index : indexes) {
      if (index instanceof ValueIndex<T> found && Objects.equals(found.field, field)) {
        return found;
      }
    }
    return null;
  }

  void fill(TypeIndex<T> index) {
    for (int table = 0; table < type.columns.length; table++) {
      Cells<T> column = type.column(table);
      if (column != null) {
        index.trackAllSoon(column);
      }
    }
    index.trackWaiting();
  }

  void checkAllDistinct(ValueIndex<T> index) {
    forEachRow((column, row) -> index.check(column.owner.entities[row], column.get(row)));
  }

  /** Adds an index that has been filled. From now on, writes in place are logged for it. */
  void keepUpToDate(TypeIndex<T> index) {
    indexes.add(index);
    if (type.dirty == null) {
      type.dirty = new DirtyLog();
    }
  }

  private void forEachRow(ObjIntConsumer<Cells<T>> action) {
    for (int table = 0; table < type.columns.length; table++) {
      Cells<T> column = type.column(table);
      for (int row = 0; column != null && row < column.owner.size; row++) {
        action.accept(column, row);
      }
    }
  }

  void outdateIndexes() {
    if (type.dirty != null) {
      outdated = true;
      type.dirty.addEverything();
    }
  }
}
