package dev.weft.runtime;

import java.util.Iterator;
import java.util.NoSuchElementException;

/**
 * The base of a generated query's iterator, for one thread. It holds only what the JIT can keep in
 * registers; the row and its views stay with the {@link Walk}.
 *
 * @param <R> the row type
 */
public abstract class RowIterator<R> implements Iterator<R> {
  private final Walk walk;
  private final boolean plain;
  private final boolean dense;
  private int at;
  private int to;
  private boolean entering;
  private boolean finished;

  /** Starts before the first row. */
  protected RowIterator(Walk walk) {
    this.walk = walk;
    plain = walk.plain;
    dense = walk.cursor.dense();
  }

  @Override
  public final boolean hasNext() {
    if (plain && at < to) {
      return true;
    }
    if (finished) {
      return false;
    }
    Cursor cursor = walk.cursor;
    cursor.checkUnchanged();
    if (at < to) {
      return true;
    }
    if (!cursor.next()) {
      finished = true;
      walk.finish();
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
    if (!(plain && at < to) && !hasNext()) {
      throw new NoSuchElementException();
    }
    at++;
    boolean anew = entering || (!plain && walk.cursor.checked());
    entering = false;
    return anew;
  }

  /** Returns the walk. */
  protected final Walk walk() {
    return walk;
  }

  /** Moves a view that only reads to the current row. */
  protected final void move(View view, int term) {
    view.row = dense ? at - 1 : walk.cursor.rows(term)[at - 1];
  }

  /** Moves a view that writes to the current row. */
  protected final void moveWriter(View view, int term) {
    if (plain) {
      if (!view.written) {
        if (view.spanStart < view.position) {
          walk.mark(view, view.position);
        }
        view.spanStart = at - 1;
      }
      view.written = false;
      view.position = at - 1;
    }
    move(view, term);
  }

  /** Returns the handle of the current row's entity. */
  protected final long entity() {
    Cursor cursor = walk.cursor;
    return cursor.entities()[dense ? at - 1 : cursor.rows()[at - 1]];
  }
}
