package dev.weft.runtime;

import java.util.Iterator;

/**
 * The base of the iterator that serves wherever a {@link Walk} cannot. Its views are guarded, and
 * mark each write at once. It is for one thread.
 *
 * @param <R> the row type
 */
public abstract class RowIterator<R> implements Iterator<R> {
  private final Walks home;
  private final Cursor cursor;
  private int at;
  private int to;
  private boolean entering;
  private boolean finished;

  /** Starts before the first row. */
  protected RowIterator(RowQuery<R> query) {
    home = query.walks;
    cursor = home.openGuarded();
  }

  @Override
  public final boolean hasNext() {
    if (finished) {
      return false;
    }
    cursor.checkUnchanged();
    if (at < to) {
      return true;
    }
    if (!cursor.next()) {
      finished = true;
      home.give(cursor);
      return false;
    }
    at = cursor.from();
    to = cursor.to();
    entering = true;
    return true;
  }

  /**
   * Moves to the next row. Returns whether the views must be pointed anew, which is at the start of
   * a run and for each row in checked mode.
   */
  protected final boolean step() {
    if (!hasNext()) {
      throw Walk.exhausted();
    }
    at++;
    boolean anew = entering || cursor.checked();
    entering = false;
    return anew;
  }

  /** Leaves the rows so far, and returns the row object to use next. */
  protected final Object reusableRow() {
    cursor.leaveRow();
    Object row = cursor.row;
    if (row == null) {
      row = newRow();
      cursor.row = row;
    }
    return row;
  }

  /** Returns a row of guarded views that point nowhere yet. */
  protected abstract Object newRow();

  /** Points a view into a term's column for the current run. */
  @SuppressWarnings("NullAway") // An absent column is what makes an optional member null.
  protected final void point(View view, int term) {
    cursor.lend(view, cursor.column(term));
  }

  /** Moves a view to the current row. */
  protected final void move(View view, int term) {
    view.row = cursor.dense() ? at - 1 : cursor.rows(term)[at - 1];
  }

  /** Returns the handle of the current row's entity. */
  protected final long entity() {
    return cursor.entities()[cursor.dense() ? at - 1 : cursor.rows()[at - 1]];
  }
}
