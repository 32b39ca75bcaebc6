package dev.weft.runtime;

import dev.weft.Mut;

/**
 * The {@link Mut} that loops hand out. It is for the thread that visits its row.
 *
 * @param <T> the component type
 */
public final class MutView<T> extends View implements Mut<T> {
  /** Creates a view that points nowhere yet. */
  public MutView() {}

  @Override
  public T get() {
    T value = peek();
    Views.wrote(this);
    return value;
  }

  @Override
  public T peek() {
    return Cursor.value(cells, Views.row(this));
  }

  @Override
  public void set(T value) {
    Views.overwrite(this, value);
  }
}
