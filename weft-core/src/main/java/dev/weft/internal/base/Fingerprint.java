package dev.weft.internal.base;

import dev.weft.Opaque;
import dev.weft.Rng;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Sums up what an object holds, so that checked mode can tell whether a reader changed it.
 *
 * <p>It follows fields, arrays and collections down to {@link #MAX_DEPTH} levels. Each value shares
 * its budget of {@link #MAX_VALUES} equally among its parts, which bounds the work on any graph,
 * with or without cycles. It skips transient fields, fields that it cannot open and whatever is
 * {@link Opaque}. So it can miss a change, but does not report one that never happened. Any number
 * of threads may use an instance at once.
 */
public final class Fingerprint {
  /** How many references are followed from the root. */
  public static final int MAX_DEPTH = 8;

  /** How many values are looked at on each level. */
  public static final int MAX_VALUES = 4096;

  private record Shape(boolean opaque, List<Field> primitives, List<Field> references) {}

  private final Map<Class<?>, Shape> shapes = new ConcurrentHashMap<>();

  /** The fingerprint of a value, to compare with an earlier one of the same value. */
  public long of(@Nullable Object value) {
    return visit(value, MAX_DEPTH, MAX_VALUES);
  }

  private long visit(@Nullable Object value, int depth, int budget) {
    if (value == null) {
      return 0;
    }
    Class<?> type = value.getClass();
    Shape shape = shapes.computeIfAbsent(type, Fingerprint::shapeOf);
    if (shape.opaque() || depth < 0 || budget == 0) {
      return type.hashCode();
    }
    long contents = fields(value, shape, depth - 1, budget);
    return join(join(type.hashCode(), contents), builtIn(value, depth - 1, budget));
  }

  /** What the types that hide their fields show through their methods. */
  private long builtIn(Object value, int depth, int budget) {
    if (value.getClass().isArray()) {
      return array(value, depth, budget);
    } else if (value instanceof Enum<?> constant) {
      return constant.name().hashCode();
    } else if (value instanceof Map<?, ?> map) {
      return unordered(map.entrySet(), depth, budget);
    } else if (value instanceof Set<?> set) {
      return unordered(set, depth, budget);
    } else if (value instanceof Collection<?> collection) {
      return ordered(collection, depth, budget);
    } else if (!isPlatform(value.getClass())) {
      return value instanceof Rng rng ? rng.state().hashCode() : 0;
    } else if (value instanceof Number number) {
      return join(number.longValue(), Double.doubleToLongBits(number.doubleValue()));
    } else if (value instanceof Boolean || value instanceof Character || value instanceof BitSet) {
      return value.hashCode();
    } else if (value instanceof CharSequence || value instanceof AtomicBoolean) {
      return value.toString().hashCode();
    } else if (value instanceof Optional<?> optional) {
      return visit(optional.orElse(null), depth, budget);
    } else if (value instanceof AtomicReference<?> reference) {
      return visit(reference.get(), depth, budget);
    }
    return 0;
  }

  private long fields(Object value, Shape shape, int depth, int budget) {
    long sum = 0;
    try {
      for (Field field : shape.primitives()) {
        sum = join(sum, builtIn(field.get(value), 0, 1));
      }
      for (Field field : shape.references()) {
        sum = join(sum, visit(field.get(value), depth, budget / shape.references().size()));
      }
    } catch (IllegalAccessException e) {
      throw new LinkageError("A field that was opened cannot be read", e);
    }
    return sum;
  }

  private long array(Object array, int depth, int budget) {
    int length = Array.getLength(array);
    int count = Math.min(length, budget);
    long sum = length;
    for (int i = 0; i < count; i++) {
      long element =
          array instanceof Object[] objects
              ? visit(objects[i], depth, budget / count)
              : builtIn(Array.get(array, i), 0, 1);
      sum = join(sum, element);
    }
    return sum;
  }

  private long ordered(Collection<?> elements, int depth, int budget) {
    int count = Math.min(elements.size(), budget);
    long sum = elements.size();
    Iterator<?> iterator = elements.iterator();
    for (int i = 0; i < count && iterator.hasNext(); i++) {
      sum = join(sum, visit(iterator.next(), depth, budget / count));
    }
    return sum;
  }

  /** Ignores order, which a mere read changes in an access-ordered map: so all or only the size. */
  private long unordered(Set<?> elements, int depth, int budget) {
    long sum = elements.size();
    int share = budget / Math.max(1, 2 * elements.size());
    if (share > 0) {
      for (Object element : elements) {
        sum +=
            element instanceof Map.Entry<?, ?> entry
                ? join(visit(entry.getKey(), depth, share), visit(entry.getValue(), depth, share))
                : visit(element, depth, share);
      }
    }
    return sum;
  }

  private static Shape shapeOf(Class<?> type) {
    List<Field> primitives = new ArrayList<>();
    List<Field> references = new ArrayList<>();
    // Finding one of its streams adds to an Rng's fields, and is no change.
    for (Class<?> c = type; c != null && c != Rng.class && !isPlatform(c); c = c.getSuperclass()) {
      if (c.isAnnotationPresent(Opaque.class)) {
        return new Shape(true, List.of(), List.of());
      }
      for (Field field : c.getDeclaredFields()) {
        if (isWatched(field) && open(field)) {
          (field.getType().isPrimitive() ? primitives : references).add(field);
        }
      }
    }
    return new Shape(false, primitives, references);
  }

  private static boolean isWatched(Field field) {
    return (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0
        && !field.isSynthetic()
        && !field.isAnnotationPresent(Opaque.class)
        && !field.getType().isAnnotationPresent(Opaque.class);
  }

  private static boolean open(Field field) {
    try {
      field.setAccessible(true);
      return true;
    } catch (RuntimeException closedByItsModule) {
      return false;
    }
  }

  private static boolean isPlatform(Class<?> type) {
    return type.getName().startsWith("java.");
  }

  private static long join(long sum, long part) {
    long mixed = (Long.rotateLeft(sum, 23) + 1) * 0x9e3779b97f4a7c15L + part;
    return (mixed ^ (mixed >>> 32)) * 0xd6e8feb86659fd93L;
  }
}
