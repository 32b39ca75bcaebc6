package dev.weft.runtime;

import static dev.weft.internal.spi.Arguments.given;

import dev.weft.Entity;
import dev.weft.LookupMut;
import dev.weft.WeftException;
import dev.weft.internal.query.Scope;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Entities;
import dev.weft.internal.storage.Refusals;
import dev.weft.internal.storage.SparseSet;
import java.util.Optional;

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
  private boolean sparse;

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
    lookup.sparse = type.sparse != null;
    return lookup;
  }

  /** Returns an entity's handle, or fails with {@code null-argument}. */
  protected static long handle(Entity entity) {
    return given(entity, "entity").toLong();
  }

  /** Returns whether the type is sparse. Each subclass asks for itself, for the JIT's profile. */
  protected final boolean isSparse() {
    return sparse;
  }

  /** Returns whether one table has the type, so that {@link #onlyColumn} can be used. */
  protected final boolean hasOneColumn() {
    return type.only != null;
  }

  /** Returns the column that holds a table type's value. Fails as {@link #get} does. */
  protected final Object column(long entity) {
    scope.checkRead(type);
    Cells<?> column = type.column(entities.table(entity)); // Null for a dead entity too.
    if (column == null) {
      throw absent(entity);
    }
    return column;
  }

  /** As {@link #column}, but the value can be fetched without waiting to learn the table. */
  @SuppressWarnings("NullAway") // The caller has asked.
  protected final Object onlyColumn(long entity) {
    scope.checkRead(type);
    if (entities.table(entity) != type.onlyTable) {
      throw absent(entity);
    }
    return type.only;
  }

  /** Returns the row of a table type's value, once its column has been found. */
  protected final int row(long entity) {
    return entities.row(entity);
  }

  /** Returns the column of a sparse type. */
  protected final Object sparseColumn() {
    return type.cells(0);
  }

  /** Returns the row of a sparse type's value. Fails as {@link #get} does. */
  protected final int sparseRow(long entity) {
    scope.checkRead(type);
    SparseSet set = type.sparse;
    int row = set == null ? -1 : set.rowOfAny(entity);
    if (row < 0) {
      throw absent(entity);
    }
    return row;
  }

  @SuppressWarnings("unchecked")
  final Cells<T> anyColumn(long entity) {
    return (Cells<T>) (sparse ? sparseColumn() : column(entity));
  }

  final int anyRow(long entity) {
    return sparse ? sparseRow(entity) : row(entity);
  }

  private WeftException absent(long entity) {
    return !entities.isAlive(entity)
        ? Handles.dead(entity, "get " + type)
        : Refusals.missing(entity, type.javaType);
  }

  @Override
  public T get(Entity entity) {
    return get(handle(entity));
  }

  @Override
  public T get(long entity) {
    return anyColumn(entity).get(anyRow(entity));
  }

  @Override
  public final Optional<T> find(Entity entity) {
    return has(entity) ? Optional.of(get(entity)) : Optional.empty();
  }

  @Override
  public final boolean has(Entity entity) {
    return scope.store.has(handle(entity), type);
  }

  @Override
  public final void set(Entity entity, T value) {
    checkWrite();
    long handle = handle(entity);
    anyColumn(handle).overwrite(anyRow(handle), type.present(value), scope.stamp());
  }

  @Override
  public final void markChanged(Entity entity) {
    checkWrite();
    long handle = handle(entity);
    anyColumn(handle).wrote(anyRow(handle), scope.stamp());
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
