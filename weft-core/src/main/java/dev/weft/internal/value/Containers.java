package dev.weft.internal.value;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.util.AbstractList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Makes and reads the arrays, collections, maps and optionals of a declared type. */
final class Containers {
  /** For a declared interface, the first of these that implements it. All keep a fixed order. */
  private static final List<Class<?>> DEFAULTS =
      List.of(
          ArrayList.class,
          LinkedHashSet.class,
          ArrayDeque.class,
          TreeSet.class,
          LinkedHashMap.class,
          TreeMap.class,
          ConcurrentHashMap.class);

  private Containers() {}

  static Collection<?> elements(Object value) {
    if (value instanceof Collection<?> collection) {
      return collection;
    }
    if (value instanceof Optional<?> optional) {
      return optional.isPresent() ? List.of(optional.get()) : List.of();
    }
    return new AbstractList<@Nullable Object>() {
      @Override
      public @Nullable Object get(int at) {
        return Array.get(value, at);
      }

      @Override
      public int size() {
        return Array.getLength(value);
      }
    };
  }

  /** A new array of the elements of an array or a collection, or of a map's keys and values. */
  static @Nullable Object[] parts(Object container) {
    if (container instanceof Object[] array) {
      return Arrays.copyOf(array, array.length, Object[].class);
    }
    if (!(container instanceof Map<?, ?> map)) {
      return ((Collection<?>) container).toArray();
    }
    List<@Nullable Object> parts = new ArrayList<>(2 * map.size());
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      parts.add(entry.getKey());
      parts.add(entry.getValue());
    }
    return parts.toArray();
  }

  static boolean canMake(Shape shape) {
    if (shape.type() == EnumSet.class) {
      return shape.element().type().isEnum();
    }
    return shape.type() == EnumMap.class
        ? shape.key().type().isEnum()
        : blankConstructor(implementation(shape.type())) != null;
  }

  /** A new collection or map of a declared type that {@link #canMake} accepts. */
  static Object empty(Shape shape) {
    if (shape.type() == EnumSet.class) {
      return EnumSet.noneOf(someEnum(shape.element()));
    }
    if (shape.type() == EnumMap.class) {
      return new EnumMap<>(someEnum(shape.key()));
    }
    return Reflect.create(Objects.requireNonNull(blankConstructor(implementation(shape.type()))));
  }

  @SuppressWarnings("unchecked") // Java cannot name an enum that is known only at run time.
  private static Class<Shape.Kind> someEnum(Shape shape) {
    return (Class<Shape.Kind>) shape.type();
  }

  private static Class<?> implementation(Class<?> declared) {
    return Reflect.isAbstract(declared)
        ? DEFAULTS.stream().filter(declared::isAssignableFrom).findFirst().orElse(declared)
        : declared;
  }

  /** The public constructor without parameters of a public class, if it has one. */
  static @Nullable Constructor<?> blankConstructor(Class<?> type) {
    Constructor<?> blank = Reflect.isAbstract(type) ? null : Reflect.constructor(type, List.of());
    return blank != null && Modifier.isPublic(type.getModifiers() & blank.getModifiers())
        ? blank
        : null;
  }
}
