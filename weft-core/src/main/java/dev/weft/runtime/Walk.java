package dev.weft.runtime;

import dev.weft.internal.storage.Cells;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link RowIterator} uses again: a cursor, and a row with its views. It is for the thread
 * that iterates.
 *
 * <p>An iterator can be dropped at any row, so its views are guarded and mark each write at once,
 * unless its system will {@link RowQuery#settle} it. Then they are plain, and marks are made in
 * spans.
 */
public final class Walk {
  final Cursor cursor;
  final boolean plain;
  boolean busy;

  private final Walks home;
  private View[] writers = new View[0];
  private @Nullable Object row;

  Walk(Walks home, Cursor cursor, boolean plain) {
    this.home = home;
    this.cursor = cursor;
    this.plain = plain;
  }

  /** Returns whether the row's views must be plain ones. */
  public boolean plain() {
    return plain;
  }

  /** Leaves the rows so far, and returns the row object to use next, or null to make one. */
  public @Nullable Object reusable() {
    flush();
    if (cursor.passed()) {
      row = null;
    }
    return row;
  }

  /** Takes a new row object, and those of its views that write. */
  public void keep(Object newRow, View... writing) {
    row = newRow;
    if (plain) {
      writers = Arrays.copyOf(writing, writing.length);
    }
  }

  /** Points a view into a term's column for the current run. */
  @SuppressWarnings("NullAway") // An absent column is what makes an optional member null.
  public void point(View view, int term) {
    if (plain) {
      view.column = cursor.column(term);
      view.term = term;
      view.spanStart = cursor.from();
      view.position = cursor.from();
    } else {
      cursor.lend(view, cursor.column(term));
    }
  }

  void mark(View view, int end) {
    cursor.mark((Cells<?>) view.column, view.term, view.spanStart, end);
  }

  /** Marks what is outstanding. The last row can still be written, and is marked the next time. */
  void flush() {
    for (View view : writers) {
      mark(view, view.written ? view.position + 1 : view.position);
      view.spanStart = view.position;
      view.written = false;
    }
  }

  void finish() {
    if (cursor.passed()) {
      row = null;
    }
    home.give(this);
  }
}
