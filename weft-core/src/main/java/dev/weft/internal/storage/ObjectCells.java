package dev.weft.internal.storage;

import dev.weft.internal.base.Reflect;
import java.lang.invoke.MethodHandle;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Holds a component that has no generated code, as one reference a row. */
public final class ObjectCells<T> extends Cells<T> {
  private final Class<T> javaType;
  private final Map<String, MethodHandle> getters;
  private Object[] values = new Object[0];

  ObjectCells(Class<T> javaType) {
    this(javaType, List.of(new Lane("", javaType, Lane.Kind.REFERENCE)), new ConcurrentHashMap<>());
  }

  private ObjectCells(Class<T> javaType, List<Lane> lanes, Map<String, MethodHandle> getters) {
    super(lanes);
    this.javaType = javaType;
    this.getters = getters;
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
    return new ObjectCells<>(javaType, lanes, getters);
  }

  @Override
  public @Nullable Object field(T value, String name) {
    MethodHandle getter = getters.get(name);
    if (getter == null) {
      getter = Reflect.getter(Reflect.field(javaType, name));
      getters.put(name, getter);
    }
    return Reflect.read(getter, value);
  }

  @Override
  protected void bind() {
    values = (Object[]) arrays[0];
  }
}
