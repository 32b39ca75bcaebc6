package dev.weft.internal.spi;

import dev.weft.Entity;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads a handle from text. It is apart so that only a program that does so compiles the pattern.
 */
public final class HandleText {
  private static final Pattern TEXT = Pattern.compile("([0-9]{1,10})v([0-9]{1,10})");

  private HandleText() {}

  /** The entity that a text such as {@code 12v1} spells, or null. */
  public static @Nullable Entity parse(@Nullable String text) {
    Matcher parts = TEXT.matcher(String.valueOf(text));
    if (!parts.matches()) {
      return null;
    }
    long index = Long.parseLong(parts.group(1));
    long generation = Long.parseLong(parts.group(2));
    return (index | generation) >>> 32 == 0 ? Entity.fromLong(generation << 32 | index) : null;
  }
}
