package dev.weft.runtime;

import dev.weft.Entity;
import dev.weft.LookupMut;
import dev.weft.WeftException;
import dev.weft.internal.query.Scope;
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
    return lookup;
  }

  /** Returns where the entity's value is: its row in the low half. Fails as {@link #get} does. */
  protected final long locate(long entity) {
    scope.checkRead(type);
    long at = entities.locate(entity);
    SparseSet set = type.sparse;
    if (set != null) {
      at = at >>> 32 == 0 ? -1 : set.row(entity);
    }
    // No table has the id 0, so for a table type this also catches a dead entity.
    if (at < 0 || type.column((int) (at >>> 32)) == null) {
      throw absent(entity);
    }
    return at;
  }

  private WeftException absent(long entity) {
    return !entities.isAlive(entity)
        ? Refusals.dead(entity, "get " + type)
        : Refusals.missing(entity, type.javaType);
  }

  /** Returns the column of what {@link #locate} found. */
  @SuppressWarnings("NullAway") // Located, so it is there.
  protected final Object column(long at) {
    return type.columns[(int) (at >>> 32)];
  }

  @SuppressWarnings("unchecked")
  final Cells<T> cells(long at) {
    return (Cells<T>) column(at);
  }

  @Override
  public T get(Entity entity) {
    return get(entity.toLong());
  }

  @Override
  public T get(long entity) {
    long at = locate(entity);
    return cells(at).get((int) at);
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
    long at = locate(entity.toLong());
    cells(at).overwrite((int) at, type.present(value), scope.stamp());
  }

  @Override
  public final void markChanged(Entity entity) {
    checkWrite();
    long at = locate(entity.toLong());
    cells(at).wrote((int) at, scope.stamp());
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
