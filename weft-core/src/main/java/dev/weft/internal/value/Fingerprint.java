package dev.weft.internal.value;

import dev.weft.Clock;
import dev.weft.Opaque;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Sums up what an object holds, so that checked mode can tell whether a reader changed it. It is
 * for one thread at a time.
 *
 * <p>It follows fields, arrays and collections down to {@link #MAX_DEPTH} levels. Each value shares
 * its budget of {@link #MAX_VALUES} equally among its parts, which bounds the work on any graph,
 * with or without cycles. It skips transient fields, fields that it cannot open and whatever is
 * {@link Opaque}. So it can miss a change, but does not report one that never happened.
 */
public final class Fingerprint extends TreeWriter<Long> {
  /** How many references are followed from the root. */
  public static final int MAX_DEPTH = 8;

  /** How many values are looked at on each level. */
  public static final int MAX_VALUES = 4096;

  private final Shapes shapes;
  private final Predicate<Class<?>> markedOpaque;
  private final Map<Class<?>, Boolean> opaque = new HashMap<>();
  private final Map<Class<?>, List<Field>> hiddenFields = new HashMap<>();

  // The budget of each part of the value that is being written, and how many parts it may have.
  private int budget;
  private int room;

  /** The test says which classes count as opaque without the annotation. */
  public Fingerprint(Shapes shapes, Predicate<Class<?>> markedOpaque) {
    this.markedOpaque = markedOpaque;
    this.shapes = shapes;
  }

  /** The fingerprint of a value, to compare with an earlier one of the same value. */
  public long of(Object value) {
    budget = MAX_VALUES;
    return write(shapes.of(Object.class), value, 0);
  }

  @Override
  protected Long write(Shape declared, @Nullable Object value, int depth) {
    if (value == null || depth > MAX_DEPTH || isOpaque(value.getClass())) {
      return value == null ? 0L : value.getClass().hashCode();
    }
    Shape shape = shapes.of(value.getClass());
    int own = budget;
    int outerRoom = room;
    long sum =
        switch (shape.kind()) {
          case LONG -> (long) value;
          case DOUBLE -> Double.doubleToLongBits((double) value);
          case BOOLEAN, BYTE, SHORT, CHAR, INT, FLOAT, STRING, ENTITY -> value.hashCode();
          default -> own == 0 ? 0 : inside(shape, value, depth);
        };
    budget = own;
    room = outerRoom;
    return Hasher.fold(shape.type().hashCode(), sum);
  }

  private long inside(Shape shape, Object value, int depth) {
    return switch (shape.kind()) {
      case RECORD, OBJECT -> {
        budget /=
            (int) Math.max(1, shape.members().stream().filter(m -> m.shape().nullable()).count());
        yield parts(shape, value, depth);
      }
      case ARRAY, COLLECTION, MAP, OPTIONAL -> container(value, depth);
      case STAND_IN ->
          value instanceof Clock
              ? write(shape, Hasher.hashedPart(shape, value), depth)
              : parts(shape, value, depth - 1);
      default -> hidden(shape, value, depth);
    };
  }

  private long container(Object value, int depth) {
    int size = value instanceof Map<?, ?> map ? map.size() : Containers.elements(value).size();
    // A mere read reorders a map that is kept in order of access, so it is read whole or not at
    // all.
    int parts = value instanceof Map || value instanceof Set ? 2 * size : Math.min(size, budget);
    room = parts > budget ? 0 : parts;
    budget /= Math.max(1, parts);
    return parts(shapes.of(value instanceof Map ? Map.class : List.class), value, depth);
  }

  /** What can be seen of a value that has no shape, such as an inner class or a JDK one. */
  private long hidden(Shape shape, Object value, int depth) {
    List<@Nullable Object> parts = new ArrayList<>();
    for (Field field : hiddenFields.computeIfAbsent(shape.type(), Fingerprint::usersFields)) {
      if (isWatched(field)) {
        parts.add(Reflect.held(field, value));
      }
    }
    if (value instanceof Enum<?> || value instanceof Number || value instanceof StringBuffer) {
      parts.add(value instanceof Enum<?> constant ? constant.name() : value.toString());
    }
    parts.add(value instanceof AtomicReference<?> reference ? reference.get() : null);
    int own = budget;
    long items = value instanceof Collection || value instanceof Map ? container(value, depth) : 0;
    budget = own;
    return items + container(parts, depth);
  }

  private static List<Field> usersFields(Class<?> type) {
    List<Field> fields = Reflect.fields(type);
    fields.removeIf(
        field ->
            Reflect.isPlatform(field.getDeclaringClass())
                || Modifier.isTransient(field.getModifiers()));
    return fields;
  }

  private boolean isWatched(Field field) {
    return !field.isAnnotationPresent(Opaque.class)
        && !isOpaque(field.getType())
        && Reflect.opens(field);
  }

  private boolean isOpaque(Class<?> type) {
    return markedOpaque.test(type)
        || opaque.computeIfAbsent(
            type,
            key ->
                !Reflect.nearest(key, above -> above.isAnnotationPresent(Opaque.class)).isEmpty());
  }

  @Override
  protected Long field(Shape.Member member, Object owner, int depth) {
    return isWatched(member.field().reflected())
        ? write(member.shape(), member.held(owner), depth)
        : 0;
  }

  @Override
  protected Long fields(Shape shape, List<Long> nodes) {
    return nodes.stream().reduce(0L, Hasher::fold);
  }

  @Override
  protected Long items(Shape shape, Object value, List<Long> nodes, int leftOut) {
    int width = value instanceof Map ? 2 : value instanceof Set ? 1 : nodes.size();
    long sum = leftOut;
    for (int at = 0; at < nodes.size(); at += width) {
      sum += fields(shape, nodes.subList(at, at + width));
    }
    return sum;
  }

  @Override
  protected boolean hasRoom(int items) {
    return items < room;
  }
}
