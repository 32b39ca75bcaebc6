package dev.weft.runtime;

import dev.weft.Entity;
import dev.weft.LookupMut;
import dev.weft.WeftException;
import dev.weft.internal.base.Handles;
import dev.weft.internal.query.Scope;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Entities;
import dev.weft.internal.storage.Refusals;
import dev.weft.internal.storage.SparseSet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds a component by handle. Each generated column overrides {@link #get(long)} and {@link
 * #get(Entity)}. It follows the thread rules of {@link Lookup}.
 *
 * @param <T> the component type
 */
@SuppressWarnings("NullAway.Init") // The factory sets the fields, which keeps subclasses trivial.
public class ColumnLookup<T> implements LookupMut<T> {
  Scope scope;
  private ComponentType<T> type;
  private Entities entities;
  private boolean writable;

  // A sparse type's only column is at 0.
  private int tableMask;

  /** Creates a lookup that belongs to no world yet. */
  protected ColumnLookup() {}

  /** For the engine: makes a lookup, and declares its access. */
  @SuppressWarnings("exports")
  public static <T> ColumnLookup<T> of(Scope scope, Class<T> javaType, boolean writable) {
    ComponentType<T> type = scope.store.types.use(javaType);
    scope.declare(javaType, false, writable);
    ColumnLookup<T> lookup =
        type.prototype instanceof Column<T> column ? column.newLookup() : new ColumnLookup<>();
    lookup.scope = scope;
    lookup.type = type;
    lookup.entities = scope.store.entities;
    lookup.writable = writable;
    lookup.tableMask = type.sparse == null ? -1 : 0;
    return lookup;
  }

  /**
   * Returns the entity's slot, for {@link #column} and {@link #row}. Between them, the three fail
   * as {@link #get} does.
   */
  protected final int slot(long entity) {
    scope.checkRead(type);
    int[] slots = entities.slots;
    int index = Handles.index(entity) & (Entities.LIMIT - 1);
    int slot = index * Entities.STRIDE;
    if (slot + Entities.ROW >= slots.length
        || Handles.of(index, slots[slot + Entities.GENERATION]) != entity) {
      throw absent(entity);
    }
    return slot;
  }

  /** Returns whether the type has just one column, so that {@link #onlyColumn} can be used. */
  protected final boolean hasOneColumn() {
    return type.only != null;
  }

  /** As {@link #column}, but the processor can fetch the value without waiting for the table. */
  @SuppressWarnings("NullAway") // The caller has asked.
  protected final Object onlyColumn(int slot, long entity) {
    if ((entities.slots[slot + Entities.TABLE] & tableMask) != type.onlyTable) {
      throw absent(entity);
    }
    return type.only;
  }

  /** Returns the column that holds the entity's value. */
  protected final Object column(int slot, long entity) {
    // No table has the id 0, so for a table type this also catches a dead entity.
    int table = entities.slots[slot + Entities.TABLE] & tableMask;
    @Nullable Cells<?>[] columns = type.columns;
    Cells<?> column = table < 0 || table >= columns.length ? null : columns[table];
    if (column == null) {
      throw absent(entity);
    }
    return column;
  }

  /** Returns whether the type is sparse. Each subclass asks for itself, for the JIT's profile. */
  protected final boolean isSparse() {
    return tableMask == 0;
  }

  /** Returns the row of a table type's value. */
  protected final int row(int slot) {
    return entities.slots[slot + Entities.ROW];
  }

  /** Returns the row of a sparse type's value. */
  protected final int sparseRow(int slot, long entity) {
    SparseSet set = type.sparse;
    int row = set == null || entities.slots[slot + Entities.TABLE] == 0 ? -1 : set.row(entity);
    if (row < 0) {
      throw absent(entity);
    }
    return row;
  }

  final int row(int slot, long entity) {
    return isSparse() ? sparseRow(slot, entity) : row(slot);
  }

  private WeftException absent(long entity) {
    return !entities.isAlive(entity)
        ? Refusals.dead(entity, "get " + type)
        : Refusals.missing(entity, type.javaType);
  }

  @SuppressWarnings("unchecked")
  private Cells<T> cells(int slot, long entity) {
    return (Cells<T>) column(slot, entity);
  }

  @Override
  public T get(Entity entity) {
    return get(entity.toLong());
  }

  @Override
  public T get(long entity) {
    int slot = slot(entity);
    return cells(slot, entity).get(row(slot, entity));
  }

  @Override
  public final Optional<T> find(Entity entity) {
    return has(entity) ? Optional.of(get(entity)) : Optional.empty();
  }

  @Override
  public final boolean has(Entity entity) {
    return scope.store.has(entity.toLong(), type);
  }

  @Override
  public final void set(Entity entity, T value) {
    checkWrite();
    long handle = entity.toLong();
    int slot = slot(handle);
    cells(slot, handle).overwrite(row(slot, handle), type.present(value), scope.stamp());
  }

  @Override
  public final void markChanged(Entity entity) {
    checkWrite();
    long handle = entity.toLong();
    int slot = slot(handle);
    cells(slot, handle).wrote(row(slot, handle), scope.stamp());
  }

  final void checkWrite(boolean byField) {
    checkWrite();
    if (byField) {
      Views.checkFieldWrites(type);
    }
  }

  private void checkWrite() {
    if (!writable) {
      throw scope.undeclaredWrite(type.javaType);
    }
    scope.checkWrite(type);
  }
}
