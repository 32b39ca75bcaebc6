package dev.weft.runtime;

import dev.weft.Entity;
import dev.weft.Lookup;
import dev.weft.WeftException;
import dev.weft.internal.base.Counter;
import dev.weft.internal.query.Scope;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ComponentType;
import org.jspecify.annotations.Nullable;

/** Points views at rows, and serves their accessors. A view is for the thread that fetched it. */
public final class Views {
  private Views() {}

  /** Returns the column that a view points into. */
  public static Object column(View view) {
    return view.cells;
  }

  /** Returns the view's row, or fails with {@code stale-view}. */
  public static int row(View view) {
    Counter lease = view.lease;
    if (lease != null && lease.value != view.leased) {
      throw stale(view.cells, view.scope);
    }
    return view.row;
  }

  /** Returns whether the view of an optional component points at one. */
  public static boolean isPresent(View view) {
    return row(view) >= 0 && view.cells != null;
  }

  /** Returns the handle of the view's entity. */
  public static long entity(View view) {
    return view.cells.owner.entities[row(view)];
  }

  /** Records that a setter has stored a field. */
  public static void wrote(View view) {
    Scope scope = view.scope;
    if (scope == null) {
      view.written = true;
    } else {
      view.cells.wrote(view.row, scope.stamp());
    }
  }

  /** Returns whether whole values must go through {@link #overwrite}; never so in a dense loop. */
  public static boolean ruled(View view) {
    return view.scope != null && view.cells.type.rules != null;
  }

  /** Stores and marks a whole value, under the type's rules. Null is {@code null-component}. */
  @SuppressWarnings("unchecked")
  public static <T> void overwrite(View view, @Nullable T value) {
    Cells<T> cells = (Cells<T>) view.cells;
    int row = row(view);
    T present = cells.type.present(value);
    Scope scope = view.scope;
    if (scope == null) {
      cells.set(row, present);
      view.written = true;
    } else {
      cells.overwrite(row, present, scope.stamp());
    }
  }

  /** Points a view of a dense loop into a column, from {@link Cursor#column}. */
  public static void enter(View view, Object column) {
    view.cells = (Cells<?>) column;
  }

  /** Moves a view to another row of its column. */
  public static void move(View view, int row) {
    view.row = row;
  }

  /** Returns whether a view of a dense loop was written since the last call. */
  public static boolean takeWritten(View view) {
    boolean written = view.written;
    view.written = false;
    return written;
  }

  /** Points a view at an entity's component, until the next structural change, and returns it. */
  public static <V extends View> V fetch(V view, Lookup<?> lookup, Entity entity, boolean write) {
    ColumnLookup<?> source = (ColumnLookup<?>) lookup;
    if (write) {
      source.checkWrite(view.setters);
    }
    long at = source.locate(entity.toLong());
    lend(view, source.cells(at), source.scope, source.scope.store.structure);
    view.row = (int) at;
    return view;
  }

  static void lend(View view, Cells<?> cells, Scope scope, Counter lease) {
    view.cells = cells;
    view.scope = scope;
    view.lease = lease;
    view.leased = lease.value;
  }

  /** Refuses setters and writable arrays for a type whose checks must see the whole value. */
  static void checkFieldWrites(ComponentType<?> type) {
    if (type.wholeOnly) {
      throw new WeftException(
          "whole-write-only",
          type + " is a relationship or has a unique index, so its fields cannot be set one by one.",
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
