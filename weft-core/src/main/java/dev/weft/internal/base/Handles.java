package dev.weft.internal.base;

import dev.weft.Entity;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Entity handles in the form that the engine passes around: generation above, index below. */
public final class Handles {
  /** Stands for a null entity; generations start at 1, so no world issues it. */
  public static final long NONE = 0;

  private static final Pattern TEXT = Pattern.compile("([0-9]{1,10})v([0-9]{1,10})");

  private Handles() {}

  public static long of(int index, int generation) {
    return (long) generation << 32 | Integer.toUnsignedLong(index);
  }

  public static int index(long handle) {
    return (int) handle;
  }

  public static int generation(long handle) {
    return (int) (handle >>> 32);
  }

  public static long pack(@Nullable Entity entity) {
    return entity == null ? NONE : entity.toLong();
  }

  public static @Nullable Entity unpack(long handle) {
    return handle == NONE ? null : Entity.fromLong(handle);
  }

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

  /** A list over an array that the caller gives up. Whoever gets the list may change it. */
  public static List<Entity> list(long[] handles) {
    return new EntityList(handles);
  }
}
