package dev.weft.runtime;

import dev.weft.Mut;
import dev.weft.internal.storage.Cells;

/**
 * The {@link Mut} that loops hand out: plain until it is lent, and then guarded. It is for the
 * thread that visits its row.
 *
 * @param <T> the component type
 */
public final class MutView<T> extends View implements Mut<T> {
  /** Creates a view that points nowhere yet. */
  public MutView() {}

  @Override
  public T get() {
    T value = peek();
    if (scope != null) {
      Views.mark(this);
    }
    written = true;
    return value;
  }

  @Override
  public T peek() {
    Views.check(this);
    return Cursor.value(column, row);
  }

  @Override
  @SuppressWarnings("unchecked")
  public void set(T value) {
    if (scope != null) {
      Views.overwrite(this, value);
    } else {
      Cells<T> cells = (Cells<T>) column;
      cells.set(row, cells.type.present(value));
      written = true;
    }
  }
}
