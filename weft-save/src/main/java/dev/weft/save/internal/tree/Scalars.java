package dev.weft.save.internal.tree;

import dev.weft.Entity;
import dev.weft.internal.spi.HandleText;
import java.math.BigDecimal;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a node as a plain value. A number changes type only if it keeps its value. */
public final class Scalars {
  private static final Pattern NUMBER =
      Pattern.compile(
          "[-+]?(NaN|Infinity|([0-9]{1,400}\\.?[0-9]{0,400}|\\.[0-9]{1,400})([eE][-+]?[0-9]{1,9})?)");

  private Scalars() {}

  /** The node as a primitive of a class, boxed. */
  public static Object as(Class<?> primitive, @Nullable Object node) {
    if (primitive == float.class) {
      return asFloat(node);
    } else if (primitive == int.class) {
      return asInt(node);
    } else if (primitive == long.class) {
      return asLong(node);
    } else if (primitive == double.class) {
      return asDouble(node);
    } else if (primitive == boolean.class) {
      return asBoolean(node);
    } else if (primitive == byte.class) {
      return (byte) whole(node, Byte.MIN_VALUE, Byte.MAX_VALUE);
    } else if (primitive == short.class) {
      return (short) whole(node, Short.MIN_VALUE, Short.MAX_VALUE);
    }
    if (node instanceof String text && text.length() == 1) {
      return text.charAt(0);
    }
    if (node instanceof Character) {
      return node;
    }
    throw TreeError.expected("one character", node);
  }

  public static boolean asBoolean(@Nullable Object node) {
    if (node instanceof Boolean value) {
      return value;
    }
    throw TreeError.expected("true or false", node);
  }

  public static int asInt(@Nullable Object node) {
    return (int) whole(node, Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  public static int asCount(@Nullable Object node) {
    return (int) whole(node, 0, Integer.MAX_VALUE);
  }

  public static long asLong(@Nullable Object node) {
    return whole(node, Long.MIN_VALUE, Long.MAX_VALUE);
  }

  /** A count of ticks or frames, which leaves room to go on counting. */
  public static long asTick(@Nullable Object node) {
    return whole(node, 0, 1L << 62);
  }

  public static long whole(@Nullable Object node, long min, long max) {
    Long value = exactLong(node);
    if (value == null || value < min || value > max) {
      throw TreeError.expected("a whole number from " + min + " to " + max, node);
    }
    return value;
  }

  private static @Nullable Long exactLong(@Nullable Object node) {
    if (isWhole(node)) {
      return ((Number) Objects.requireNonNull(node)).longValue();
    }
    String text = numberText(node);
    try {
      if (node instanceof Number number) {
        return new BigDecimal(number.doubleValue()).longValueExact();
      }
      return text == null ? null : new BigDecimal(text).longValueExact();
    } catch (ArithmeticException | NumberFormatException notWhole) {
      return null;
    }
  }

  public static float asFloat(@Nullable Object node) {
    if (node instanceof Float value) {
      return value;
    }
    String text = numberText(node);
    if (text != null) {
      float value = Float.parseFloat(text);
      if (!Float.isInfinite(value) || text.endsWith("Infinity")) {
        return value;
      }
    } else if (node instanceof Number number) {
      double wide = asDouble(number);
      if ((float) wide == wide || Double.isNaN(wide)) {
        return (float) wide;
      }
    }
    throw TreeError.expected("a number that a float can hold", node);
  }

  public static double asDouble(@Nullable Object node) {
    String text = numberText(node);
    if (text != null) {
      double value = Double.parseDouble(text);
      if (!Double.isInfinite(value) || text.endsWith("Infinity")) {
        return value;
      }
    } else if (node instanceof Number number) {
      double value = number.doubleValue();
      if (!isWhole(node) || (value != 0x1p63 && (long) value == number.longValue())) {
        return value;
      }
    }
    throw TreeError.expected("a number that a double can hold", node);
  }

  public static double asFinite(@Nullable Object node) {
    double value = asDouble(node);
    if (!Double.isFinite(value)) {
      throw TreeError.expected("a finite number", node);
    }
    return value;
  }

  public static String asString(@Nullable Object node) {
    if (node instanceof String || node instanceof Character) {
      return node.toString();
    }
    if (node instanceof Tree.Constant constant) {
      return constant.name();
    }
    throw TreeError.expected("a string", node);
  }

  public static Entity asEntity(@Nullable Object node) {
    Entity entity = findEntity(node);
    if (entity == null) {
      throw TreeError.expected("an entity, such as \"12v1\"", node);
    }
    return entity;
  }

  /** The entity that a node is or spells, or null. */
  public static @Nullable Entity findEntity(@Nullable Object node) {
    if (node instanceof Entity entity) {
      return entity;
    }
    return node instanceof String text ? HandleText.parse(text) : null;
  }

  public static long[] asHandles(@Nullable Object node) {
    if (node instanceof Tree.HandleList list) {
      return list.handles();
    }
    return Tree.list(node).stream().mapToLong(item -> asEntity(item).toLong()).toArray();
  }

  private static boolean isWhole(@Nullable Object node) {
    return node instanceof Number && !(node instanceof Float || node instanceof Double);
  }

  // A number may be in quotes: JSON has no other way to say NaN, and some tools round long ones.
  private static @Nullable String numberText(@Nullable Object node) {
    if (node instanceof Tree.Decimal decimal) {
      return decimal.text();
    }
    return node instanceof String text && NUMBER.matcher(text).matches() ? text : null;
  }
}
