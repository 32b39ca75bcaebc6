package dev.weft.runtime;

import java.util.Arrays;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * What a system's iterator uses again: a dense cursor, and a row of plain views. It is for the
 * thread that iterates.
 *
 * <p>An iterator can be dropped at any row, so each view that writes keeps the span of rows that it
 * has yet to mark, and the system ends with {@link RowQuery#settle}. The span runs from its start
 * to the view's row, which it includes if the view is flagged.
 */
public final class Walk {
  final Cursor cursor;
  boolean busy;

  private final Walks home;
  private View[] views = new View[0];
  private @Nullable Object row;
  private boolean ahead;

  Walk(Walks home, Cursor cursor) {
    this.home = home;
    this.cursor = cursor;
  }

  /** Returns the row object, or null if none has been kept yet. */
  public @Nullable Object row() {
    return row;
  }

  /** Takes the row object. */
  public void keep(Object newRow) {
    row = newRow;
  }

  /** Takes the next of the row's views. */
  public void keep(View view, int term, boolean writes) {
    view.term = term;
    view.writes = writes;
    views = Arrays.copyOf(views, views.length + 1);
    views[views.length - 1] = view;
  }

  void start() {
    ahead = false;
  }

  /**
   * Returns whether another run follows, and leaves the views where they are. Once it has said no,
   * the walk is no longer the caller's.
   */
  public boolean hasRun() {
    if (!ahead) {
      cursor.checkUnchanged();
      ahead = cursor.next();
      if (!ahead) {
        home.give(this);
        return false;
      }
    }
    return true;
  }

  /** Marks the last run's writes, and points the views just before the next. Returns the cursor. */
  @SuppressWarnings("NullAway") // An absent column is what makes an optional member null.
  public Cursor enterRun() {
    flush();
    ahead = false;
    for (View view : views) {
      Object column = cursor.denseColumn(view.term);
      if (view.column != column) { // Storing a reference costs a GC barrier.
        view.column = column;
      }
      view.spanStart = cursor.from();
      view.row = cursor.from() - 1;
      view.written = true;
    }
    return cursor;
  }

  /** Returns the error for a call of {@code next} after the last row. */
  public static NoSuchElementException exhausted() {
    return new NoSuchElementException("The query has no more rows.");
  }

  /** Returns the first row of a view's span. */
  public static int spanStart(View view) {
    return view.spanStart;
  }

  /** Starts a view's span anew. */
  public static void startSpan(View view, int row) {
    view.spanStart = row;
  }

  /** Marks a view's span. */
  public void mark(View view) {
    int end = view.written ? view.row + 1 : view.row;
    if (view.writes) {
      cursor.writes.mark(view.column, view.spanStart, end);
    }
  }

  /** Marks what is outstanding. The last row can still be written, and is marked the next time. */
  void flush() {
    for (View view : views) {
      mark(view);
      view.spanStart = Math.max(view.row, 0);
      view.written = false;
    }
  }
}
