package dev.weft.internal.value;

import dev.weft.internal.spi.Unmodifiable;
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
  // Numbers are 1, since constructors refuse that less often than 0.
  private static final List<Object> NUMBERS =
      List.of(false, ' ', (byte) 1, (short) 1, 1, 1L, 1f, 1d);
  private static final List<Object> EMPTIES = List.of("", List.of(), Set.of(), Map.of());

  private BlankObjects() {}

  /** Returns null if every constructor throws, or a transient field would keep a made-up value. */
  static @Nullable Object of(Shape shape) {
    if (!shape.transients.isEmpty()) {
      return null;
    }
    // A constructor that takes the fields is the safest. Another might read the file it is given.
    Constructor<?> ofFields =
        Reflect.constructor(
            shape.type(),
            shape.members().stream()
                .map(member -> member.field().type())
                .collect(Unmodifiable.list()));
    Constructor<?>[] constructors =
        ofFields != null ? new Constructor<?>[] {ofFields} : shape.type().getDeclaredConstructors();
    Arrays.sort(
        constructors,
        Comparator.<Constructor<?>>comparingInt(Constructor::getParameterCount)
            .thenComparing(Constructor::toString));
    for (Constructor<?> constructor : constructors) {
      Object[] arguments =
          Arrays.stream(constructor.getParameterTypes()).map(BlankObjects::placeholder).toArray();
      try {
        return Reflect.create(constructor, arguments);
      } catch (Exception | AssertionError refused) {
        // The next constructor may accept the placeholders.
      }
    }
    return null;
  }

  static @Nullable Object placeholder(Class<?> type) {
    if (type.isArray()) {
      return Array.newInstance(type.getComponentType(), 0);
    }
    return (type.isPrimitive() ? NUMBERS : EMPTIES)
        .stream().filter(Reflect.boxed(type)::isInstance).findFirst().orElse(null);
  }
}
