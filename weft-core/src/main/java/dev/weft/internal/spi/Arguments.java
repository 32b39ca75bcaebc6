package dev.weft.internal.spi;

import dev.weft.WeftException;
import org.jspecify.annotations.Nullable;

/**
 * Refuses null where users' values come in. Once inlined, a check replaces the JVM's own at the
 * value's first use, so hot paths can have one too.
 */
public final class Arguments {
  private Arguments() {}

  /** Returns an argument, or fails with {@code null-argument}. */
  public static <T> T given(@Nullable T value, String name) {
    if (value == null) {
      throw refusal("the argument", name);
    }
    return value;
  }

  /** As {@link #given}, for an array and each of its elements. */
  public static <T> T[] allGiven(T[] values, String name) {
    for (T value : given(values, name)) {
      if (value == null) {
        throw refusal("one of the arguments", name);
      }
    }
    return values;
  }

  private static WeftException refusal(String what, String name) {
    return new WeftException(
        "null-argument",
        "Null was given as " + what + " \"" + name + "\".",
        "Give a value; only a parameter that is marked @Nullable takes null.");
  }
}
