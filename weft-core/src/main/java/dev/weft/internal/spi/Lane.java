package dev.weft.internal.spi;

import dev.weft.Entity;
import org.jspecify.annotations.Nullable;

/**
 * Describes one array of a component's cells.
 *
 * @param path the field's name, dotted for a nested record; empty for a component held as an object
 * @param type the field's declared class
 * @param kind how the field is encoded
 */
public record Lane(String path, Class<?> type, Kind kind) {
  /** How a field is encoded. In every encoding, zero means null. */
  public enum Kind {
    /** As itself, in an array of its primitive type. */
    PRIMITIVE,
    /** As the handle, in a {@code long[]}. */
    ENTITY,
    /** As the ordinal plus one, in an {@code int[]}. */
    ENUM,
    /** As "not null", in a {@code boolean[]}; the nested record's own lanes follow. */
    NESTED,
    /** As a reference, in an {@code Object[]}. */
    REFERENCE
  }

  /** The lane of a field that is not a flattened record. */
  public static Lane of(String path, Class<?> type) {
    if (type.isPrimitive()) {
      return new Lane(path, type, Kind.PRIMITIVE);
    }
    if (type == Entity.class) {
      return new Lane(path, type, Kind.ENTITY);
    }
    return new Lane(path, type, type.isEnum() ? Kind.ENUM : Kind.REFERENCE);
  }

  public Class<?> elementType() {
    return switch (kind) {
      case PRIMITIVE -> type;
      case ENTITY -> long.class;
      case ENUM -> int.class;
      case NESTED -> boolean.class;
      case REFERENCE -> Object.class;
    };
  }

  public Object newArray(int length) {
    return java.lang.reflect.Array.newInstance(elementType(), length);
  }

  /** The size of one element, taking references to be compressed. */
  public int bytes() {
    Class<?> element = elementType();
    if (element == long.class || element == double.class) {
      return 8;
    }
    if (element == short.class || element == char.class) {
      return 2;
    }
    return element == byte.class || element == boolean.class ? 1 : 4;
  }

  /** An element of a primitive array, as bits that are equal just where the boxed values are. */
  public static long bits(Object array, int row) {
    if (array instanceof int[] values) {
      return values[row];
    } else if (array instanceof long[] values) {
      return values[row];
    } else if (array instanceof float[] values) {
      return Float.floatToIntBits(values[row]);
    } else if (array instanceof double[] values) {
      return Double.doubleToLongBits(values[row]);
    } else if (array instanceof short[] values) {
      return values[row];
    } else if (array instanceof byte[] values) {
      return values[row];
    } else if (array instanceof char[] values) {
      return values[row];
    }
    return ((boolean[]) array)[row] ? 1 : 0;
  }

  /** As {@link #bits(Object, int)}, for what a lane would hold for a boxed field. */
  @SuppressWarnings("EnumOrdinal") // That is how a lane holds an enum.
  public static long bits(@Nullable Object field) {
    if (field instanceof Integer value) {
      return value;
    } else if (field instanceof Float value) {
      return Float.floatToIntBits(value);
    } else if (field instanceof Double value) {
      return Double.doubleToLongBits(value);
    } else if (field instanceof Number value) {
      return value.longValue();
    } else if (field instanceof Enum<?> value) {
      return value.ordinal() + 1L;
    } else if (field instanceof Entity value) {
      return value.toLong();
    } else if (field instanceof Character value) {
      return value;
    }
    return Boolean.TRUE.equals(field) ? 1 : 0;
  }
}
