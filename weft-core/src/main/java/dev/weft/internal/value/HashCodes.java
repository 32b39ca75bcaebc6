package dev.weft.internal.value;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tells which objects' {@code hashCode} rests on identity, and so differs between processes. */
final class HashCodes {
  /** Who wrote a class's {@code hashCode}. */
  private enum Source {
    IDENTITY,
    RECORD,
    WRITTEN
  }

  /** Ends the search in a key that refers to itself. */
  private static final int DEEPEST = 16;

  private HashCodes() {}

  private static Source sourceOf(Shape shape) {
    try {
      Method method = shape.type().getMethod("hashCode");
      Class<?> owner = method.getDeclaringClass();
      if (owner == Object.class || owner == Enum.class) {
        return Source.IDENTITY;
      }
      // The compiler makes a record's hashCode final. People rarely do so when they write one.
      boolean derived =
          shape.kind() == Shape.Kind.RECORD && Modifier.isFinal(method.getModifiers());
      return derived ? Source.RECORD : Source.WRITTEN;
    } catch (NoSuchMethodException anInterface) {
      return Source.IDENTITY;
    }
  }

  /** A written hash code is trusted, unless it is the usual sum over fields of which one varies. */
  static boolean varies(Object value, Values values) {
    return varies(value, values, 0);
  }

  private static boolean varies(@Nullable Object value, Values values, int depth) {
    if (value == null || value instanceof String || depth > DEEPEST) {
      return false;
    }
    Shape shape = values.shapes.of(value.getClass());
    Source source = sourceOf(shape);
    if (source == Source.IDENTITY) {
      return true;
    }
    @Nullable Object[] parts =
        switch (shape.kind()) {
          case COLLECTION, MAP -> Containers.parts(value);
          case OPTIONAL -> ((Optional<?>) value).stream().toArray();
          default -> usedFields(value, shape, source);
        };
    return Arrays.stream(parts).anyMatch(part -> varies(part, values, depth + 1));
  }

  private static @Nullable Object[] usedFields(Object value, Shape shape, Source source) {
    @Nullable Object[] fields =
        shape.members().stream().map(member -> member.held(value)).toArray();
    if (source == Source.RECORD) {
      return fields;
    }
    int sum = 0;
    for (Object field : fields) {
      sum = 31 * sum + Objects.hashCode(field);
    }
    int own = value.hashCode();
    return own == sum || own == Arrays.hashCode(fields) ? fields : new Object[0];
  }
}
