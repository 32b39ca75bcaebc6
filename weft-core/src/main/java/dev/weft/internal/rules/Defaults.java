package dev.weft.internal.rules;

import dev.weft.WeftException;
import dev.weft.internal.base.Reflect;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The value that {@code @Requires} gives a component. */
final class Defaults {
  private Defaults() {}

  static Supplier<?> of(Class<?> type) {
    Constructor<?> canonical = null;
    Object[] fieldTypes = Reflect.fields(type).stream().map(field -> field.getType()).toArray();
    for (Constructor<?> constructor : type.getDeclaredConstructors()) {
      if (constructor.getParameterCount() == 0 && !Modifier.isAbstract(type.getModifiers())) {
        return () -> Reflect.create(constructor);
      }
      if (type.isRecord() && Arrays.equals(constructor.getParameterTypes(), fieldTypes)) {
        canonical = constructor;
      }
    }
    if (canonical == null) {
      throw new WeftException(
          "no-default",
          type.getName() + " is required by another component, but has no default.",
          "Give it a constructor without parameters, or use world.register(owner).requires.");
    }
    Constructor<?> chosen = canonical;
    Object[] zeros = Arrays.stream(chosen.getParameterTypes()).map(Defaults::zero).toArray();
    return () -> Reflect.create(chosen, zeros);
  }

  private static @Nullable Object zero(Class<?> type) {
    return java.lang.reflect.Array.get(java.lang.reflect.Array.newInstance(type, 1), 0);
  }
}
