package dev.weft.internal.value;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes an object whose every field is about to be overwritten, with any constructor that will. */
final class BlankObjects {
  // One passes more argument checks than zero does.
  private static final Map<Class<?>, Object> PRIMITIVES =
      Map.of(
          boolean.class,
          false,
          char.class,
          ' ',
          byte.class,
          (byte) 1,
          short.class,
          (short) 1,
          int.class,
          1,
          long.class,
          1L,
          float.class,
          1f,
          double.class,
          1d);
  private static final List<Object> EMPTIES = List.of("", List.of(), Set.of(), Map.of());

  private BlankObjects() {}

  /** Returns null if every constructor throws, or a transient field would keep a made-up value. */
  static @Nullable Object of(Shape shape) {
    if (!shape.transients.isEmpty()) {
      return null;
    }
    // Where one takes the fields, the others may do anything, such as read the file they are given.
    Constructor<?> ofFields =
        Reflect.constructor(
            shape.type(), shape.members().stream().map(member -> member.field().type()).toList());
    Constructor<?>[] constructors =
        ofFields != null ? new Constructor<?>[] {ofFields} : shape.type().getDeclaredConstructors();
    if (constructors.length > 1) {
      Arrays.sort(
          constructors,
          Comparator.<Constructor<?>>comparingInt(Constructor::getParameterCount)
              .thenComparing(Constructor::toString));
    }
    for (Constructor<?> constructor : constructors) {
      Class<?>[] types = constructor.getParameterTypes();
      @Nullable Object[] arguments = new Object[types.length];
      for (int i = 0; i < types.length; i++) {
        arguments[i] = placeholder(types[i]);
      }
      try {
        return Reflect.create(constructor, arguments);
      } catch (Exception | AssertionError refused) {
        // The next one may be less particular.
      }
    }
    return null;
  }

  static @Nullable Object placeholder(Class<?> type) {
    if (type.isPrimitive()) {
      return PRIMITIVES.get(type);
    }
    if (type.isArray()) {
      return Array.newInstance(type.getComponentType(), 0);
    }
    return EMPTIES.stream().filter(type::isInstance).findFirst().orElse(null);
  }
}
