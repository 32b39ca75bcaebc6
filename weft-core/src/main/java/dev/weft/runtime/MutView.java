package dev.weft.runtime;

import dev.weft.Mut;
import dev.weft.internal.storage.Cells;
import java.util.Objects;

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
    return column().get(Views.row(this));
  }

  @Override
  public void set(T value) {
    Cells<T> column = column();
    column.overwrite(Views.row(this), column.type.present(value), Objects.requireNonNull(scope).stamp());
  }

  @SuppressWarnings("unchecked")
  private Cells<T> column() {
    return (Cells<T>) cells;
  }
}
