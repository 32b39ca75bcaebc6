package dev.weft.internal.storage;

import dev.weft.internal.spi.Lane;
import java.util.List;

/** Holds a component that has no generated code, as one reference a row. */
public final class ObjectCells<T> extends Cells<T> {
  private Object[] values = new Object[0];

  ObjectCells(Class<?> javaType) {
    super(List.of(new Lane("", javaType, Lane.Kind.REFERENCE)));
  }

  @Override
  @SuppressWarnings("unchecked")
  public T get(int row) {
    return (T) values[row];
  }

  @Override
  public void set(int row, T value) {
    values[row] = value;
  }

  @Override
  public Cells<T> fresh() {
    return new ObjectCells<>(type.javaType);
  }

  @Override
  protected void bind() {
    values = (Object[]) arrays[0];
  }
}
