package dev.weft.runtime;

import static dev.weft.internal.spi.Arguments.given;

import dev.weft.Entity;
import dev.weft.Lookup;
import dev.weft.WeftException;
import dev.weft.internal.base.Counter;
import dev.weft.internal.query.Scope;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Refusals;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Points views at rows, and serves their accessors. A view is for the thread that fetched it.
 *
 * <p>What a loop calls on a plain view is a single load or store. The JIT inlines a method that
 * small even where it never runs, and one call that it did not inline would put the view on the
 * heap.
 */
public final class Views {
  private Views() {}

  /** Returns the column that a view points into. */
  public static Object column(View view) {
    return view.column;
  }

  /** Returns the view's row. */
  public static int row(View view) {
    return view.row;
  }

  /** Points a plain view into a column, from {@link Cursor#column}. */
  public static void enter(View view, Object column) {
    view.column = column;
  }

  /** Moves a view to another row of its column. */
  public static void move(View view, int row) {
    view.row = row;
  }

  /** Flags a plain view as written. */
  public static void flag(View view) {
    view.written = true;
  }

  /** Returns whether a view was written since {@link #unflag}. */
  public static boolean flagged(View view) {
    return view.written;
  }

  /** Forgets that a view was written. */
  public static void unflag(View view) {
    view.written = false;
  }

  /** Returns the handle of a row's entity. It may not be inlined, so it takes no view. */
  public static long entity(Object column, int row) {
    return ((Cells<?>) column).owner.entities[row];
  }

  /** Fails with {@code stale-view} if the view was lent and its time is over. */
  public static void check(View view) {
    Counter lease = view.lease;
    if (lease != null && lease.value != view.leased) {
      throw stale(View.cells(view), view.scope);
    }
  }

  /** Checks the view of an optional component, and returns whether it points at one. */
  public static boolean isPresent(View view) {
    check(view);
    return view.row >= 0 && view.column != null;
  }

  /** Checks a lent view, and marks its row ahead of a write that cannot fail. */
  public static void mark(View view) {
    check(view);
    View.cells(view).wrote(view.row, Objects.requireNonNull(view.scope).stamp());
  }

  /** Checks a lent view, and stores and marks a whole value under the type's rules. */
  @SuppressWarnings("unchecked")
  public static <T> void overwrite(View view, @Nullable T value) {
    check(view);
    Cells<T> cells = (Cells<T>) view.column;
    cells.overwrite(
        view.row, cells.type.present(value), Objects.requireNonNull(view.scope).stamp());
  }

  /** Returns the error for a null that was to be stored in a column. */
  public static WeftException nullValue(Object column) {
    return Refusals.nullComponent(((Cells<?>) column).type.toString());
  }

  /** Lends a guarded view of an entity's component, until the next structural change. */
  public static <V extends View> V fetch(V view, Lookup<?> lookup, Entity entity) {
    ColumnLookup<?> source = (ColumnLookup<?>) given(lookup, "lookup");
    long handle = ColumnLookup.handle(entity);
    lend(view, source.anyColumn(handle), source.scope);
    view.row = source.anyRow(handle);
    return view;
  }

  /** As {@link #fetch}, for a view that writes, with or without setters. */
  public static <V extends View> V fetchMut(
      V view, Lookup<?> lookup, Entity entity, boolean setters) {
    ((ColumnLookup<?>) given(lookup, "lookup")).checkWrite(setters);
    return fetch(view, lookup, entity);
  }

  static void lend(View view, Object column, Scope scope) {
    Counter lease = scope.store.structure;
    view.column = column;
    view.scope = scope;
    view.lease = lease;
    view.leased = lease.value;
  }

  /** Refuses setters and writable arrays for a type whose checks must see the whole value. */
  static void checkFieldWrites(ComponentType<?> type) {
    if (type.validatesWrites) {
      throw new WeftException(
          "whole-write-only",
          type
              + " is a relationship, or has a unique index or a discard action, so its fields cannot be set one by one.",
          "Write the whole value: return it from the system, or use insert or Mut.set.");
    }
  }

  private static WeftException stale(@Nullable Cells<?> cells, @Nullable Scope scope) {
    return new WeftException(
        "stale-view",
        (scope == null ? "The caller" : scope.subject())
            + " used a view of "
            + (cells == null ? "an absent component" : cells.type)
            + " after its row had passed or the world's structure had changed.",
        "Keep the Entity or a copy of the value, and fetch a new view.");
  }
}
