package dev.weft.runtime;

import java.util.Iterator;
import java.util.NoSuchElementException;

/**
 * The base of a generated query's iterator, for one thread. It holds only what the JIT can keep in
 * registers; the row and its views stay with the cursor, which is used again.
 *
 * @param <R> the row type
 */
public abstract class RowIterator<R> implements Iterator<R> {
  private final Cursor cursor;
  private final boolean checked;
  private int at;
  private int to;
  private boolean entering;
  private boolean finished;

  /** Starts before the first row of a cursor from {@link Rows#openUnlocked}. */
  protected RowIterator(Cursor cursor) {
    this.cursor = cursor;
    checked = cursor.checked();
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
      cursor.close();
      return false;
    }
    at = cursor.from();
    to = cursor.to();
    entering = true;
    return true;
  }

  /** Returns the next row or position. */
  protected final int step() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    return at++;
  }

  /** Returns whether the row's views must be lent anew: at the start of a run, or if checked. */
  protected final boolean entering() {
    if (checked) {
      cursor.passed();
      return true;
    }
    boolean first = entering;
    entering = false;
    return first;
  }

  /** Returns the cursor. */
  protected final Cursor cursor() {
    return cursor;
  }
}
